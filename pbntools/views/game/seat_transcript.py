"""A game as one seat saw it, as text or as JSON: nothing comes before its time, and there is no commentary."""

from __future__ import annotations

from dataclasses import replace

from pbntools.checks.report import Report
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.findings import as_json as finding_as_json
from pbntools.views.game.commentary import names_cards
from pbntools.views.game.diagrams import auction_lines, wrapped
from pbntools.views.game.labels import in_a_line, marks_of, tag_text
from pbntools.views.game.narration import ending, happening
from pbntools.views.game.transcript import as_json, joined, title_lines, trick_lines, tricks_of
from pbntools.views.text import harmless

_WITHHELD = "it names cards that may be hidden"


def seat_text(report: Report, seat: Seat) -> str:
    """The seat's hand, the auction, dummy once the lead is made, the tricks, and the result."""
    timeline = _without_remarks(report)
    name, dummy = tag_text(timeline.game, str(seat)), _dummy(timeline)
    start = [", ".join(marks_of(timeline)), _hand_line(timeline, seat, f"{seat} ({name})" if name else str(seat))]
    before_play = []
    if not timeline.calls:
        before_play.append(happening(Position(timeline, 0)))
    if dummy and dummy is not seat:
        lead = f"After the lead of {timeline.moves[timeline.calls].action.symbol}, dummy" if timeline.cards else "Dummy"
        before_play.append(_hand_line(timeline, dummy, lead))
    errors = [f"error[{error.code}] at line {error.line}: {_discreet(error.message)}." for error in timeline.errors]
    return joined(
        title_lines(timeline),
        list(filter(None, start)),
        auction_lines(timeline.moves[: timeline.calls]) if timeline.calls else [],
        list(filter(None, before_play)),
        [line for lines in trick_lines(tricks_of(timeline)) for line in lines],
        [line for sentence in ending(timeline) + errors for line in wrapped(harmless(sentence))],
    )


def seat_json(report: Report, seat: Seat) -> dict[str, object]:
    """A game as `as_json` gives it, with `seat`, and with no hand but that seat's and dummy's."""
    timeline = _without_remarks(report)
    seen = {seat: timeline.deal[seat]}
    if dummy := _dummy(timeline):
        seen[dummy] = timeline.deal[dummy]
    hands = {each.letter: None if seen.get(each) is None else str(seen[each]) for each in SEATS}
    errors = [{**finding_as_json(error), "message": _discreet(error.message)} for error in timeline.errors]
    return {**as_json(timeline), "seat": seat.letter, "hands": hands, "comments": [], "errors": errors}


def _without_remarks(report: Report) -> Timeline:
    """The notes on calls stay, as they were told at the table."""
    timeline = Timeline(report)
    calls, cards = timeline.moves[: timeline.calls], timeline.moves[timeline.calls :]
    timeline.moves = [replace(call, comments=()) for call in calls]
    timeline.moves += [replace(card, comments=(), notes=()) for card in cards]
    return timeline


def _dummy(timeline: Timeline) -> Seat | None:
    return Position(timeline, len(timeline.moves)).dummy


def _hand_line(timeline: Timeline, seat: Seat, label: str) -> str:
    hand = timeline.deal[seat]
    if hand is None:
        return f"{label}: the hand is not recorded."
    return f"{label}: {in_a_line(hand)} ({hand.hcp} HCP)"


def _discreet(message: str) -> str:
    return _WITHHELD if names_cards(message) else message
