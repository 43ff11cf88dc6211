"""The replayer's session, given over to a match: it deals, saves, and leads from each activity to the next."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pbntools.checks.report import Report
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.match.comparison import ComparedResult, compare
from pbntools.match.match import ComputerMatch
from pbntools.match.match_file import MatchFile
from pbntools.match.terms import USER, plain_seed
from pbntools.records.game import Game
from pbntools.replay.coach.problem import has_solver
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.match.base import MatchActivity
from pbntools.replay.match.deal_missteps import DealMissteps
from pbntools.replay.match.deal_review import DealReview
from pbntools.replay.match.match_deal import MatchDeal
from pbntools.replay.match.match_pages import WinnerPage, keys_page
from pbntools.replay.match.table_play import TablePlay
from pbntools.replay.pages import TextPage
from pbntools.replay.players import ComputerPlayer
from pbntools.replay.session import PACES, Question, Session
from pbntools.views.screen import match_score
from pbntools.views.screen.canvas import Target
from pbntools.views.screen.palette import BAD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Scene
from pbntools.views.text import harmless

_QUIT = Button("q", "q", "quit")


class MatchSession(Session):
    """An unfinished match on the table, which is saved to `file` after every move."""

    activity: MatchActivity

    def __init__(self, match: ComputerMatch, file: MatchFile, computer: ComputerPlayer | None = None) -> None:
        super().__init__(LazyGames([match.next_deal()]), 0, {}, computer)
        self.card_in_mind: Card | None = None
        self.save_error: OSError | None = None
        """Why the latest save failed, if it did."""
        self.is_first_match = True
        """Whether it is the match that was asked for, and not one that followed it."""
        self._sit_down(match, file)
        if self._is_users_turn:
            # The bidder's tables are built when first used, and no key should wait for that.
            self.stage.ask_in_background(partial(self.computer.choose, self.stage.position), lambda move: None)

    def _sit_down(self, match: ComputerMatch, file: MatchFile) -> None:
        self.match, self.file = match, file
        self.comparisons: dict[int, ComparedResult] = {}
        self._compared = 0
        self._moved_in: int | None = None
        """How many deals had been played when the match moved to a new file. It is told until one more is."""
        with self.changing():
            self.deal()
        self._compare()

    @property
    def seat(self) -> Seat:
        """Where the user sits."""
        assert self.match.terms.seat is not None
        return self.match.terms.seat

    @property
    def has_unsaved_work(self) -> bool:
        """Never, as each move is saved when it is made."""
        return False

    def offer_new_match(self, match: ComputerMatch, file: MatchFile) -> None:
        """Ask whether to go on with the match that is open, or to begin this one instead."""
        is_same_file = file.path == self.file.path

        def answer(key: str) -> None:
            if key == "n" and is_same_file:
                self._sit_down(match, self.file)
            elif key == "n":
                self._sit_down(match, file)
            self.finished = key == "q"

        instead = "new match, in place of this one" if is_same_file else "new match"
        buttons = Button("enter", "Enter", "resume"), Button("n", "n", instead), _QUIT
        self.question = Question("This match is unfinished. Enter resumes it, and n starts a new one", answer, buttons)

    def play_another(self) -> None:
        """Begin a match on the same terms, with new deals and a file of its own."""
        self.is_first_match = False
        self._sit_down(ComputerMatch(replace(self.match.terms, seed=plain_seed(None))), MatchFile())

    def begin(self, activity: Callable[[], MatchActivity]) -> None:
        """Go on to another part of the match."""
        self.pointed_call = self.card_in_mind = self.selected_call = None
        self.start(lambda stage: activity())

    def deal(self) -> None:
        """Put the next deal on the table, or the one that was left unfinished."""
        self.begin(partial(MatchDeal, self))

    def review(self, start: Game) -> None:
        """Look back on the deal just scored, which began as `start`."""
        self.stage.remarks = []
        self._compare()
        self.return_to_review(DealMissteps(self, start))

    def return_to_review(self, missteps: DealMissteps) -> None:
        """Show the deal that these missteps are from."""
        self.begin(partial(DealReview, missteps))

    def _compare(self) -> None:
        match, comparisons = self.match, self.comparisons
        if match.sheets:
            return
        for index in range(self._compared, len(match.played)):
            outcome = match.played[index].report.outcome
            work = partial(compare, match.boards[index], outcome, match.side, use_solver=has_solver())
            self.stage.ask_while(lambda: self.match is match, work, partial(comparisons.__setitem__, index))
        self._compared = len(match.played)

    def record(self, game: Game, *, has_begun: bool) -> None:
        """Enter the deal as it stands, and save the match. One in which the user has yet to move makes no new file."""
        self.match.enter(Report(game))
        if not (has_begun or self.file.path):
            return
        given_up = self.file.given_up
        try:
            self.file.save(self.match)
            self.save_error = None
        except OSError as error:
            self.save_error = error
        if self.file.given_up != given_up:
            self._moved_in = len(self.match.played)

    def show_sheet(self) -> None:
        """Open the page with the score sheet."""
        self.page = TextPage("The score", [said(""), *match_score.whole_sheet(self.match, self.comparisons)])

    def show_winner(self) -> None:
        """Open the page that ends the match."""
        self.page = WinnerPage(self)

    def show_help(self) -> None:
        """Open the page of keys."""
        self.page = keys_page(self.activity.keys())

    def escape(self) -> None:
        """Drop the selected call, or else ask whether to quit."""
        if self.selected_call is None:
            self.ask_to_quit()
        self.selected_call = None

    def ask_to_quit(self) -> None:
        """Quit, once the user has said so twice."""

        def leave(key: str) -> None:
            self.finished = True

        state = "The match could NOT be saved" if self.save_error else "Every move is saved"
        self.question = Question(f"{state}. q quits, and Esc plays on", leave, (_QUIT,))

    @property
    def in_mind(self) -> Call | Card | None:
        """The legal move that the arrows, the mouse or a hint has chosen, and that Enter would make."""
        position = self.stage.position
        if position.play:
            return self.card_in_mind if self.card_in_mind in position.play.legal_cards() else None
        return self.pointed_call if self.pointed_call in position.auction.legal_calls() else None

    def have_in_mind(self, move: Target | None) -> None:
        """Choose a call or a card, without yet making it."""
        self.pointed_call = move if isinstance(move, Call) else None
        self.card_in_mind = move if isinstance(move, Card) else None

    @property
    def _is_users_turn(self) -> bool:
        return isinstance(self.activity, TablePlay) and self.activity.is_users_turn

    @property
    def previews_calls(self) -> bool:
        """Only at the user's turn: before it, a call would be read as another player's."""
        return self._is_users_turn and super().previews_calls

    def point_at(self, target: Target | None) -> bool:
        """A card under the mouse lights up too."""
        before, self.card_in_mind = self.card_in_mind, target if isinstance(target, Card) else None
        return super().point_at(target) or self.card_in_mind is not before

    @contextmanager
    def changing(self) -> Iterator[None]:
        """After every change, the activity saves it and sets the computer thinking."""
        with super().changing():
            try:
                yield
            finally:
                self.activity.catch_up()

    @property
    def pause(self) -> float | None:
        """A finished trick stays longer than a single move."""
        if super().pause is None:
            return None
        return PACES[self.speed] * self.activity.pace()

    def scene(self) -> Scene:
        """The table with the match's score in the title bar, as the activity dresses it."""
        match, activity = self.match, self.activity
        is_over = not isinstance(activity, MatchDeal) or activity.is_over
        facts = match_score.deal_number(match, is_over=is_over), match_score.running_score(match, self.comparisons)
        chosen = self.in_mind if self._is_users_turn else None
        scene = replace(
            super().scene(),
            counter=" · ".join(filter(None, facts)),
            status=activity.status(),
            names={self.seat: USER, self.seat.partner: "Partner"},
            card_in_mind=chosen if isinstance(chosen, Card) else None,
        )
        scene = activity.dressed(scene)
        if self.save_error:
            warning = said(harmless(f"Not saved: {self.save_error.strerror}."), "bold", BAD)
            scene = replace(scene, caption=[warning, *scene.caption])
        elif self.file.path and self._moved_in == len(match.played):
            warning = said(harmless(f"Another program changed the file. Now saving in {self.file.path.name}."), BAD)
            scene = replace(scene, caption=[warning, *scene.caption])
        return scene
