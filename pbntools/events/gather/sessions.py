"""Settles how several files fit together: as sessions, as sections, or as the rooms of a match."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Hashable

from pbntools.engine.words import listed
from pbntools.events.gather.boards import Event, form_of, move_lines, number_of
from pbntools.events.gather.fouled import contestants_on
from pbntools.events.travellers import Board, Contestant
from pbntools.records.game import Game

# Only so many earlier boards of one number are tried, so that an archive is no slower, file for file, than an event.
_LOOK_BACK = 20


def join_files(event: Event) -> list[str]:
    """Make one board of those that several files share, and return in words what was assumed."""
    if len(event.files) < 2:
        return []
    _warn_of_copies(event)
    shared = _SharedBoards(event)
    for board in event.boards:
        shared.add(board)
    event.boards = [board for board in event.boards if board.lines]
    if shared.replayed:
        event.warnings.append(
            f"the same pairs play the same deals again in {event.files[shared.replayed - 1]}, which is scored as "
            "another session; if it is another section, give each file a Section tag"
        )
    words = [
        f"{listed([event.files[session - 1] for session in sorted(sessions)])} are compared together, as {why}"
        for (_, why), sessions in shared.joined.items()
    ]
    if len(set().union(*shared.joined.values())) < len(event.files):
        which = "each other file" if words else "each file"
        words.append(f"{which} is a session with boards of its own")
    return words


def counted_twice(name: str, earlier: str) -> str:
    """The warning for a file that holds the same games as an earlier one."""
    if name == earlier:
        return f"{name} is given twice, so its results count twice"
    return f"{name} repeats {earlier}, so its results count twice"


def _warn_of_copies(event: Event) -> None:
    games: dict[int, list[Game]] = defaultdict(list)
    for line in event.firsts():
        games[line.session].append(line.game)
    alike: dict[Hashable, list[int]] = defaultdict(list)
    for session, own in games.items():
        others = alike[len(own), *own[0].tags.values()]
        if copied := next((other for other in others if games[other] == own), None):
            event.warnings.append(counted_twice(event.files[session - 1], event.files[copied - 1]))
        else:
            others.append(session)


class _SharedBoards:
    """Merges the boards that several files share.

    A file is a session of its own unless its tags or deals show otherwise, as results that are wrongly compared would
    change everyone's points.
    """

    def __init__(self, event: Event) -> None:
        self.joined: dict[tuple[int, str], set[int]] = {}
        """The sessions that share boards, by the first of them and the reason."""
        self.replayed: int | None = None
        """The first session in which the same people play a deal again."""
        self._earlier: dict[Hashable, deque[Board]] = defaultdict(lambda: deque(maxlen=_LOOK_BACK))
        self._players = {board: contestants_on(board) for board in event.boards}
        self._entrants: dict[int, set[Contestant]] = defaultdict(set)
        for board, here in self._players.items():
            self._entrants[board.session] |= here

    def add(self, board: Board) -> None:
        """Move a board's lines to the same board in an earlier file, or else keep it for later files to find."""
        game = board.lines[0].game
        occasion = board.label and (number_of(board), game.tag("Date"), game.tag("Stage"))
        alike = [self._earlier[key] for key in (form_of(board), occasion) if key]
        for same in (same for boards in alike for same in boards if same.session != board.session):
            if why := self._reason(same, board):
                self.joined.setdefault((same.session, why), {same.session}).add(board.session)
                self._players[same] |= self._players[board]
                if form_of(board):
                    same.deal = board.deal
                move_lines(board.lines, same)
                board.lines = []
                return
        if form_of(board) and alike[0]:
            self.replayed = self.replayed or board.session
        for boards in alike:
            boards.append(board)

    def _reason(self, same: Board, board: Board) -> str | None:
        """Why two boards with one number are one, if the tags make it plain that they are."""
        marks = {same.vulnerable, board.vulnerable} - {None}
        forms = [form for one in (same, board) if (form := form_of(one))]
        if len(marks) > 1 or len(set(forms)) > 1:
            return None
        if _other_room(same, board):
            return "they hold the two rooms of a match"
        there, here = self._players[same], self._players[board]
        # Nobody plays a board twice in a session. A few in common may be slips, but most make it another session.
        if 2 * len(here & there) > min(len(here), len(there)):
            return None
        if len(forms) == 2:
            return "they have the same deals"
        # With no deals to compare, a board 1 is like any other, so the tags must show that both were played at once.
        first, game = same.lines[0].game, board.lines[0].game
        if first.tag("Section") and game.tag("Section"):
            return "they are sections with the same date and board numbers"
        one_event = game.tag("Event") == first.tag("Event") and (game.tag("Event") or _has_date(game))
        strangers = here and there and self._entrants[board.session].isdisjoint(self._entrants[same.session] | there)
        if one_event and strangers:
            return "their Event, Date and Board tags agree, and they have no pair in common"
        return None


def _has_date(game: Game) -> bool:
    return "?" not in (game.tag("Date") or "?")


def _other_room(one: Board, other: Board) -> bool:
    """Whether the same teams meet on both, at tables that Room or HomeTeam tells apart."""
    (matches, tables), (other_matches, other_tables) = _tables(one), _tables(other)
    return matches == other_matches and tables.isdisjoint(other_tables) and ("", "") not in tables | other_tables


def _tables(board: Board) -> tuple[set[Hashable], set[tuple[str, str]]]:
    """The matches in which a board was played, and the room and home team of each table."""
    matches: set[Hashable] = set()
    tables = set()
    for game in (line.game for line in board.lines if not line.result.row):
        room, home, away = ((game.tag(name) or "").casefold() for name in ("Room", "HomeTeam", "VisitTeam"))
        matches.add((frozenset((home, away)), game.tag("Round")))
        tables.add((room if room in ("open", "closed") else "", home))
    return matches, tables
