"""What one player's boards have to teach. It is found in small tasks, so that a screen can show it as it comes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pbntools.advice.card_review import JudgedCard, judge_costly
from pbntools.analysis.player_names import player_name, seats_of, with_names
from pbntools.checks.report import Report
from pbntools.engine.seats import SEATS, Seat
from pbntools.review.own_board import OwnBoard, OwnCall, OwnCard, own_calls, own_cards

Task = Callable[[], Callable[[], None]]
"""Slow work that changes nothing, for any thread. What it returns is then to be called, to keep the answer, in the
tasks' own order."""


class NoBoardsError(ValueError):
    """The player sat at none of the tables. The message is fit to show to a user."""


def boards_of(wanted: str, reports: Iterable[Report], only: Seat | None = None) -> list[OwnBoard]:
    """The games that someone played, by words of the name or the pair's number; with `only`, in that seat."""
    boards: list[OwnBoard] = []
    sat_elsewhere = is_in_traveller = False
    for game in with_names(reports):
        seats = seats_of(wanted, game.report)
        if kept := tuple(seat for seat in seats if only in (None, seat)):
            boards.append(OwnBoard(len(boards), game.report, kept))
        elif seats:
            sat_elsewhere = True
        elif game.rows and game.has_player(wanted):
            is_in_traveller = True
    if boards:
        return boards
    if sat_elsewhere:
        raise NoBoardsError(f"{wanted!r} never sat {only}")
    if is_in_traveller:
        raise NoBoardsError(
            f"{wanted!r} is only in the travellers, which have no calls or cards to replay. "
            "`pbn analyze --player` ranks those results, and `pbn play` deals the boards again"
        )
    raise NoBoardsError(f"nobody in the input is called {wanted!r}")


class PlayerReview:
    """A player's costly cards, each judged as a mistake or bad luck, and their calls that left the system.

    Without the solver there are only the calls.
    """

    def __init__(self, boards: Sequence[OwnBoard], *, with_solver: bool) -> None:
        self.boards, self.with_solver = boards, with_solver
        names = (player_name(board.report, seat) for board in boards for seat in SEATS if seat in board.seats)
        self.names = list(dict.fromkeys(names))
        """The player's name as the records write it. Several people may answer to the words that were given."""
        self.has_several_files = (
            len({board.report.game.source.path for board in boards if board.report.game.source}) > 1
        )
        self.recorded = sum(board.has_play for board in boards)
        """How many of the boards have a record of the play."""
        self.looked = self.unsolved = 0
        """How many boards have been looked through, and how many of those have a play that cannot be analysed."""
        self.cards: list[OwnCard] = []
        """The costliest first: by points, and then by tricks."""
        self.calls: list[OwnCall] = []
        self._judged: dict[tuple[int, int], JudgedCard] = {}

    def judged(self, card: OwnCard) -> JudgedCard | None:
        """Whether a card was a mistake or bad luck, once that is known."""
        return self._judged.get((card.board.place, card.costly.at))

    @property
    def mistakes(self) -> list[OwnCard]:
        """The cards that are known to be mistakes, the costliest first."""
        return [card for card in self.cards if (judged := self.judged(card)) and judged.is_mistake]

    @property
    def bad_luck(self) -> list[OwnCard]:
        """The cards that cost, though the player could not have known better."""
        return [card for card in self.cards if (judged := self.judged(card)) and not judged.is_mistake]

    @property
    def unjudged(self) -> list[OwnCard]:
        """The costly cards that are still to be judged."""
        return [card for card in self.cards if self.judged(card) is None]

    @property
    def is_complete(self) -> bool:
        """Whether nothing more will be found."""
        return self.looked == len(self.boards) and len(self._judged) == len(self.cards)

    def tasks(self, first: OwnCard | None = None) -> Iterator[Task]:
        """What can be done now: the boards, or else the cards. Someone is waiting for the verdict on `first`."""
        if first and self.judged(first) is None:
            return iter([partial(self._judge, first)])
        if self.looked < len(self.boards):
            return (partial(self._look, board) for board in self.boards[self.looked :])
        return (partial(self._judge, card) for card in self.unjudged)

    def _look(self, board: OwnBoard) -> Callable[[], None]:
        cards = own_cards(board) if self.with_solver and board.has_play else []
        return partial(self._keep_board, own_calls(board), cards)

    def _keep_board(self, calls: list[OwnCall], cards: list[OwnCard] | None) -> None:
        self.looked += 1
        self.calls += calls
        if cards is None:
            self.unsolved += 1
        else:
            self.cards = sorted(self.cards + cards, key=lambda card: (-(card.points or 0), -card.costly.cost))

    def _judge(self, card: OwnCard) -> Callable[[], None]:
        judged = judge_costly(card.board.report, card.costly)
        return partial(self._judged.update, {(card.board.place, card.costly.at): judged})
