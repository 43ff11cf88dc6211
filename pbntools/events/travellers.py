"""The parts of an event. A board has a line for each table, and a line has a share for each side."""

from __future__ import annotations

from dataclasses import dataclass, field

from pbntools.checks.outcome import Outcome
from pbntools.checks.report import Report, Result
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.events.awards import SIT_OUT, Award, Due, in_words, mirrored
from pbntools.events.contestant import Contestant
from pbntools.records.game import Game
from pbntools.records.tables import unquote
from pbntools.records.values import UNKNOWN
from pbntools.scoring.exact import Points, ratio


@dataclass(slots=True, eq=False)
class Board:
    """One deal, with all the results that are compared on it."""

    label: str | None
    session: int
    deal: Deal | None
    dealer: Seat | None
    vulnerable: Vulnerability | None
    lines: list[Line] = field(default_factory=list, repr=False)
    groups: list[Board] = field(default_factory=list, repr=False)
    """If the board was fouled, each form in which it was played."""
    top: Points | None = None
    datum: int | None = None

    @property
    def name(self) -> str:
        """The label, with the group if the board was fouled: `7 (group 2)`."""
        label = self.label or "?"
        return f"{label} (group {self.groups.index(self) + 1})" if self.groups else label

    @property
    def first_form(self) -> Board:
        """The board itself; of a fouled board, the group that stands for them all."""
        return self.groups[0] if self.groups else self


@dataclass(slots=True, eq=False)
class Share:
    """One side's part in one table's result."""

    line: Line = field(repr=False)
    due: Due
    contestants: tuple[Contestant, ...] = ()
    points: Points | None = None
    below: int = 0
    """On a score sheet, how many of the points go below the line."""
    own_points: dict[Contestant, Points] | None = field(default=None, repr=False)
    """In an individual event, what an average plus or minus gives each of the two players."""

    def points_of(self, contestant: Contestant) -> Points | None:
        """What one of those who sat here earned."""
        return self.own_points.get(contestant, self.points) if self.own_points else self.points

    @property
    def side(self) -> Side:
        """The direction in which this side sat."""
        return Side.NS if self is self.line.ns else Side.EW

    @property
    def score(self) -> int | None:
        """This side's own score after any ruling. None if it is unknown, weighted or artificial."""
        due = self.due
        return due[0][0] if type(due) is tuple and len(due) == 1 else None

    @property
    def percentage(self) -> Points | None:
        """The points as a percentage of the board's top; None where there is no top."""
        return self._of_top(self.points)

    def percentage_of(self, contestant: Contestant) -> Points | None:
        """The same for one of those who sat here."""
        return self._of_top(self.points_of(contestant))

    def _of_top(self, points: Points | None) -> Points | None:
        top = self.line.board.top
        return ratio(100 * points, top) if top and points is not None else None

    @property
    def opponents(self) -> Share:
        """The other side's part in the same result."""
        return self.line.ew if self is self.line.ns else self.line.ns

    @property
    def who(self) -> str | None:
        """The ids of those who sat here, or else what the record calls them."""
        if len(self.contestants) == 1:
            return self.contestants[0].id
        if self.contestants:
            return " - ".join([contestant.id for contestant in self.contestants])
        return self.line.result.ns if self is self.line.ns else self.line.result.ew


