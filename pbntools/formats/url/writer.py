"""Writes a Handviewer link for each game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from urllib.parse import quote

from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.record import BOARD_TAGS, Record, lay_out, names_of
from pbntools.formats.lin.writer import lin_lines

_HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html?lin="


def link_lines(records: Iterable[Record], left_out: LeftOut) -> Iterator[str]:
    """A Handviewer link for each game. It has a match's header only if the calls do not give the contract."""
    for record in records:
        if record.needs_list:
            lin = "".join(lin_lines([record], left_out))
        else:
            left_out.add_tags(record.game, BOARD_TAGS)
            lin = f"pn|{names_of(record.game, left_out)}|st||{lay_out(record, left_out)}"
        yield _HANDVIEWER + quote(lin, safe="", errors="replace")
