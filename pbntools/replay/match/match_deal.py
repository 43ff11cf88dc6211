"""A deal that counts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple
from typing import TYPE_CHECKING

from pbntools.engine.calls import PASS
from pbntools.engine.cards import Rank
from pbntools.match.assistance import Assistance
from pbntools.replay.coach.meanings import meaning_of_call
from pbntools.replay.key import Command, Key
from pbntools.replay.match.base import SCORE, STOP
from pbntools.replay.match.table_play import TablePlay
from pbntools.replay.stage import RefusedError
from pbntools.views.game.commentary import Run
from pbntools.views.screen.palette import ACCENT
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph

if TYPE_CHECKING:
    from pbntools.replay.match.session import MatchSession


class MatchDeal(TablePlay):
    """The match's next deal, or the one in hand. Each change is saved at once."""

    title = "At the table"

    def __init__(self, session: MatchSession) -> None:
        match = session.match
        self.start = match.next_deal()
        game = match.in_hand.game if match.in_hand else self.start
        super().__init__(session, self.start, game, Assistance.of(game))
        self._saved: object = None
        self._is_entered = False

    def catch_up(self) -> None:
        super().catch_up()
        timeline = self.stage.cursor.timeline
        state = timeline, astuple(self.assistance)
        if state != self._saved and not self._is_entered:
            self._saved, self._is_entered = state, self.is_over
            has_begun = self.is_over or any(move.seat is self.seat for move in timeline.moves[self.first_step :])
            self.session.record(self.assistance.noted_on(timeline.game), has_begun=has_begun)

    def wind_up(self) -> None:
        self.session.review(self.start)

    def undo(self) -> None:
        if self.is_over:
            raise RefusedError("The deal is over, and scored.")
        super().undo()

    def badge(self) -> str:
        return "Your turn" if self.is_users_turn and not self.session.question else ""

    def caption(self) -> list[Paragraph]:
        position, session = self.stage.position, self.session
        if self.offers_take_over:
            return [self.take_over_offer()]
        if position.play or self.stage.remarks or session.pointed_call or session.typed or session.question:
            return []
        told = []
        if not session.match.played and not any(move.seat is self.seat for move in position.moves):
            told.append(said(f"You are {self.seat}, with {self.seat.partner} as partner. All bid Standard American."))
        if self.is_users_turn and session.selected_call is None and position.step >= 2:
            call, meaning = position.moves[-2].action, meaning_of_call(position, position.step - 2)
            if call is not PASS:
                told.append((Run(f"Partner's {call.symbol}: ", ("bold",)), Run(f"{meaning}.", (ACCENT,))))
        return told

    def keys(self) -> Sequence[Key]:
        ways_out: dict[str, Command] = {"escape": lambda _: self.session.escape()}
        play = self.stage.position.play
        # Where a queen may be played, q begins that card.
        if not (self.is_users_turn and play and any(card.rank is Rank.QUEEN for card in play.legal_cards())):
            ways_out["q"] = lambda _: self.session.ask_to_quit()
        return *super().keys(), Key("Esc q", "quit; the match is saved, and can be resumed", ways_out)

    def buttons(self) -> list[Button]:
        *buttons, help_ = self.play_buttons()
        return [*buttons, SCORE, help_, STOP]