class Line:
    """One table's result on one board, and the points that it earned."""

    __slots__ = (
        "amended", "board", "ew", "file", "game", "is_repeat", "left_out", "ns", "played", "recorded", "result",
        "room", "ruling", "session", "source", "turned",
    )  # fmt: skip

    def __init__(self, game: Game, session: int, board: Board, result: Result, ns: Due, ew: Due) -> None:
        self.game, self.session, self.board, self.result = game, session, board, result
        self.file, self.source = 1, game.source
        """Which of the event's files it is from, and where its game stands in that."""
        self.played: Report | None = None
        """Its game with the calls and cards, if the record has the play and the event has kept it."""
        self.is_repeat = False
        """Whether it is in a copy of a traveller that another game has too."""
        self.turned = False
        """Whether it is a match's second table, at which the hands moved one seat and the players stayed."""
        self.recorded = result
        """The result as its file gives it, before any ruling."""
        self.amended: str | None = None
        """In words, how rulings added the line or changed its contract, its pairs or its board."""
        self.ns, self.ew = Share(self, ns), Share(self, ew)
        self.room: str | None = None
        """In a match, `Open` where the home team sits North-South, and else `Closed`."""
        self.ruling: str | None = None
        """The director's note, which may be empty, if a ruling changed this result."""
        self.left_out: str | None = None
        """Why a result that is known earns no points."""

    def share(self, side: Side) -> Share:
        """One side's part in this result."""
        return self.ns if side is Side.NS else self.ew

    @property
    def home_share(self) -> Share:
        """In a match, the home team's part in this result."""
        return self.ew if (self.room == "Closed") != self.turned else self.ns

    @property
    def away_share(self) -> Share:
        """In a match, the away team's part in this result."""
        return self.home_share.opponents

    @property
    def outcome(self) -> Outcome:
        """The contract, tricks and score: those of the record, unless a ruling put another contract in their place."""
        return self.result.outcome

    @property
    def score_ns(self) -> int | None:
        """North-South's score after any ruling. None if it is unknown, weighted or artificial."""
        return self.ns.score

    @property
    def points_ns(self) -> Points | None:
        """What North-South earned, in the event's unit; None if the result is not compared."""
        return self.ns.points

    @property
    def points_ew(self) -> Points | None:
        """What East-West earned, in the event's unit; None if the result is not compared."""
        return self.ew.points

    @property
    def is_sit_out(self) -> bool:
        """Whether a side had no opponents on this board."""
        return self.ns.due is SIT_OUT or self.ew.due is SIT_OUT

    @property
    def is_left_out(self) -> bool:
        """Whether the result counts for nobody. `reason` says why."""
        return self.left_out is not None or (self.ns.due is None and self.ew.due is None)

    @property
    def is_adjusted(self) -> bool:
        """Whether the score is ruled, split, weighted or artificial."""
        return not (self._is_ordinary() or self.is_left_out or self.is_sit_out)

    def _is_ordinary(self) -> bool:
        """Whether it is one score, the same for both sides, as nearly every result is."""
        score = self.ns.score
        return self.ruling is None and score is not None and self.ew.score == -score

    @property
    def reason(self) -> str | None:
        """Why the line is left out, is not scored as an ordinary result, or is not as it was entered."""
        if self.amended:
            return "; ".join(filter(None, (self._why_unusual(), self.amended)))
        return self._why_unusual()

    def amend(self, how: str) -> None:
        """Note a change that a ruling made."""
        self.amended = f"{self.amended}; {how}" if self.amended else how

    def _why_unusual(self) -> str | None:
        if self.left_out or self._is_ordinary():
            return self.left_out
        if self.is_left_out:
            return self.outcome.reason
        if self.is_sit_out:
            return "sit-out"
        ns, ew = self.ns.due, self.ew.due
        balanced = ew == mirrored(ns) and not isinstance(ns, Award)
        words = f"adjusted score: NS {in_words(ns)}"
        if not balanced:
            words += f" / EW {in_words(ew)}"
        if self.ruling:
            words += f" ({self.ruling})"
        return words

    def stated(self, name: str) -> str | None:
        """What the line's row has in this column, or else its game in this tag."""
        if self.result.row is not None:
            table = self.game.tables["ScoreTable"]
            at, row = table.index(name), table.elements[self.result.row]
            if at is not None and len(row) == len(table.columns) and (text := unquote(row[at]).strip()) not in UNKNOWN:
                return text
        return self.game.tag(name)

    def leave_out(self, why: str) -> None:
        """Give the line no points. If its result is unknown anyway, that remains the reason."""
        if not self.is_left_out:
            self.left_out = why
        self.ns.points = self.ew.points = None
