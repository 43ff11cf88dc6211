"""Checks a game's text against the export format. Where it can, it compares the text with the writer's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lark import Token, Tree

from pbntools.engine.auction import closing_passes
from pbntools.engine.cards import PACK
from pbntools.formats.pbn.syntax import parse_game, span_of, start_of
from pbntools.formats.pbn.values.columns import standard_spelling
from pbntools.formats.pbn.write.layout import row_line, tag_line
from pbntools.formats.pbn.write.tags import export_tags, in_export_order
from pbntools.records.findings import Fault, shorten
from pbntools.records.game import Game
from pbntools.records.rules import export as rules
from pbntools.records.sections import EndMark, RecordedAuction, RecordedPlay
from pbntools.records.source import END, Place, Source, Span, note_place
from pbntools.records.tables import Column, unquote
from pbntools.records.tags import MANDATORY

_REACH = 999
"""How far the ends of a line are looked for, so that one huge line is not searched again for each word."""
_FIXED_IN_PLACE = frozenset({*MANDATORY, "Auction", "Play"})
_ONE_SPACE_AFTER = re.compile(r" \S|\s*?\n|\t")  # a tab has a finding of its own
_ONE_SPACE_BEFORE = re.compile(r"(?<=[\n\t])|(?<=\S )")


def export_faults(game: Game, source: Source) -> Iterator[Fault]:
    """Where a game's text departs from the export format: its spacing, its tags, its sections and its tables."""
    text = source.text
    if tab := re.search(r"[\t\v]", text):
        yield Fault(rules.EXPORT_SPACING, "a tab is used", tab.span())
    elif spaces := re.compile(r"\n( +)").search(text, len(text.rstrip())):
        yield Fault(rules.EXPORT_SPACING, "the line that ends the game has spaces in it", spaces.span(1))
    if missing := [name for name in MANDATORY if name not in game.tags]:
        yield Fault(rules.EXPORT_MISSING_TAG, f"the game has no {', '.join(missing)}")
    written = {name: span for name in game.tags if (span := source.spans.get(Place(name)))}
    yield from _order_faults(game, list(written))
    # A tag that already has a finding gets no second one for the same cause.
    flawed = {source.span(fault.at) if isinstance(fault.at, Place) else fault.at for fault in game.faults}
    spelled = export_tags(game)
    for name, span in written.items():
        if span not in flawed:
            yield from _tag_faults(game, text, name, span, spelled.get(name, ""))
    yield from _section_faults(game, source)
    for name in game.tables:
        yield from _row_faults(game, source, name)


def _line(text: str, span: Span) -> str:
    """The line on which a span starts."""
    start, end = span
    return _before_on_line(text, start) + text[start : end + _REACH].partition("\n")[0]


def _before_on_line(text: str, offset: int) -> str:
    return text[max(0, offset - _REACH) : offset].rpartition("\n")[2]


def _order_faults(game: Game, names: list[str]) -> Iterator[Fault]:
    for before, name in pairwise(names):
        # Programs differ on whether BCFlags or BidSystemNS is first, so both ways of sorting pass.
        same_kind = (before in game.tables) == (name in game.tables)
        if same_kind and _FIXED_IN_PLACE.isdisjoint((before, name)) and before < name:
            continue
        if in_export_order((before, name), game)[0] == name:
            yield Fault(rules.EXPORT_TAG_ORDER, f"{name} should come before {before}", Place(name))
            return


def _tag_faults(game: Game, text: str, name: str, span: Span, spelled: str) -> Iterator[Fault]:
    raw = text[slice(*span)]
    value = "" if raw == '""' else unquote(f'"{raw}"')
    lines = {tag_line(name, value), tag_line(name, value, header=name in game.tables)}
    if _line(text, span).rstrip() not in lines:
        yield Fault(rules.EXPORT_TAG_LAYOUT, f"the line should be just {shorten(min(lines), 60)[1:-1]}", span)
    elif value != spelled and not value.startswith("#") and name not in game.tables and "\t" not in value:
        if name == "Deal" and _is_deal_from_any_seat(game, value):
            return
        yield Fault(rules.EXPORT_VALUE, f'{name} should be written "{spelled}"', span)


def _is_deal_from_any_seat(game: Game, value: str) -> bool:
    """With no dealer to start from, a Deal may start anywhere."""
    if not game.deal or game.dealer:
        return False
    return any(value == game.deal.written_from(seat) for seat, _ in game.deal.known())


def _section_faults(game: Game, source: Source) -> Iterator[Fault]:
    parts = [part for part in parse_game(source.text) if isinstance(part, Tree)]
    for name, record in (("Auction", game.auction), ("Play", game.play)):
        if record is None or record.first is None or name in game.unreadable:
            continue
        tokens = next(part.children for part in parts if part.data == name.lower())
        faults = [
            *_move_faults(name, record, source),
            *_annotation_faults(source.text, [t for t in tokens[1:] if isinstance(t, Token)]),
        ]
        yield from faults[:1]
        yield from _ending_faults(name, record)
        for number, note in record.notes.items():
            span = source.span(note_place(name, number))
            if _line(source.text, span).rstrip() != tag_line("Note", f"{number}:{note}"):
                yield Fault(rules.EXPORT_TAG_LAYOUT, f"note {number} is not laid out as a tag should be", span)


