"""Meanings, advice and reviews as plain lines."""

from __future__ import annotations

from pbntools.advice.call_review import CallDifference, CallReview
from pbntools.bidding.reading import Reading
from pbntools.bidding.reasons import Advice
from pbntools.checks.report import Report
from pbntools.engine.auction import Auction
from pbntools.engine.contract import Contract
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat, Vulnerability
from pbntools.engine.words import counted
from pbntools.views.game.diagrams import LINE
from pbntools.views.game.labels import board_of, in_a_line, room_of, tag_text, with_file_name
from pbntools.views.text import paint, wrap

CAVEAT = (
    "These players may have used another system. A call that differs from Standard American is not, for that reason, "
    "a mistake."
)


def auction_text(auction: Auction, vulnerable: Vulnerability, hand: Hand | None, advice: Advice | None) -> str:
    """What each call so far meant, what each next call would, and any advice, last so that it stays in view."""
    reading = Reading.of(auction, vulnerable)
    parts = [[f"Standard American. Dealer {auction.dealer}, vulnerable {vulnerable}."]]
    if auction.calls:
        parts += [_calls_made(auction, reading), _shown_so_far(auction, reading)]
    if not auction.ended:
        parts.append(_next_calls(auction, reading))
    elif isinstance(auction.contract, Contract):
        parts.append([f"The contract is {auction.contract.symbol} by {auction.declarer}."])
    else:
        parts.append(["The deal is passed out."])
    if hand and advice:
        parts.append(_advice(auction.turn, hand, advice))
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def _calls_made(auction: Auction, reading: Reading) -> list[str]:
    lines = []
    for (seat, call), meaning in zip(auction.calls, reading.meanings):
        lines += _beside(f"  {seat:<6} {call.symbol:<5} ", meaning.text)
    return lines


def _shown_so_far(auction: Auction, reading: Reading) -> list[str]:
    callers = [seat for seat, _ in auction.calls]
    # One call each says no more than its own line does.
    if len(callers) <= len(SEATS):
        return []
    return [paint("Shown so far", "bold"), *(f"  {seat:<6} {reading.shown(seat).text}" for seat in SEATS)]


def _next_calls(auction: Auction, reading: Reading) -> list[str]:
    lines, outside = [paint(f"What {auction.turn}'s next call would mean", "bold")], []
    for call in auction.legal_calls():
        meaning = reading.meaning(call)
        if meaning.in_system:
            lines += _beside(f"  {call.symbol:<5} ", meaning.text)
        else:
            outside.append(call.symbol)
    if outside:
        lines += _beside("  ", f"Not part of the system: {' '.join(outside)}")
    return lines


def _advice(seat: Seat, hand: Hand, advice: Advice) -> list[str]:
    lines = [f"{seat} holds {in_a_line(hand)}", paint(f"Call {advice.call.symbol}", "bold")]
    lines += _beside("  ", advice.reason)
    for call, why_not in advice.alternatives:
        lines += wrap(f"Why not {call.symbol}? {why_not}", LINE, indent="  ", hanging="    ")
    return lines


def review_text(report: Report, review: CallReview, *, several_files: bool) -> str:
    """A game's title, and each of its calls that differs from the system's."""
    title = ", ".join(filter(None, (board_of(report.game), room_of(report.game))))
    if several_files:
        title = with_file_name(report.game, title)
    lines = [paint(title, "bold")]
    for difference in review.differences:
        lines += difference_lines(difference, tag_text(report.game, str(difference.seat)))
    return "\n".join(lines) + "\n"


def difference_lines(difference: CallDifference, name: str = "") -> list[str]:
    """A call that differs from the system's, with the reasons. `name` is its player's."""
    who = f"{difference.seat} ({name})" if name else str(difference.seat)
    when = "As dealer"
    if difference.after:
        when = f"After {' '.join(call.symbol for call in difference.after)}"
    made, advice = difference.made.symbol, difference.advice
    return [
        *_beside("  ", f"{who}: {made}, where the system calls {advice.call.symbol}"),
        *_beside("    ", f"{when}, with {in_a_line(difference.hand)}"),
        *_beside("    ", advice.reason),
        *_beside("    ", difference.why_not),
    ]


def review_total(games: int, compared: int, differing: int) -> str:
    """The last line of a review."""
    if not compared:
        return "No call could be compared: a review needs an auction, and the hands that bid it."
    return f"{compared - differing:,} of {counted(compared, 'call')} in {counted(games, 'game')} are the system's."


def _beside(label: str, text: str) -> list[str]:
    return wrap(text, LINE, indent=label, hanging=" " * len(label))
