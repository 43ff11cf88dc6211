"""What happens at the table, in sentences. They tell only what every player there would know."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.checks.outcome import Basis, Outcome
from pbntools.engine.auction import Auction
from pbntools.engine.calls import DOUBLE, PASS, Bid, Call, Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.play import Play, Trick
from pbntools.engine.seats import Side
from pbntools.engine.words import counted
from pbntools.records.rules import play as play_rules
from pbntools.records.sections import is_continued
from pbntools.scoring.duplicate import GAME, trick_points
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.game.labels import contract_by, is_in_doubt, score_of
from pbntools.views.text import harmless

ERRORS_SHOWN = 5
"""How many of a record's errors are told where its replay stops."""
_TARGETS = ("seven", "eight", "nine", "ten", "eleven", "twelve", "all thirteen")


def happening(position: Position) -> str:
    """What has just happened, and whose turn it is."""
    move, play = position.last_move, position.play
    if move is None:
        return "" if position.step else _start(position)
    if isinstance(move.action, Call):
        return " ".join(filter(None, (_call(position.auction), _contract(position) or _next_call(position))))
    assert play is not None
    trick = play.tricks[-1]
    told = f"Trick {len(play.tricks)}: {_trick(trick, play.strain)}."
    return f"{told} {trick.winner} wins." if trick.winner else f"{told} {play.turn} to play."


def _start(position: Position) -> str:
    timeline = position.timeline
    if timeline.calls or (timeline.dealer and is_continued(timeline.game.auction, None)):
        return f"{timeline.dealer} deals, and calls first."
    if contract := _contract(position):
        return contract
    return "" if timeline.errors or timeline.opening or timeline.closing else "The record has no auction and no play."


def _next_call(position: Position) -> str:
    return f"{position.turn} to call." if position.turn else ""


def _call(auction: Auction) -> str:
    seat, call = auction.calls[-1]
    if isinstance(call, Bid):
        opens = sum(isinstance(made, Bid) for _, made in auction.calls) == 1
        return f"{seat} {'opens' if opens else 'bids'} {call.symbol}."
    if call is PASS or auction.last_bid is None:
        return f"{seat} passes."
    return f"{seat} {'doubles' if call is DOUBLE else 'redoubles'} {auction.last_bid.symbol}."


def _contract(position: Position) -> str:
    contract, play = position.contract, position.play
    lead = f" {play.turn} to lead." if play else ""
    if isinstance(contract, Contract):
        return f"The contract is {contract_by(contract, position.declarer)}.{lead}"
    return f"An end position {_in_strain(play.strain)}.{lead}" if play else ""


def _trick(trick: Trick, strain: Strain) -> str:
    led = trick.cards[0]
    parts = [f"{trick.leader} leads {led.symbol}"]
    ruff: Card | None = None
    verb = ""
    for seat, card in trick.plays()[1:]:
        before, verb = verb, _verb(card, led, ruff, strain)
        if verb == before == "plays":
            parts.append(f"{seat} {card.symbol}")
        else:
            parts.append(f"{seat} {verb} {card.symbol}")
        if card.suit is strain.trump and card.suit is not led.suit and (ruff is None or card.rank > ruff.rank):
            ruff = card
    return ", ".join(parts)


def _verb(card: Card, led: Card, ruff: Card | None, strain: Strain) -> str:
    if card.suit is led.suit:
        return "plays"
    if card.suit is not strain.trump:
        return "discards"
    if ruff is None:
        return "ruffs with"
    return "overruffs with" if card.rank > ruff.rank else "underruffs with"


def _in_strain(strain: Strain) -> str:
    return f"with {strain} as trump" if strain.trump else "with no trump suit"


def meaning(call: Call, bid: Bid | None) -> str:
    """What a call commits to. `bid` is the last one made before it."""
    if isinstance(call, Bid):
        return f"{_TARGETS[call.level - 1]} tricks {_in_strain(call.strain)}, {_size_of(call)}"
    if bid is None:
        return "no bid at this turn"
    if call is PASS:
        return f"leaves {bid.symbol} as the highest bid"
    again = "" if call is DOUBLE else " again"
    return f"raises the stakes on {bid.symbol}{again}, whether it makes or fails"


