"""A deal and an auction as plain lines of text."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest

from pbntools.engine.seats import Seat
from pbntools.timeline.moves import Move, Timeline
from pbntools.views.game.commentary import is_laid_out, plain
from pbntools.views.game.labels import BIDDING_ORDER, holding_of, marked, marks_of, remarks_on, suits_in, tag_text
from pbntools.views.text import cut, paint, width, wrap

LINE = 79
_COLUMN = 24
_RED = re.compile("[♥♦]")


def deal_lines(timeline: Timeline, hidden: Collection[Seat] = (), facts: Sequence[str] | None = None) -> list[str]:
    """The four hands around the table, each with its points. `facts` replace the dealer and the vulnerability."""
    corner = marks_of(timeline) if facts is None else facts
    north, east, south, west = (_hand_lines(timeline, seat, seat in hidden) for seat in Seat)
    return _side_by_side(corner, north) + _side_by_side(west, [], east) + _side_by_side([], south)


def _hand_lines(timeline: Timeline, seat: Seat, hidden: bool) -> list[str]:
    hand = timeline.deal[seat]
    if hidden or not hand:
        return []
    name = cut(tag_text(timeline.game, str(seat)), _COLUMN)
    heading = f"{seat.letter}: {name}" if name else str(seat)
    suits = suits_in(timeline.deal)
    if len(suits) > 1:
        heading += f" ({hand.hcp})"
    return [heading, *(holding_of(hand, suit) for suit in suits)]


def _side_by_side(*columns: Sequence[str]) -> list[str]:
    rows = zip_longest(*columns, fillvalue="")
    return ["".join(_padded(cell, _COLUMN) for cell in row).rstrip() for row in rows]


def _padded(text: str, columns: int) -> str:
    return text + " " * max(1, columns - width(text))


def auction_rows(calls: Sequence[Move], next_caller: Seat | None = None) -> list[list[int | None]]:
    """The index of each call, in rows of four from West. A seat that does not call in a round has None.

    `next_caller` has the index after the last.
    """
    cells: list[int | None] = []
    for index, seat in enumerate(filter(None, (*(move.seat for move in calls), next_caller))):
        # Blanks for the seats before the dealer, and for any that a call out of turn skips.
        cells += [None] * ((BIDDING_ORDER.index(seat) - len(cells)) % 4)
        cells.append(index)
    cells += [None] * (-len(cells) % 4)
    return [cells[start : start + 4] for start in range(0, len(cells), 4)]


def footnotes(moves: Sequence[Move | None]) -> dict[int, int]:
    """The footnote's number for the index of each move that has a note or an irregularity."""
    noted = (index for index, move in enumerate(moves) if move and remarks_on(move, judged=False))
    return {index: number for number, index in enumerate(noted, 1)}


def auction_lines(calls: Sequence[Move], next_caller: Seat | None = None) -> list[str]:
    """The calls in four columns, with a question mark for `next_caller`, and then their notes."""
    numbers = footnotes(calls)

    def cell(index: int | None) -> str:
        if index is None:
            return ""
        if index == len(calls):
            return "?"
        if index in numbers:
            return f"{marked(calls[index])} [{numbers[index]}]"
        return marked(calls[index])

    rows = [list(map(str, BIDDING_ORDER)), *(list(map(cell, row)) for row in auction_rows(calls, next_caller))]
    lines = ["".join(_padded(text, 11) for text in row).rstrip() for row in rows]
    for index, number in numbers.items():
        note = "; ".join(remarks_on(calls[index], judged=False))
        lines += wrapped(f"[{number}] {calls[index].action.symbol}: {note}")
    return lines


def comment_lines(comment: str, prefix: str = "", indent: str = "") -> list[str]:
    """A comment as indented lines that fit the page, after a `prefix` such as the call that it is about."""
    lines = plain(comment).split("\n")
    if prefix and is_laid_out(lines[0]):
        # A prefix on the same line would push the top of a diagram out of place.
        lines.insert(0, "")
    lines[0] = prefix + lines[0]
    return [part for line in lines for part in wrapped(line, indent)]


def wrapped(line: str, indent: str = "") -> list[str]:
    """A line broken to fit the page, unless it is part of a table or a diagram."""
    if width(indent + line) <= LINE or is_laid_out(line):
        return [(indent + line).rstrip()]
    return wrap(line, LINE, indent=indent, hanging=indent)


def coloured(text: str) -> str:
    """A game's text for a terminal: its first line bold, and hearts and diamonds red."""
    title, _, rest = text.partition("\n")
    return paint(title, "bold") + "\n" + _RED.sub(lambda suit: paint(suit[0], "red"), rest)
