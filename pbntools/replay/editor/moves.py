"""Entering, correcting and deleting calls and cards in the editing mode."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pbntools.advice.computer_auction import why_unbiddable
from pbntools.bidding.reading import call_for
from pbntools.engine.calls import PASS, Call, Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.seat_view import SeatView
from pbntools.engine.words import counted
from pbntools.records.game import Game
from pbntools.replay.activities.base import UNDO, Activity
from pbntools.replay.key import Key
from pbntools.replay.move_input import read_action, read_shortcut, require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.teaching.lesson import move_edits
from pbntools.timeline.cursor import Cursor
from pbntools.timeline.moves import Move
from pbntools.timeline.position import Position
from pbntools.views.screen.scene import Button

if TYPE_CHECKING:
    from pbntools.replay.editor.session import EditorSession


class MoveEntry(Activity):
    """The prompt at which calls and cards go into the record. With `once`, it closes after one line."""

    title = "Edit"
    barred_keys = frozenset({*"bcdefghimnoprtvwxyz/?+-=", "space", "tab"})

    def __init__(self, session: EditorSession, *, once: bool = False) -> None:
        super().__init__(session.stage)
        self._session, self._once = session, once
        self.stage.sight = replace(self.stage.sight, all_hands=True)

    @property
    def asks_for_moves(self) -> bool:
        return True

    def status(self) -> str:
        position = self.stage.position
        if move := position.next_move:
            return f"in place of {move.seat}'s {move.action.symbol}"
        if position.play:
            return 'click a card, or type some: SK S4 S2, "claim 9"'
        return 'click a call, or type some: 1N P 2C, AP, "4S by N"'

    def keys(self) -> Sequence[Key]:
        return [Key("Esc", "close the prompt", {"escape": lambda _: self._session.show(self._session.spot)})]

    def buttons(self) -> list[Button]:
        return [Button("right", "→", "keep this one", ("left", "←")), UNDO, Button("escape", "Esc", "done")]

    def enter(self, text: str) -> None:
        session, position = self._session, self.stage.position
        if wanted := read_shortcut(text, position):
            _take_shortcut(session, wanted)
            self._go_on()
            return
        # Each word is read against the table as the words before it would leave it.
        scratch = Stage(Cursor(session.game), session.background_tasks.append)
        scratch.sight = self.stage.sight
        scratch.cursor.go(self._step)
        moves: list[Call | Card] = []
        for word in text.replace(",", " ").split():
            for move in _moves_of(word, scratch):
                require_legal(move, scratch)
                scratch.cursor.make(move)
                moves.append(move)
        self._make(moves)

    def attempt(self, action: Call | Card) -> None:
        self.stage.cursor.go(self._step)
        require_legal(action, self.stage)
        self._make([action])

    def undo(self) -> None:
        self._session.undo()
        self._go_on()

    @property
    def _step(self) -> int:
        return len(self.stage.position.moves)

    def _make(self, moves: list[Call | Card]) -> None:
        _put_in(self._session, self._step, moves)
        self._go_on()

    def _go_on(self) -> None:
        position = self.stage.position
        if not self._once and (position.turn or position.is_bidding):
            self._session.start(lambda _: MoveEntry(self._session))


def _moves_of(word: str, stage: Stage) -> list[Call | Card]:
    auction = stage.position.auction
    if word.upper() == "AP" and stage.position.is_bidding:
        return [PASS] * (len(auction.if_all_pass().calls) - len(auction.calls))
    return [read_action(word, stage)]


def _put_in(session: EditorSession, step: int, moves: Sequence[Call | Card]) -> None:
    name = " ".join(move.symbol for move in moves)
    session.change(name, move_edits.with_moves(session.game, step, moves), step + len(moves))


def _take_shortcut(session: EditorSession, wanted: Game) -> None:
    step, contract = len(session.stage.position.moves), wanted.contract or wanted.trump
    if wanted.result and wanted.result.declarer is not None:
        session.change("the claim", move_edits.with_claim_at(session.game, step, wanted.result.declarer), step + 1)
    elif isinstance(contract, Contract | Strain) and wanted.declarer:
        session.change("the contract", move_edits.in_contract(session.game, contract, wanted.declarer), 0)


def move_in_hand(session: EditorSession) -> Move:
    """The call that is selected, to which the table then goes; or else the move just made."""
    if session.selected_call is not None:
        session.stage.cursor.go(session.selected_call + 1)
    if move := session.stage.position.last_move:
        return move
    raise RefusedError("That is for the call or card just made. Step to one with ← and →.")


def begin(session: EditorSession) -> None:
    """Open the prompt for the moves that come next."""
    session.stage.cursor.go(len(session.stage.position.moves))
    session.start(lambda _: MoveEntry(session))


def correct(session: EditorSession) -> None:
    """Ask for a call or a card in place of the one just made."""
    move_in_hand(session)
    session.stage.cursor.move(-1)
    session.start(lambda _: MoveEntry(session, once=True))


def cut(session: EditorSession) -> None:
    """Delete the move just made and all after it; or, at a claim or a stated result, that."""
    position = session.stage.position
    if position.step > len(position.moves) and session.game.result and session.selected_call is None:
        session.change("deleting the result", move_edits.without_result(session.game), len(position.moves))
        session.stage.say("Deleted the result. u undoes it.")
        return
    move, step = move_in_hand(session), session.stage.position.step - 1
    later = len(position.timeline.moves) - step - 1
    what = move.action.symbol
    if later:
        what += f" and {counted(later, 'move')} after it"
    session.stage.say(f"Deleted {what}.")
    session.change(f"deleting {what}", move_edits.cut_after(session.game, step), step)


def bid_on(session: EditorSession) -> None:
    """Have the computer make every call from here on."""
    position, deal = session.stage.position, session.game.deal
    if (why := why_unbiddable(session.game)) or deal is None:
        raise RefusedError(f"The computer cannot bid this board: {why}.")
    if not position.is_bidding:
        raise RefusedError("The auction is over. Step back to where the computer should start.")
    auction, calls = Position(position.timeline, position.step).auction, []
    vulnerable = position.timeline.report.vulnerable
    while not auction.ended:
        calls.append(call_for(SeatView.of(auction.turn, deal.completed(), auction=auction, vulnerable=vulnerable)))
        auction.call(calls[-1])
    _put_in(session, len(position.moves), calls)
