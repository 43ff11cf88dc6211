"""Hint and Why?, from what one player could see. These may be slow, and run on the other thread."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from pbntools.advice.card_review import without_plan
from pbntools.advice.computer_auction import SYSTEM
from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.hints import why
from pbntools.bidding.reading import Reading
from pbntools.engine.calls import Bid, Call
from pbntools.engine.cards import Card
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import SEATS, Seat
from pbntools.players.card_player import judge_card
from pbntools.players.outlook import Outlook
from pbntools.replay.coach import phrases
from pbntools.replay.coach.meanings import OURS, meaning_of_call
from pbntools.replay.coach.problem import Problem, has_solver
from pbntools.replay.players import card_choice, chooser_at, view_at
from pbntools.replay.stage import RefusedError
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import one_line, spells_out
from pbntools.views.game.labels import without_spoilers
from pbntools.views.screen.palette import ACCENT, BAD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph


def hint(view: SeatView) -> list[Paragraph]:
    """The call or the card to choose, and why."""
    if view.legal_calls:
        advice = Reading.of_view(view).advice(view.dealt)
        verb = "bid " if isinstance(advice.call, Bid) else ""
        others = [said(other.why_not, QUIET) for other in advice.alternatives[:1]]
        return [said(f"Hint: {verb}{advice.call.symbol}. {advice.reason}", ACCENT), *others]
    choice = card_choice(view)
    card, rest = choice.card.symbol, f". {choice.reason}"
    if choice.reason.startswith(f"Play {card}"):
        rest = choice.reason.removeprefix(f"Play {card}")
    answer = said(f"Hint: play {card}{rest}", ACCENT)
    return [answer] if has_solver() else [answer, phrases.NO_SOLVER]


def explain(positions: Sequence[Position], face_up: Collection[Seat]) -> list[Paragraph]:
    """Why the move that led to each position was made. No card is named that is neither played nor face up."""
    paragraphs: list[Paragraph] = []
    for position in positions:
        try:
            told = list(_explain_move(position, face_up))
        except RefusedError as error:
            told = [said(str(error), QUIET)]
        # The moves after the first run on, as the smallest screen has only five lines for them all.
        if len(paragraphs) > 1:
            paragraphs[-1] += said(" ") + told.pop(0)
        paragraphs += told
    return paragraphs


def _explain_move(after: Position, face_up: Collection[Seat]) -> Iterator[Paragraph]:
    move, before = after.moves[-1], Position(after.timeline, len(after.moves) - 1)
    action = move.action
    if move.seat is not before.turn:
        raise RefusedError(f"{move.seat}'s {action.symbol} was out of turn.")
    chooser = chooser_at(before)
    is_seen = chooser in face_up and after.timeline.deal[chooser] is not None
    if isinstance(action, Call) and is_seen:
        yield _why_call(view_at(before), action)
    elif isinstance(action, Call):
        hidden = [hand for seat, hand in after.timeline.deal.known() if seat not in face_up]
        notes = without_spoilers(move, lambda note: spells_out(note, hidden)).notes
        meaning = "; ".join(map(one_line, notes)) or f"{OURS}: {meaning_of_call(after, len(before.moves))}"
        yield said(f"Why {move.seat}'s {action.symbol}? {meaning}.", ACCENT)
    elif is_seen:
        yield _why_card(view_at(before), action)
        if len(face_up) == len(SEATS):
            yield from _with_four_hands(after)
    else:
        choice = card_choice(view_at(before))
        if choice.card is not action:
            raise RefusedError(f"{chooser}'s hand is hidden, and the reason for {action.symbol} would give it away.")
        yield said(choice.told, ACCENT)


def _why_call(view: SeatView, call: Call) -> Paragraph:
    reading = Reading.of_view(view)
    advice, question = reading.advice(view.dealt), f"Why {view.seat}'s {call.symbol}?"
    if advice.call is call:
        return said(f"{question} {advice.reason}", ACCENT)
    instead = f"Our system ({SYSTEM}) would choose {advice.call.symbol}. {advice.reason}"
    return said(f"{question} {instead} {reading.why_not(view.dealt, call)}", ACCENT)


def _why_card(view: SeatView, card: Card) -> Paragraph:
    question = f"Why {card.symbol}?"
    if card not in view.legal_cards:
        return said(f"{question} It is a revoke: {view.turn} could follow suit.", BAD)
    choice = card_choice(view)
    reason = without_plan(choice, view).reason
    if choice.card is card:
        return said(f"{question} {reason}", ACCENT)
    if card in Outlook(view).equals(choice.card):
        same = f"It has the same power as {choice.card.symbol}, the computer's choice."
        return said(f"{question} {same} {reason}", ACCENT)
    if not has_solver():
        return said(f"{question} The rules of thumb would play {choice.card.symbol}. {reason}", ACCENT)
    judgement = judge_card(view, card)
    seen = f"on what {view.seat} could see"
    if judgement.is_mistake:
        best = without_plan(judgement.best, view)
        return said(f"{question} A mistake, {seen}: {best.card.symbol} is better. {best.reason}", BAD)
    return said(f"{question} No clear mistake, {seen}. The computer would play {choice.card.symbol}. {reason}", ACCENT)


def _with_four_hands(after: Position) -> Iterator[Paragraph]:
    """What the card cost as the cards lie, if anything."""
    try:
        verdict = why(*Problem.at(after))
    except (RefusedError, UnsolvableError):
        return
    if verdict.cost:
        yield phrases.with_four_hands(verdict.reason)
