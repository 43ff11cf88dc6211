"""Reads USEBIO. Each BOARD is one game, and the first of each list of participants has the TotalScoreTable."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import count

from pbntools.formats.document import MAX_GAME, Document
from pbntools.formats.first_bytes import is_usebio
from pbntools.formats.game_parts import Parts
from pbntools.formats.result_cells import Cells, table_of_cells
from pbntools.formats.usebio.boards import PAIR_ELEMENTS, board_game, line_cells
from pbntools.formats.usebio.elements import Element, XmlFile
from pbntools.formats.usebio.matches import (
    bare_matches,
    credit_byes,
    match_row,
    match_tags,
    reuses_boards,
    seat_lines,
    team_names,
)
from pbntools.formats.usebio.participants import PairNumbers, participant_rows, without_side
from pbntools.formats.usebio.parts import EventPart, board_label, hands_in, parts_of_event
from pbntools.records.game import Game
from pbntools.records.rules import files, usebio as rules


def recognises(head: str) -> bool:
    """Whether a text that starts like this is USEBIO."""
    return head.lstrip().startswith("<") and is_usebio(head.encode(errors="replace"))


def read_games(document: Document) -> Iterator[Game]:
    """A game for each board of results, and then for each board that has only its hands."""
    xml, numbers = XmlFile(document), count(1)
    for root in xml.top.each("USEBIO"):
        hands = hands_in(root)
        for event in list(root.each("EVENT")) or [Element("EVENT")]:
            yield from _EventReader(xml, parts_of_event(root, event, hands), numbers).games()


class _EventReader:
    """Reads the games of one EVENT."""

    def __init__(self, xml: XmlFile, parts: list[EventPart], numbers: Iterator[int]) -> None:
        self._xml, self._parts, self._numbers = xml, parts, numbers
        pairs = PairNumbers(parts)
        self._is_teams = parts[0].tags["Competition"] == "Teams"
        self._at_imps = "IMP" in parts[0].element.value("MATCH_SCORING_METHOD").upper()
        self._by_round = {part.element for part in parts if reuses_boards(part)}
        self._id_of = pairs.id_of
        self._rolls: dict[str | None, list[Cells]] = {}
        """The participants that no game has been given yet, by session; under None are the whole event's."""
        for part in parts:
            self._rolls.setdefault(part.tags.get("Stage"), []).extend(participant_rows(part, pairs))
        self._teams = team_names(row for rows in self._rolls.values() for row in rows)
        self._tables_met: set[Hashable] = set()
        self._hands_used: set[Element | None] = set()

    def games(self) -> Iterator[Game]:
        boards = [(part, *found) for part in self._parts for found in part.matches_and_boards()]
        bare = bare_matches(self._parts)
        if bare and not boards and self._is_teams:
            yield self._match_totals(bare)
        elif bare:
            self._take_byes(bare)
        for part, match, board in boards:
            if board.end - board.start > MAX_GAME:
                self._xml.report(files.TOO_LARGE, f"this BOARD has more than {MAX_GAME:,} characters", board.start)
            elif game := self._board(part, match, board):
                yield game
        for part in self._parts:
            for hands in part.hands.values():
                if hands not in self._hands_used:
                    self._hands_used.add(hands)
                    yield board_game(self._xml, next(self._numbers), self._start(part), hands, {}, hands)
        for part in self._parts:
            if self._rolls.get(part.tags.get("Stage")):
                yield self._without_board(self._start(part), part.element)

    def _take_byes(self, byes: list[Element]) -> None:
        if not self._at_imps:
            byes = credit_byes(byes, [row for rows in self._rolls.values() for row in rows])
        if byes:
            self._xml.report(rules.USEBIO_MATCH, "this MATCH has no BOARD, and its score is not counted", byes[0].start)

    def _start(self, part: EventPart) -> Parts:
        parts = Parts(dict(part.tags))
        if rows := self._rolls.pop(part.tags.get("Stage"), None) or self._rolls.pop(None, None):
            parts.tables["TotalScoreTable"] = table_of_cells(rows)
        return parts

    def _board(self, part: EventPart, match: Element | None, board: Element) -> Game | None:
        id_of = without_side if self._is_teams and match is None else self._id_of
        lines = {line: line_cells(line, id_of) for line in board.each("TRAVELLER_LINE")}
        if match and lines:
            seat_lines(match, lines, id_of)
            lines = {line: cells for line, cells in lines.items() if self._is_new(part, match, board, cells)}
            if not lines:
                return None
        parts, hands = self._start(part), part.hands.get(board_label(board))
        if match:
            parts.tags |= match_tags(match, self._teams)
        if match and part.element in self._by_round:
            parts.tags["Stage"] = f"{part.tags.get('Stage', '')} Round {parts.tags['Round']}".strip()
        self._hands_used.add(hands)
        return board_game(self._xml, next(self._numbers), parts, board, lines, hands)

    def _is_new(self, part: EventPart, match: Element, board: Element, cells: Cells) -> bool:
        """A program may give each match twice, once for each team."""
        teams = frozenset((match.value("TEAM"), match.value("OPPOSING_TEAM")))
        said = (cells[column] for column in (*PAIR_ELEMENTS, "Round", "Contract", "Declarer", "Result"))
        table = (part.element, teams, board_label(board), *said)
        is_new = table not in self._tables_met
        self._tables_met.add(table)
        return is_new

    def _match_totals(self, matches: list[Element]) -> Game:
        parts = self._start(self._parts[0])
        rows: dict[Hashable, Cells] = {}
        for row in (match_row(match, "IMP" if self._at_imps else "VP") for match in matches):
            rows.setdefault((row["Round"] or len(rows), frozenset((row["TeamId_Home"], row["TeamId_Away"]))), row)
        parts.tables["ScoreTable"] = table_of_cells(list(rows.values()))
        return self._without_board(parts, matches[0])

    def _without_board(self, parts: Parts, element: Element) -> Game:
        parts.tags = {name: text for name, text in parts.tags.items() if text}
        return parts.game(next(self._numbers), self._xml.source(element.start, element.start + 1, {}))