def _size_of(bid: Bid) -> str:
    if bid.level == 7:
        return "a grand slam"
    if bid.level == 6:
        return "a small slam"
    return "a game" if trick_points(Contract(bid.level, bid.strain)) >= GAME else "a part-score"


def ending(timeline: Timeline) -> list[str]:
    """The claim, the result, and the score with its parts."""
    outcome = timeline.report.outcome
    play = timeline.report.play if timeline.cards else None
    if is_in_doubt(timeline):
        return ["The record has an error, so it is not scored."]
    if outcome.contract is PASSED_OUT:
        return ["The board is passed out. Neither side scores."]
    lines = [_why_play_stops(timeline, play)] if play and not play.ended else []
    if isinstance(outcome.contract, Contract) and outcome.tricks is not None:
        lines.append(_result(outcome, outcome.contract, outcome.tricks))
    if outcome.score_ns is not None:
        lines.append(_score(outcome))
    elif outcome.reason and (timeline.moves or outcome.contract):
        lines.append(f"No score: {harmless(outcome.reason)}.")
    return lines


def tricks_in_all(position: Position) -> dict[Side, int] | None:
    """Each side's tricks, at a result that the cards do not reach, such as a claim. None at any other step."""
    timeline = position.timeline
    declarer, tricks = timeline.report.outcome.declarer, timeline.report.outcome.tricks
    is_result = position.step > len(timeline.moves) and not (is_in_doubt(timeline) or timeline.deal.is_ending)
    if not is_result or declarer is None or tricks is None:
        return None
    return {side: tricks if side is declarer.side else HAND_SIZE - tricks for side in Side}


def claimed(timeline: Timeline) -> int | None:
    """How many of the unplayed tricks went to declarer, where the play ends in a claim."""
    report = timeline.report
    outcome, play = report.outcome, report.play
    if outcome.basis is not Basis.CLAIM or not play or outcome.tricks is None or outcome.declarer is None:
        return None
    # A lead alone, or a card that is lost, is a gap in the record and not a claim.
    if timeline.cards < 4 or play.deal.is_ending or any(f.rule is play_rules.UNKNOWN_CARD for f in report.faults):
        return None
    return outcome.tricks - play.tricks_won(outcome.declarer.side)


def _why_play_stops(timeline: Timeline, play: Play) -> str:
    taken, left = claimed(timeline), HAND_SIZE - play.trick_number + 1
    if taken is None:
        return "The record of the play stops here."
    rest = "the last trick" if left == 1 else f"the last {left} tricks"
    if taken == 0:
        return f"Claim: the defenders take {rest}."
    return f"Claim: declarer takes {rest}." if taken == left else f"Claim: declarer takes {taken} of {rest}."


def _result(outcome: Outcome, contract: Contract, tricks: int) -> str:
    margin = tricks - contract.target
    if margin < 0:
        how = f"down {-margin}"
    elif margin > 0:
        how = f"made with {counted(margin, 'overtrick')}"
    else:
        how = "made"
    agreed = ", as the table agreed" if outcome.basis is Basis.AGREED else ""
    return f"Result: {contract_by(contract, outcome.declarer)}, {counted(tricks, 'trick')}{agreed}: {how}."


def _score(outcome: Outcome) -> str:
    if outcome.score is None or outcome.declarer is None:
        return f"Score: {score_of(outcome.score_ns)}, as the record gives it."
    side, total = outcome.declarer.side, outcome.score.total
    gainers = side if total > 0 else side.opponents
    return f"Score: {gainers} {abs(total)} {made_up_of([(part.points, part.label) for part in outcome.score.parts])}."


def made_up_of(parts: Sequence[tuple[int, str]]) -> str:
    """The words that follow a score: `for` its one part, or `=` the sum of several, each with its points and label."""
    if len(parts) == 1:
        return f"for {parts[0][1]}"
    return "= " + " + ".join(f"{abs(points)} ({label})" for points, label in parts)
