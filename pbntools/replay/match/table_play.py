"""The user's part in a deal in progress: the keys, the prompt, and the moves that are made."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay.activities.base import HELP, HINT, UNDO, WHY
from pbntools.replay.key import Key
from pbntools.replay.match.arrows import ARROWS, after_arrow
from pbntools.replay.match.base import on_key
from pbntools.replay.match.table_turns import TableTurns
from pbntools.replay.move_input import forced_cards, require_legal
from pbntools.replay.stage import RefusedError
from pbntools.timeline.position import Position
from pbntools.views.screen.palette import ACCENT
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph, Scene

_NOT_YET = "Wait a moment: it is not your turn."
_SPEEDS = Button("+", "+", "faster"), Button("-", "-", "slower")


class TablePlay(TableTurns):
    """The user in one seat, who clicks a move, types it, or chooses it with the arrows."""

    _hinted_at: Position | None = None

    def _require_users_turn(self) -> None:
        if self.is_over:
            raise RefusedError("The deal is over.")
        if self.is_dummy:
            raise RefusedError("Your partner is playing the hand. Press o to take over.")
        if not self.is_users_turn:
            raise RefusedError(_NOT_YET)

    def catch_up(self) -> None:
        super().catch_up()
        remarks = self.stage.remarks
        if self.is_users_turn and [run.text for remark in remarks for run in remark] == [_NOT_YET]:
            remarks.clear()

    def enter(self, text: str) -> None:
        self._require_users_turn()
        self.session.have_in_mind(None)
        super().enter(text)

    def attempt(self, action: Call | Card) -> None:
        self._require_users_turn()
        position = self.stage.position
        if isinstance(action, Card) and position.play is None:
            raise RefusedError("The auction comes first: choose a call from the box on the right.")
        require_legal(action, self.stage)
        self.stage.cursor.branch(action)

    def _hint(self) -> None:
        """The move that is advised is chosen too, so that Enter makes it."""
        self._require_users_turn()
        position = self.stage.position
        if self._hinted_at is not position:
            self._hinted_at = position
            self.assistance.hints += 1
        self.session.coach.hint()
        self.stage.ask_in_background(partial(self.session.computer.choose, position), self.session.have_in_mind)

    def _claim(self) -> None:
        self._require_users_turn()
        self.session.coach.claim()

    def _point(self, arrow: str) -> None:
        if self.is_users_turn:
            self.session.have_in_mind(after_arrow(self.stage.position, self.session.in_mind, arrow))

    def confirm(self) -> None:
        """Answer Enter: make the move that is chosen, or play the only legal card."""
        if self.offers_take_over:
            self.hurry(to_the_end=False)
        elif self.is_users_turn:
            forced = forced_cards(self.stage)
            move = forced[0] if len(forced) == 1 else self.session.in_mind
            if move is None:
                raise RefusedError("Choose first: with the arrow keys, or by typing, or click. i gives a hint.")
            self.session.have_in_mind(None)
            self.attempt(move)

    def keys(self) -> Sequence[Key]:
        coach = self.session.coach
        arrows = {arrow: on_key(self._point, arrow) for arrow in ARROWS}
        return (
            Key("← → ↑ ↓", "choose a call or a card; a call's meaning shows before you make it", arrows),
            Key(
                "Enter", "make the chosen call or card, or play the only legal one", {"enter": lambda _: self.confirm()}
            ),
            Key("1H 3N P X", "type a call, and then Enter", {}),
            Key("SK H10 7", "type a card, and then Enter; a rank is enough to follow suit", {}),
            Key("i", "Hint: a call or a card, and why", {"i": lambda _: self._hint()}),
            Key("w", "Why? Your last move, and those since", {"w": lambda _: coach.why(self.explained())}),
            Key("m", "Claim the Rest, when one line is sure to win it", {"m": lambda _: self._claim()}),
            Key("u", "undo your last move", {"u": lambda _: self.undo()}),
            Key("o", "as dummy: take over, and play the hand yourself", {"o": lambda _: self.take_over()}),
            Key("End", "as dummy: skip to the result", {"end": lambda _: self.hurry(to_the_end=True)}),
            Key("space", "do not wait for this pause", {"space": lambda _: self.hurry(to_the_end=False)}),
            *self.common_keys(),
        )

    def play_buttons(self) -> list[Button]:
        """The footer, but for the way out."""
        if self.is_dummy:
            watch = Button("enter", "Enter", "watch") if self.offers_take_over else WHY
            return [Button("o", "o", "take over"), watch, Button("end", "End", "skip to the result"), UNDO, HELP]
        if self.stage.position.play is None:
            return [HINT, WHY, UNDO, Button("[", "[", "ask about a call"), HELP]
        return [HINT, WHY, UNDO, Button("m", "m", "claim the rest"), HELP]

    def take_over_offer(self) -> Paragraph:
        """The question that dummy is asked after the opening lead."""
        return said(
            f"{self.seat.partner} is declarer. Press Enter to watch, or o to play the hand yourself.", "bold", ACCENT
        )

    def status(self) -> str:
        return "click, type, or use the arrows and Enter" if self.is_users_turn and not self.session.question else ""

    def dressed(self, scene: Scene) -> Scene:
        position, prompt = scene.position, scene.prompt
        if prompt and not self.session.question:
            prompt = self._prompt(position, prompt[0]), prompt[1]
        barred: set[Card] = set()
        if self.is_users_turn and position.play and (hand := position.hand(position.play.turn)):
            barred = set(hand) - set(position.play.legal_cards())
        return replace(scene, prompt=prompt, barred_cards=barred, offers=() if self.session.question else _SPEEDS)

    def _prompt(self, position: Position, usual: str) -> str:
        turn = position.turn
        if not self.is_users_turn:
            return f"{turn}'s turn…"
        if chosen := self.session.in_mind:
            usual = usual.partition(" (")[0] + f" (Enter for {chosen.symbol})"
        if turn is self.seat:
            return usual.replace(f"{turn}'s", "Your", 1)
        return usual.replace(f"{turn}'s card", f"Your card from {turn}", 1)
