"""Where in a game its problem lies, and whose it is. A lesson's marks say so; for any other game it is inferred."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from pbntools.engine.calls import PASS
from pbntools.engine.seats import Seat
from pbntools.timeline.moves import Timeline
from pbntools.views.game.commentary import one_line

_ASKS_FOR_CALL = re.compile(r"[^.?!]*\b(?:(?:re)?bid|call|respond|response|open)\b[^.?!]*\?", re.IGNORECASE)
_ASKS_FOR_PLAY = re.compile(r"\bplan\b|\b(?:play|lead|defend)\b[^.?!]*\?", re.IGNORECASE)


def question_step(timeline: Timeline, shown: Sequence[Seat]) -> tuple[int, Seat | None]:
    """The step at which a reader who sees these hands is asked; and the caller, if the problem is one player's call."""
    if timeline.script.questions:
        return timeline.script.questions[0].step, None
    after_lead = timeline.calls + min(timeline.cards, 1)
    is_lone = len(shown) == 1
    if timeline.awaits_call or (timeline.cards and not is_lone):
        return after_lead, None
    introduction = one_line("\n".join(timeline.opening))
    asks_for_call = _ASKS_FOR_CALL.search(introduction)
    if asks_for_call or not _ASKS_FOR_PLAY.search(introduction):
        step = _first_discussed(timeline, shown)
        if step is not None:
            return step, timeline.moves[step].seat
    if asks_for_call:
        named = [seat for seat in shown if str(seat) in asks_for_call[0]]
        step = _first_bid(timeline, named or shown, after_lead)
        return step, named[0] if len(named) == 1 and step < timeline.calls else None
    if is_lone and shown[0] is timeline.leader:
        return timeline.calls, None
    if is_lone and timeline.contract and not timeline.cards:
        return _first_bid(timeline, shown, after_lead), None
    return after_lead, None


def _first_discussed(timeline: Timeline, seats: Collection[Seat]) -> int | None:
    """The first call of these seats with a mark or a comment. What follows the final pass is about the whole deal."""
    for step, move in enumerate(timeline.moves[: timeline.calls]):
        is_final = step == timeline.calls - 1 and timeline.contract is not None
        if move.seat in seats and (move.annotation.suffix or (move.comments and not is_final)):
            return step
    return None


def _first_bid(timeline: Timeline, seats: Collection[Seat], otherwise: int) -> int:
    calls = enumerate(timeline.moves[: timeline.calls])
    return next((step for step, move in calls if move.seat in seats and move.action is not PASS), otherwise)