def _move_faults(name: str, record: RecordedAuction | RecordedPlay, source: Source) -> Iterator[Fault]:
    moves = record.calls if isinstance(record, RecordedAuction) else record.cards
    for index, move in enumerate(moves):
        start, end = source.span(Place(name, index))
        word, before = source.text[start:end], _before_on_line(source.text, start)
        if index and start == source.span(Place(name, index - 1))[0]:
            continue  # one of the passes that AP stands for
        if move and word not in (move.text, "AP") and word.upper() in (move.text.upper(), "AP"):
            yield Fault(rules.EXPORT_SECTION, f"{word} should be written {move.text}", (start, end))
        elif index % 4 == 0 and not re.fullmatch(r"(\^[IRL] )?", before):
            yield Fault(rules.EXPORT_SECTION, f"{word} should start a line", (start, end))
        elif index % 4 and not before.strip() and word != "AP" and not _has_room_taken(source, name, index):
            yield Fault(rules.EXPORT_SECTION, f"{word} should be on the line before, which has room", (start, end))


def _has_room_taken(source: Source, name: str, index: int) -> bool:
    """Whether annotations or comments come earlier in this round or trick."""
    start, end = source.span(Place(name, index - index % 4))[0], source.span(Place(name, index))[0]
    return any(sign in source.text[start:end] for sign in "=${;%")


def _annotation_faults(text: str, tokens: list[Token]) -> Iterator[Fault]:
    last = -1
    for token in tokens:
        kind = token.type
        if kind == "SUFFIX":
            yield Fault(rules.EXPORT_SECTION, f"{token} should be written as its glyph", span_of(token))
        elif kind in ("NOTE_REFERENCE", "GLYPH"):
            order = int(token[1:]) if kind == "GLYPH" else -1
            if order < last:
                yield Fault(rules.EXPORT_SECTION, "the note comes first, and then the glyphs in order", span_of(token))
            elif not text[start_of(token) - 1].isspace():
                yield Fault(rules.EXPORT_SECTION, f"a space should come before {token}", span_of(token))
            elif not _ONE_SPACE_AFTER.match(text, span_of(token)[1]):
                yield Fault(rules.EXPORT_SECTION, f"one space should come after {token}", span_of(token))
            last = order
        elif kind not in ("COMMENT", "LINE_COMMENT"):
            last = -1
        elif not _ONE_SPACE_BEFORE.match(text, start := start_of(token)):
            yield Fault(rules.EXPORT_SECTION, "one space should come before a comment", (start, start + 1))


def _ending_faults(name: str, record: RecordedAuction | RecordedPlay) -> Iterator[Fault]:
    if isinstance(record, RecordedAuction):
        count, whole = len(record.calls), not closing_passes(record.calls)
        full = whole
    else:
        count = len(record.cards)
        whole = count >= len(PACK)
        full = whole and all(record.cards)
    if record.end is None and not whole:
        place = Place(name, count - 1 if count else None)
        yield Fault(rules.EXPORT_SECTION, f"the {name.lower()} stops early with no * or +", place)
    elif name == "Play" and count % 4 and not (count % 4 == 1 and record.end is EndMark.CONTINUED):
        yield Fault(rules.EXPORT_SECTION, "dashes should fill the last trick", Place(name, count - 1))
    elif record.end is EndMark.CLOSED and full:
        yield Fault(rules.EXPORT_SECTION, f"the {name.lower()} is complete, and needs no *", Place(name, END))


def _row_faults(game: Game, source: Source, name: str) -> Iterator[Fault]:
    table = game.tables[name]
    padded = any(column.width for column in table.columns)
    for index, row in enumerate(table.elements):
        span = source.span(Place(name, (index, 0)))
        line = _line(source.text, span).rstrip()
        expected = row_line("", table.columns, row)
        same = line == expected or (padded and line.split() == expected.split())
        if not same and len(line) < _REACH:
            yield Fault(rules.EXPORT_TABLE, f"row {index + 1} of {name} is not one line with single spaces", span)
            return
        if len(row) == len(table.columns) and (wrong := _wrong_cell(name, table.columns, row, line)):
            yield Fault(rules.EXPORT_TABLE, wrong[1], Place(name, (index, wrong[0])))
            return


def _wrong_cell(name: str, columns: Sequence[Column], row: Sequence[str], line: str) -> tuple[int, str] | None:
    """The index of the first element that is in lower case or does not fill its column, and the words for that."""
    at = 0
    for index, (column, element) in enumerate(zip(columns, row, strict=True)):
        spelled = standard_spelling(name, column.name, element)
        if spelled != element and spelled.upper() == element.upper():
            return index, f"{element} should be written {spelled}"
        size = max(column.width, len(element))
        cell = line[at : at + size].ljust(size)
        forms = {"L": [element.ljust(size)], "R": [element.rjust(size)], "": [element.ljust(size), element.rjust(size)]}
        if cell not in forms[column.align] and len(line) < _REACH and element in line and "\t" not in line:
            return index, f"{shorten(element)} is not padded as its column, {column}, asks"
        at += size + 1
    return None
