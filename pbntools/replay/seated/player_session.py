"""The replayer's session for one player: their boards from their seat, and their mistakes to try again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pbntools.engine.seats import Seat
from pbntools.engine.words import counted
from pbntools.replay.activities.call_retry import CallRetry
from pbntools.replay.activities.card_retry import CardRetry
from pbntools.replay.activities.posed_move import PosedMove
from pbntools.replay.help_page import help_page
from pbntools.replay.key import Key
from pbntools.replay.keys import COMMANDS, KEYS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.seated.mistake_list import Lapse, MistakeList, lapses, mark_of
from pbntools.replay.seated.seat_session import SeatSession
from pbntools.replay.session import Session
from pbntools.replay.stage import RefusedError
from pbntools.review.own_board import OwnCard
from pbntools.review.player_review import PlayerReview
from pbntools.views.analysis import player_review as words
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph, Scene

_NEXT, _LIST = Button("x", "x", "next mistake"), Button("M", "M", "list of mistakes")


class PlayerSession(SeatSession):
    """A session of the boards in a review, which goes on in the background while they are looked at."""

    lists_results = True  # the player was there

    def __init__(self, review: PlayerReview) -> None:
        self.review = review
        self.tried: set[tuple[int, int]] = set()
        """The marks of the cards and calls that have been set as problems."""
        self._posed: Lapse | None = None
        self._own_keys = [
            Key("x", "your next mistake, to try again", {"x": lambda _: self._pose_next()}),
            Key("M", "the list of your mistakes", {"M": lambda _: self._list()}),
        ]
        own = {name: command for key in self._own_keys for name, command in key.commands.items()}
        own |= {name: partial(self._with_other_tables, name) for name in "ot"}
        games = LazyGames(board.report.game for board in review.boards)
        games.read_all()
        super().__init__(games, 0, {**COMMANDS, **own, "?": lambda _: self._help()}, review.boards[0].seat)
        self._work_on()

    def seat_in(self, index: int) -> Seat:
        return self.review.boards[index].seat

    def _work_on(self) -> None:
        """One task at a time, so that a hint or a move of the computer's waits for one at most."""
        posed = self._posed if isinstance(self._posed, OwnCard) else None
        if task := next(self.review.tasks(first=posed), None):
            self.stage.ask_while(lambda: True, task, self._keep)

    def _keep(self, keep: Callable[[], None]) -> None:
        keep()
        self._work_on()

    def _with_other_tables(self, key: str, session: Session) -> None:
        """The shared key would say that the file has no other table, which is not known here."""
        try:
            COMMANDS[key](session)
        except RefusedError:
            who = words.who(self.review)
            raise RefusedError(f"Only the boards of {who} are open. Leave out --player to see other tables.") from None

    def _help(self) -> None:
        shared = {title: [key for key in keys if "x" not in key.commands] for title, keys in KEYS.items()}
        shared["The coach"] += self._own_keys
        self.page = help_page(shared, self.activity)

    def _list(self) -> None:
        self.page = MistakeList(self.review, self.tried, self.pose)

    def _pose_next(self) -> None:
        """The costliest mistake that has not been tried, and after those the calls."""
        review = self.review
        unlucky = set(map(mark_of, review.bad_luck))
        untried = [lapse for lapse in lapses(review) if mark_of(lapse) not in self.tried | unlucky]
        is_looking = review.with_solver and review.looked < len(review.boards)
        if untried and not is_looking:
            self.pose(untried[0])
        elif untried or not review.is_complete:
            self._list()
        elif self.tried:
            raise RefusedError("That was the last. M lists them all, to try any again.")
        else:
            raise RefusedError(" ".join(["There is no mistake to try again.", *words.limits(review)]))

    def pose(self, lapse: Lapse) -> None:
        """Turn to the moment before a card or a call, as its player saw it, and ask for a better one."""
        self.open(lapse.board.place)
        self.stage.cursor.return_to_record()
        self.sit(lapse.seat)
        if isinstance(lapse, OwnCard):
            self.start(partial(CardRetry, costly=lapse.costly, verdict=partial(self.review.judged, lapse)))
        else:
            self.start(partial(CallRetry, difference=lapse.difference))
        self._posed = lapse
        self.tried.add(mark_of(lapse))

    def press(self, key: str) -> None:
        # At the prompt of a problem, x would begin a move. It is a double only in the auction.
        is_card_posed = isinstance(self.activity, CardRetry) and not (self.typed or self.page or self.question)
        if key == "x" and is_card_posed and not self._too_small:
            with self.changing():
                self._reset_caption()
                self._pose_next()
        else:
            super().press(key)

    def scene(self) -> Scene:
        scene = super().scene()
        if self.question:
            return scene
        if isinstance(self.activity, PosedMove):
            return replace(scene, status=self._standing(), offers=[_LIST], buttons=self.activity.buttons(_NEXT))
        if not self.activity.is_browsing:
            return scene
        caption = list(scene.caption)
        if self.stage.position.step == 0 and not self.stage.remarks:
            caption = [*self._overview(), *caption]
        return replace(scene, caption=caption, offers=[_NEXT, _LIST, *scene.offers])

    def _standing(self) -> str:
        posed, review = self._posed, self.review
        assert posed is not None
        mark = mark_of(posed)
        parts = []
        for kind, among in (("mistake", review.mistakes), ("call", review.calls)):
            marks = list(map(mark_of, among))
            if mark in marks:
                parts.append(f"{kind} {marks.index(mark) + 1} of {len(marks)}")
        if isinstance(posed, OwnCard) and posed.points is not None:
            parts.append(counted(posed.points, "point"))
        return " · ".join(parts)

    def _overview(self) -> list[Paragraph]:
        review = self.review
        overview = [said(words.summary(review), "bold", ACCENT)]
        if not review.is_complete:
            overview.append(said(words.progress(review), QUIET))
        elif self.index == 0:
            overview += (said(limit, QUIET) for limit in words.limits(review))
        return overview
