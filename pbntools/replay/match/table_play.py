"""A deal in progress: the user in one seat, and the computer in the other three."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.match.assistance import Assistance
from pbntools.match.lessons import chooses_card
from pbntools.records.game import Game
from pbntools.replay.activities.base import HELP, HINT, UNDO, WHY
from pbntools.replay.key import Key
from pbntools.replay.match.arrows import ARROWS, after_arrow
from pbntools.replay.match.base import MatchActivity, on_key
from pbntools.replay.move_input import forced_cards, require_legal
from pbntools.replay.sight import Sight
from pbntools.replay.stage import RefusedError
from pbntools.timeline.cursor import Cursor
from pbntools.timeline.position import Position
from pbntools.views.screen.palette import ACCENT
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph, Scene

if TYPE_CHECKING:
    from pbntools.replay.match.session import MatchSession

_MOVE, _TRICK_ON_SHOW = 0.7, 1.6
"""The pause before a move of the computer's, and before it turns a finished trick, in steps of the speed."""


class TablePlay(MatchActivity):
    """Bidding and playing on from the end of `game`. Undo goes back no further than `start`."""

    def __init__(self, session: MatchSession, start: Game, game: Game, assistance: Assistance) -> None:
        super().__init__(session)
        self.assistance = assistance
        self._start = start
        self.first_step = len(Cursor(start).timeline.moves)
        self._asked_at: Position | None = None
        self._ready: Call | Card | None = None
        """The computer's move, which waits for the pause to end."""
        self._is_due = self._watches = self._hurries = False
        self._hinted_at: Position | None = None
        self.stage.cursor = cursor = Cursor(game)
        cursor.go(cursor.timeline.last_step)

    @property
    def is_over(self) -> bool:
        """Whether the deal has its result."""
        return self.stage.position.turn is None

    def _is_users(self, position: Position) -> bool:
        if position.turn is None or position.declarer is None:
            return position.turn is self.seat
        return chooses_card(self.seat, position.declarer, position.turn, len(position.cards_played()), self.assistance)

    @property
    def is_users_turn(self) -> bool:
        """Whether the next move is the user's to choose."""
        return self._is_users(self.stage.position)

    @property
    def is_dummy(self) -> bool:
        """Whether partner is playing the contract, with dummy on the table."""
        return self.stage.position.dummy is self.seat and self.assistance.taken_over_after is None and not self.is_over

    @property
    def offers_take_over(self) -> bool:
        """Whether the play waits, after the opening lead, for dummy to choose between watching and playing."""
        return self.is_dummy and len(self.stage.position.cards_played()) == 1 and not self._watches

    @property
    def asks_for_moves(self) -> bool:
        return not (self.is_over or self.is_dummy)

    @property
    def holds_cursor(self) -> bool:
        return True

    @property
    def offers_claim(self) -> bool:
        return self.is_users_turn

    def _last_own_step(self) -> int | None:
        timeline = self.stage.cursor.timeline
        steps = reversed(range(self.first_step, len(timeline.moves)))
        return next((step for step in steps if self._is_users(Position(timeline, step))), None)

    def explained(self) -> Sequence[Position]:
        """The user's last move and those since, which are never more than a round or two."""
        position, own = self.stage.position, self._last_own_step()
        last = len(position.moves)
        first = max(own or 0, last - 7 if self.is_users_turn else last - 4)
        return [Position(position.timeline, step) for step in range(first + 1, last + 1)] or [position]

    def catch_up(self) -> None:
        """The computer thinks during the pause, and not after it."""
        stage, position = self.stage, self.stage.position
        if position is self._asked_at:
            return
        self._asked_at, self._ready, self._is_due = position, None, False
        self.session.card_in_mind = None
        # As online, dummy sees declarer's cards once the lead is made.
        viewer = position.declarer if position.dummy is self.seat else self.seat
        stage.sight = Sight(viewer=viewer, bottom=self.seat)
        if not (self.is_over or self.is_users_turn):
            stage.ask_in_background(partial(self.session.computer.choose, position), self._take_answer)

    def _take_answer(self, move: Call | Card) -> None:
        self._ready = move
        if self._is_due:
            self.tick()

    @property
    def waits_for_computer(self) -> bool:
        return not (self.is_users_turn or self.offers_take_over or self._is_due)

    def pace(self) -> float:
        cards = len(self.stage.position.cards_played())
        if self._hurries:
            return 0.01
        return _TRICK_ON_SHOW if self.is_over or (cards and not cards % 4) else _MOVE

    def tick(self) -> None:
        self._is_due = True
        if self.is_over:
            self.wind_up()
        elif self._ready and not self.is_users_turn:
            self.stage.cursor.branch(self._ready, by_user=False)

    def wind_up(self) -> None:
        """Go on from the deal, once its last trick has been seen."""

    def _require_users_turn(self) -> None:
        if self.is_over:
            raise RefusedError("The deal is over.")
        if self.is_dummy:
            raise RefusedError("Your partner is playing the hand. Press o to take over.")
        if not self.is_users_turn:
            raise RefusedError(f"Wait a moment: it is {self.stage.position.turn}'s turn.")

    def enter(self, text: str) -> None:
        self._require_users_turn()
        super().enter(text)

    def attempt(self, action: Call | Card) -> None:
        self._require_users_turn()
        position = self.stage.position
        if isinstance(action, Card) and position.play is None:
            raise RefusedError("The auction comes first: choose a call from the box on the right.")
        require_legal(action, self.stage)
        self.stage.cursor.branch(action)

    def undo(self) -> None:
        step, cursor = self._last_own_step(), self.stage.cursor
        if step is None:
            raise RefusedError("There is nothing to undo.")
        self.assistance.undos += 1
        if step < cursor.timeline.calls:
            self.assistance.taken_over_after, self._watches, self._hurries = None, False, False
        cursor.follow(game_at(Position(cursor.timeline, step), self._start), by_user=False)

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
            self._watches = True
            self.tick()
        elif self.is_users_turn:
            forced = forced_cards(self.stage)
            move = forced[0] if len(forced) == 1 else self.session.in_mind
            if move is None:
                raise RefusedError("Choose first: with the arrow keys, or by typing, or click. i gives a hint.")
            self.session.have_in_mind(None)
            self.attempt(move)

    def _take_over(self) -> None:
        if not self.is_dummy:
            raise RefusedError("You can take over only when your partner is declarer.")
        self.assistance.taken_over_after = len(self.stage.position.cards_played())
        self._hurries = False
        if self.is_users_turn:
            self._is_due = False

    def _hurry(self, *, to_the_end: bool) -> None:
        if self.is_dummy:
            self._watches, self._hurries = True, self._hurries or to_the_end
        if self.waits_for_computer:
            self.tick()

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
            Key("o", "as dummy: take over, and play the hand yourself", {"o": lambda _: self._take_over()}),
            Key("End", "as dummy: skip to the result", {"end": lambda _: self._hurry(to_the_end=True)}),
            Key("space", "do not wait for this pause", {"space": lambda _: self._hurry(to_the_end=False)}),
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
        position = self.stage.position
        if not self.is_users_turn:
            return ""
        if position.play is None:
            return "click a call, type it, or use the arrows and Enter"
        return "click a card, type it, or use the arrows and Enter"

    def dressed(self, scene: Scene) -> Scene:
        position, prompt = scene.position, scene.prompt
        if prompt and not self.session.question:
            prompt = self._prompt(position, prompt[0]), prompt[1]
        barred: set[Card] = set()
        if self.is_users_turn and position.play and (hand := position.hand(position.play.turn)):
            barred = set(hand) - set(position.play.legal_cards())
        return replace(scene, prompt=prompt, barred_cards=barred)

    def _prompt(self, position: Position, usual: str) -> str:
        turn = position.turn
        if not self.is_users_turn:
            return f"{turn}'s turn…"
        if chosen := self.session.in_mind:
            usual = usual.partition(" (")[0] + f" (Enter for {chosen.symbol})"
        if turn is self.seat:
            return usual.replace(f"{turn}'s", "Your", 1)
        return usual.replace(f"{turn}'s card", f"Your card from {turn}", 1)


def game_at(position: Position, start: Game) -> Game:
    """The game as it stood at a position, to be continued from there. `start` is the one before any move."""
    if position.step <= len(Cursor(start).timeline.moves):
        return start
    cursor = Cursor(position.timeline.game)
    cursor.go(position.step - 1)
    cursor.branch(position.moves[-1].action)
    return cursor.timeline.game
