"""A deal played again, from its start or from a move that could have been better. It does not count."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.match.assistance import Assistance
from pbntools.replay.activities.base import HELP, UNDO
from pbntools.replay.key import Key
from pbntools.replay.match.deal_missteps import DealMissteps, Misstep
from pbntools.replay.match.table_play import TablePlay
from pbntools.replay.match.table_turns import game_at
from pbntools.timeline.position import Position
from pbntools.views.game.labels import result_of, score_of
from pbntools.views.screen.palette import BAD, GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph

_BACK = Button("escape", "Esc", "back to the match")


class SecondTry(TablePlay):
    """Playing on against the computer from the move of a `misstep`, or else from the start."""

    title = "Second try"

    def __init__(self, missteps: DealMissteps, misstep: Misstep | None) -> None:
        self._missteps, self._misstep = missteps, misstep
        timeline, game, assistance = missteps.timeline, missteps.start, Assistance()
        if misstep:
            game = game_at(Position(timeline, misstep.step), missteps.start)
            if misstep.step >= timeline.calls:
                assistance.taken_over_after = Assistance.of(timeline.game).taken_over_after
        super().__init__(missteps.session, game, game, assistance)

    def _misstep_posed(self) -> Misstep | None:
        return self._misstep if self.stage.position.step == self.first_step else None

    def attempt(self, action: Call | Card) -> None:
        misstep = self._misstep_posed()
        super().attempt(action)
        if misstep is None:
            return
        if action in misstep.good:
            self.stage.say(f"Yes, {action.symbol} is better. Play on, to see what comes of it.", "bold", GOOD)
        elif action is misstep.made:
            self.stage.say(f"{action.symbol} is what you chose before. u takes it back, and i gives a hint.", BAD)
        else:
            self.stage.say(f"{action.symbol} is not the answer either. u takes it back, and i gives a hint.", BAD)

    def wind_up(self) -> None:
        self.stage.sight = replace(self.stage.sight, all_hands=True)

    def confirm(self) -> None:
        if self.is_over:
            self._go_back()
        else:
            super().confirm()

    def _go_back(self) -> None:
        if self.session.selected_call is None:
            self.session.return_to_review(self._missteps)
        self.session.selected_call = None

    def status(self) -> str:
        return "this does not count"

    def caption(self) -> list[Paragraph]:
        if self.offers_take_over:
            return [self.take_over_offer()]
        if self.is_over:
            outcomes = ("This time:   ", self.stage.cursor.timeline), ("In the match:", self._missteps.timeline)
            return [
                said(f"{when} {result_of(line.report.outcome)}, {score_of(line.report.outcome.score_ns)}", "bold")
                for when, line in outcomes
            ]
        misstep = self._misstep_posed()
        return [said(misstep.challenge, "bold")] if misstep and not self.stage.remarks else []

    def keys(self) -> Sequence[Key]:
        return *super().keys(), Key("Esc", "back to the match", {"escape": lambda _: self._go_back()})

    def buttons(self) -> list[Button]:
        return [UNDO, HELP, _BACK] if self.is_over else [*self.play_buttons(), _BACK]
