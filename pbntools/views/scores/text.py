"""A scored event in the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pbntools.events.methods import Method
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.views.scores import summary
from pbntools.views.scores.summary import Part
from pbntools.views.scores.terminal import grid_text
from pbntools.views.text import harmless, paint, wrap

_PROSE = 110


def parts_of(scores: Scores, chosen: list[Standing], *, travellers: bool) -> Iterator[Part]:
    """The ranking first, then the scorecards of the `chosen`, the travellers, and what was left out."""
    if scores.method is Method.CONTRACT and not travellers:
        yield from summary.contracts(scores, scores.results, several=len(scores.event.files) > 1)
        return
    yield from summary.who_won(scores)
    one_match = scores.method.is_teams and len(scores.matches) == 1
    # A match's card is its traveller, and for a single match it is the whole story.
    if not chosen and (one_match or (travellers and scores.method.is_teams)):
        chosen = scores.ranking
    yield from summary.scorecards(scores, chosen)
    # With nobody to rank, the boards are all that there is to show.
    if (travellers and not scores.sheets) or (scores.unit and not scores.ranking):
        yield from summary.travellers(scores)
    elif not one_match:
        yield from summary.adjusted_and_left_out(scores)


def as_text(scores: Scores, parts: Iterable[Part], room: int | None) -> Iterator[str]:
    """An event's heading, its method and then these parts. `room` is the width of the terminal, if it is one."""
    name, place = summary.title(scores), summary.place_and_date(scores)
    if name or place:
        yield "  ".join(filter(None, [paint(harmless(name or ""), "bold"), harmless(place)])) + "\n"
    yield from (_wrapped(sentence, room) for sentence in summary.how_scored(scores))
    for part in parts:
        yield "\n"
        if isinstance(part, str):
            yield _wrapped(part, room)
        else:
            yield from grid_text(part, room)


def _wrapped(text: str, room: int | None) -> str:
    text = harmless(text)
    if room:
        text = "\n".join(wrap(text, min(room, _PROSE), hanging="  "))
    return text + "\n"
