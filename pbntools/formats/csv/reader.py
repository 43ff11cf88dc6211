"""Reads a table of results. Each row is one game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from pbntools.formats.csv import tricks
from pbntools.formats.csv.bridgemate import Bridgemate, is_bridgemate
from pbntools.formats.csv.columns import Header
from pbntools.formats.csv.extractor import Extractor, extractor_separator
from pbntools.formats.csv.program import Program
from pbntools.formats.csv.results import TABLE_ROLES, foreign_contract, parts_of, tidied
from pbntools.formats.csv.rows import TITLE_LINES, SheetRow, cut_into_rows, header_in, report_row
from pbntools.formats.document import Document, lines_of
from pbntools.formats.game_parts import Parts
from pbntools.formats.result_cells import assume_marks
from pbntools.records.findings import Fault, Kind, shorten
from pbntools.records.game import Game
from pbntools.records.rules import other_formats as rules, tags as tag_rules
from pbntools.records.sections import Comment
from pbntools.records.source import GAME_END, GAME_START, Place, Source, Span

_SAMPLE_ROWS = 500
_SAMPLE_CHARACTERS = 1_000_000
_RESULT_ROW = re.compile(r'(?im)^"?[0-9]{1,3}"?[,;\t].{0,200}[,;\t] *"?[1-7](?:NT?|[SHDC])X{0,2}"?[,;\t]')
_BOARD_HEADING = re.compile(r"(?i)\W*+(?:Board|Bd)\W*+([0-9]{1,9})\W*+")
_BOARD_LABEL = re.compile(r"\w?[0-9][\w.-]*")
_TOTAL = re.compile(r"(?i)(?:grand |sub ?)?totals?:?|sum|average|mean")
_MOST_PAIRS = 10_000
_BY_TAG = {"Result": (*tricks.ROLES, "Contract"), "Score": ("score_ns", "score_ew"), "Contract": ("level",)}


def recognises(head: str) -> bool:
    """Whether a text that starts like this is a table of results.

    Results with no header count too, so that the reader can say what they lack.
    """
    if extractor_separator(head):
        return True
    return any(map(header_in, head.split("\n")[:TITLE_LINES])) or bool(_RESULT_ROW.search(head))


def read_games(document: Document) -> Iterator[Game]:
    """A game for each row of results under the header. The lines above it become comments on the first."""
    lines = enumerate(lines_of(document), 1)
    extractor = None
    if separator := extractor_separator(document.head):
        extractor = Extractor(lines, separator)
    titles: list[SheetRow] = []
    for number, line in islice(lines, TITLE_LINES):
        if found := header_in(line):
            header, separator = found
            program = extractor or _program(document, header)
            sheet = _Sheet(document, header, program, [title.text.strip(f' "{separator}') for title in titles])
            yield from sheet.games(SheetRow(line, number, list(header.cells)), cut_into_rows(lines, separator))
            return
        titles.append(SheetRow(line[:1000], number, []))
    if document.head.strip():
        message = "no row names the columns, such as Board, NS, EW, Contract, Declarer and Tricks"
        first = titles[0] if titles else SheetRow("", 1, [])
        document.report(Fault(rules.CSV_HEADER, message), first.line, first.text)


def _program(document: Document, header: Header) -> Program:
    return Bridgemate(header, partial(report_row, document)) if is_bridgemate(header) else Program()


def _take_sample(rows: Iterator[SheetRow]) -> list[SheetRow]:
    """The first rows, which show how the sheet writes its tricks, suits and scores. The rest can then stream."""
    sample: list[SheetRow] = []
    size = 0
    while len(sample) < _SAMPLE_ROWS and size < _SAMPLE_CHARACTERS and (row := next(rows, None)):
        sample.append(row)
        size += len(row.text)
    return sample


class _Sheet:
    """Reads the rows under a header in order, since a row may take its board from those above it."""

    def __init__(self, document: Document, header: Header, program: Program, titles: list[str]) -> None:
        self._document, self._header, self._program = document, header, program
        self._report = partial(report_row, document)
        self._titles = [title for title in titles if title and not title.startswith("sep=")]
        headings = filter(None, map(_BOARD_HEADING.fullmatch, titles))
        self._board = next((heading[1] for heading in headings), "")
        self._under_heading = bool(self._board)
        self._pairs: dict[str, str] = {}
        self._number = 0

    def games(self, heading: SheetRow, rows: Iterator[SheetRow]) -> Iterator[Game]:
        """The games in the rows under the header's own row."""
        rows = self._program.results(rows)
        sample = _take_sample(rows)
        self._sample = [row.cells for row in sample]
        self._header.tell_scores_from_pairs(self._sample)
        tidy = [self._cells(row) for row in sample]
        self._tricks = tricks.TricksReader(tidy)
        self._foreign = foreign_contract(cells["Contract"] for cells in tidy)
        if self._accepts(heading, sample):
            yield from filter(None, map(self._game_in, chain(sample, rows)))

    def _accepts(self, row: SheetRow, sample: list[SheetRow]) -> bool:
        """Whether the header's columns can be used. What is wrong with them is reported."""
        header = self._header
        lack = header.lack
        # The contract's cell may hold the declarer and the tricks too.
        if lack and (lack == "Contract" or not any(self._cells(result).get("overtricks") for result in sample)):
            others = ", ".join(shorten(header.cells[at]) for at in header.others[:6] if header.cells[at])
            advice = f"; if it is one of {others}, rename it" if others else ""
            self._report(Fault(rules.CSV_HEADER, f"no column is called {lack}{advice}"), row)
            return False
        if header.repeated:
            message = f"two columns are called {shorten(header.repeated[0])}, and the first is used"
            self._report(Fault(rules.CSV_LAYOUT, message), row)
        return True

    def _game_in(self, row: SheetRow) -> Game | None:
        """The game in a row. None for a heading, a total or another header."""
        header, cells = self._header, self._cells(row)
        spare = [cell for cell in row.cells[len(header.cells) :] if cell]
        if not row.problem and not self._is_result(row, cells):
            return None
        self._take_board(row, cells)
        self._name_pairs(cells)
        if row.problem or spare:
            problem = row.problem or f"this row has a value, {shorten(spare[0])}, beyond the header's last column"
            parts = Parts({"Board": cells["Board"]} if cells["Board"] else {})
            parts.refuse(Fault(rules.CSV_ROW, problem))
        else:
            parts = parts_of(cells, self._tricks, self._foreign)
        if assume_marks(parts.tags):
            message = "the vulnerability is not given, so it is taken from each board's number"
            self._report(Fault(tag_rules.ASSUMED_FROM_BOARD, message, kind=Kind.NOTE), row)
        parts.comments += (Comment(title, GAME_START) for title in self._titles)
        if parts.unreadable:
            parts.comments.append(Comment(f"Not read: {row.text}", GAME_END))
        parts.comments += (
            Comment(f"{header.cells[at]}: {row.cells[at]}", GAME_END)
            for at in header.others
            if at < len(row.cells) and row.cells[at]
        )
        self._titles = []
        self._number += 1
        return parts.game(self._number, Source(self._document.path, "csv", row.text, _RowSpans(row, header), row.line))

    def _cells(self, row: SheetRow) -> dict[str, str]:
        cells = row.cells
        by_role = {role: cells[at] if at < len(cells) else "" for role, at in self._header.roles.items()}
        self._program.mend(by_role)
        return tidied(by_role)

    def _is_result(self, row: SheetRow, cells: dict[str, str]) -> bool:
        """A heading or another header is taken in, and any other row that is no result is reported."""
        if heading := _BOARD_HEADING.fullmatch(row.text[:200]):
            self._board, self._under_heading = heading[1], True
            return False
        has_board = _BOARD_LABEL.fullmatch(cells.get("Board", ""))
        if not has_board and len(row.cells) < 500 and (header := Header(row.cells)).is_likely and not header.lack:
            self._header = header
            header.tell_scores_from_pairs(self._sample)
            return False
        is_total = not cells["Contract"] and _TOTAL.fullmatch(next(filter(None, row.cells)))
        has_pairs = cells.get("PairNS") and cells.get("PairEW")
        has_content = has_board or has_pairs or cells["Contract"] or cells.get("Deal")
        if not is_total and (has_content or self._header.is_exported):
            return True
        self._report(Fault(rules.CSV_LAYOUT, "this row has no result, and is passed over"), row)
        return False

    def _take_board(self, row: SheetRow, cells: dict[str, str]) -> None:
        """A sheet often gives a board's number once, in a heading or on its first row, for all the rows below."""
        if cells.get("Board") or cells.get("Deal") or self._header.is_exported or row.problem:
            self._board = cells.setdefault("Board", "") or self._board
            return
        cells["Board"] = self._board
        if self._board and not self._under_heading:
            self._report(Fault(rules.CSV_LAYOUT, f"this row has no board, and is taken as board {self._board}"), row)
        elif not self._board and "Board" in self._header.roles:
            self._report(Fault(rules.CSV_LAYOUT, "this row has no board"), row)

    def _name_pairs(self, cells: dict[str, str]) -> None:
        """A pair that is typed in capitals, or as 03, on one row is still the same pair."""
        if self._header.is_exported:
            return
        for role in ("PairNS", "PairEW"):
            name = cells.get(role)
            if name and len(name) < 200 and len(self._pairs) < _MOST_PAIRS:
                cells[role] = self._pairs.setdefault(name.casefold().lstrip("0"), name)


class _RowSpans:
    """Finds the cell that a part of a game came from."""

    def __init__(self, row: SheetRow, header: Header) -> None:
        self._row, self._roles = row, header.roles

    def get(self, place: Place, /) -> Span | None:
        tag, item = place
        if place == GAME_START:
            return 0, len(self._row.text)
        if isinstance(item, tuple) and tag == "ScoreTable":
            tag = list(TABLE_ROLES.values())[item[1]]
        columns = (self._roles[role] for role in (tag, *_BY_TAG.get(tag, ())) if role in self._roles)
        return next((self._row.span(at) for at in columns if any(self._row.cells[at : at + 1])), None)
