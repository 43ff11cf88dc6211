"""What calls mean in our system: one that was made, one that is about to be, and all of a hidden hand's."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from pbntools.advice.computer_auction import SYSTEM
from pbntools.bidding.reading import Reading
from pbntools.engine.auction import Auction
from pbntools.engine.calls import PASS, Call
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import Run
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph

OURS = f"In our system ({SYSTEM})"
"""Marks a meaning as ours: the players of a record may have used another system."""
HOW_TO_ASK = said("Type a call, or point at one, to see what it would mean.", QUIET)


def prepare() -> None:
    """Read a first call, which builds the bidder's tables. It is done on the other thread, so that no key waits."""
    Reading(Seat.NORTH, [(Seat.NORTH, PASS)], None)


def meaning_of_call(position: Position, index: int) -> str:
    """What the call at this index meant."""
    return _reading_at(position).meanings[index].text


def calls_in_mind(position: Position, typed: str, pointed: Call | None) -> list[Call]:
    """The calls that are typed but not yet entered, or else the one pointed at. Empty unless all would be legal."""
    try:
        calls = [Call.parse(word) for word in typed.split()]
    except ValueError:
        return []
    if not calls and pointed:
        calls = [pointed]
    auction = _copy_of_auction(position)
    for call in calls:
        if auction.objection(call):
            return []
        auction.call(call)
    return calls


def preview(position: Position, calls: Sequence[Call]) -> Paragraph:
    """What the last of these legal calls would mean, if they were made next."""
    *before, call = calls
    auction = _copy_of_auction(position)
    for earlier in before:
        auction.call(earlier)
    meaning = Reading.of(auction, position.timeline.report.vulnerable).meaning(call)
    return Run(f"{call.symbol} would mean, in {SYSTEM}: ", ("bold",)), Run(f"{meaning.text}.", (ACCENT,))


def shown_by_calls(position: Position, face_up: Collection[Seat]) -> dict[Seat, str]:
    """What the calls of each other seat have shown, if it has made any.

    A lesson that asks questions has none: it may teach a convention that our system lacks.
    """
    if position.timeline.script.questions:
        return {}
    callers = {seat for seat, _ in position.auction.calls}
    calls_made = min(position.step, position.timeline.calls)
    unseen = [seat for seat in SEATS if seat in callers and seat not in face_up]
    return {seat: _shown(position.timeline, calls_made, seat) for seat in unseen}


@lru_cache(maxsize=8)
def _shown(timeline: Timeline, calls_made: int, seat: Seat) -> str:
    # Beside the auction, a bare "4♠" would be read as a bid.
    return re.sub(r"(?<=, \d)(?=[♠♥♦♣])", "=", _reading_at(Position(timeline, calls_made)).shown(seat).text)


def _reading_at(position: Position) -> Reading:
    return Reading.of(position.auction, position.timeline.report.vulnerable)


def _copy_of_auction(position: Position) -> Auction:
    return Position(position.timeline, position.step).auction
