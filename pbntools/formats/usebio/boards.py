"""Makes a game of one BOARD: its traveller as a ScoreTable, and its hands from the HANDSET."""

from __future__ import annotations

import re
from collections.abc import Callable

from pbntools.engine.cards import PACK, SUITS, card_either_way
from pbntools.engine.contract import PASSED_OUT
from pbntools.engine.seats import SEATS
from pbntools.formats.game_parts import Parts
from pbntools.formats.pbn.values.readers import CONTRACT, SEAT
from pbntools.formats.result_cells import Cells, assume_marks, award_in, table_of_cells
from pbntools.formats.usebio.elements import Element, XmlFile
from pbntools.formats.usebio.parts import board_label
from pbntools.records.findings import Fault, shorten
from pbntools.records.game import Game
from pbntools.records.rules import usebio as rules
from pbntools.records.source import GAME_START, Place, Span

PAIR_ELEMENTS = {"PairId_NS": ("NS_PAIR_NUMBER",), "PairId_EW": ("EW_PAIR_NUMBER",)}
_ELEMENTS = {
    **PAIR_ELEMENTS,
    **{f"PlayerId_{seat}": (f"{seat.letter}_PLAYER_NUMBER", f"{seat.name}_PLAYER_NUMBER") for seat in SEATS},
    "Round": ("ROUND_NUMBER",),
    "Contract": ("CONTRACT",),
    "Declarer": ("PLAYED_BY",),
    "Result": ("TRICKS",),
    "Lead": ("LEAD",),
    "Score_NS": ("SCORE",),
    "Score_EW": (),
    "MP_NS": ("NS_MATCH_POINTS",),
    "MP_EW": ("EW_MATCH_POINTS",),
    "IMP_NS": ("NS_BUTLER_POINTS", "NS_CROSS_IMP_POINTS", "NS_IMPS"),
    "IMP_EW": ("EW_BUTLER_POINTS", "EW_CROSS_IMP_POINTS", "EW_IMPS"),
}
"""The elements of a TRAVELLER_LINE that each column of a ScoreTable comes from."""
_COLUMNS = {name: column for column, names in _ELEMENTS.items() for name in names}
_PLAY = ("Contract", "Declarer", "Result", "Lead")
_POINTS = ("MP_NS", "MP_EW", "IMP_NS", "IMP_EW")
_HOLDING = re.compile(r"[^.:]*")


def line_cells(line: Element, id_of: Callable[[str], str]) -> Cells:
    """A TRAVELLER_LINE as a row of a ScoreTable. `id_of` gives the id for a pair's number."""
    cells = dict.fromkeys(_ELEMENTS, "")
    cells.update((_COLUMNS[child.name], child.text) for child in line.children if child.name in _COLUMNS)
    cells.update((column, id_of(cells[column])) for column in PAIR_ELEMENTS)
    if lead := card_either_way(cells["Lead"]):
        cells["Lead"] = lead.text
    contract = CONTRACT[cells["Contract"].replace(" ", "")]
    if contract:
        cells["Contract"] = contract.standard
    # Programs fill in a declarer, no tricks and a score of 0 where there was no play.
    if award := _award(line, cells):
        cells.update(dict.fromkeys(_PLAY, ""))
        cells["Score_NS"], cells["Score_EW"] = award
        if award[0].upper() == "NP":
            cells.update(dict.fromkeys(_POINTS, ""))
    elif contract and contract.value is PASSED_OUT:
        cells.update(dict.fromkeys(_PLAY[1:], ""))
    return cells | line.settings


def _award(line: Element, cells: Cells) -> tuple[str, str] | None:
    if award := award_in(cells["Score_NS"]) or award_in(cells["Contract"]):
        return award
    if line.find("ARTIFICIAL_SCORE") and not cells["Score_NS"].strip("0"):
        return "Adjusted", "Adjusted"
    return None


def board_game(
    xml: XmlFile, number: int, parts: Parts, board: Element, lines: dict[Element, Cells], hands: Element | None
) -> Game:
    """The game for a BOARD, with these lines and the HANDSET's board. `parts` has what is known of it besides."""
    tags = parts.tags
    tags["Board"] = board_label(board)
    if not tags["Board"]:
        parts.faults.append(Fault(rules.USEBIO_CONTENT, "this BOARD has no BOARD_NUMBER"))
    for element in filter(None, (hands, board)):
        marks = {"Dealer": element.value("DEALER"), "Vulnerable": element.value("VULNERABILITY", "VULNERABLE")}
        tags.update((name, own) for name, text in marks.items() if (own := element.settings.get(name, text)))
    assume_marks(tags)
    spans = _BoardSpans(board, list(lines))
    if lines:
        datum = {"ButlerDatum": board.value("BOARD_AVERAGE")} if "Butler" in tags.get("Scoring", "") else {}
        parts.tables["ScoreTable"] = table = table_of_cells([cells | datum for cells in lines.values()])
        spans.columns = [column.name for column in table.columns]
    if hands and not _take_deal(hands, parts):
        # The hands are far from the results, so they are in the game's text only if a finding may point to them.
        spans.take_in(hands)
    parts.tags = {name: text for name, text in tags.items() if text}
    return parts.game(number, xml.source(spans.start, spans.end, spans))


def _take_deal(hands: Element, parts: Parts) -> bool:
    """Give the game its Deal. True if that has each of the 52 cards, 13 to a hand."""
    dealt: dict[object, list[str]] = {}
    for hand in hands.each("HAND"):
        direction = hand.value("DIRECTION")
        seat = SEAT[direction]
        holdings = [re.sub(r"[-\s]", "", hand.value(suit.name).upper().replace("10", "T")) for suit in SUITS]
        if seat is None or seat.value in dealt or not all(map(_HOLDING.fullmatch, holdings)):
            message = f"the HAND whose DIRECTION is {shorten(direction)} cannot be read, or is given twice"
            parts.refuse(Fault(rules.USEBIO_CONTENT, message, Place("Deal")), "Deal")
            return False
        dealt[seat.value] = holdings
    written = [".".join(dealt[seat]) if any(dealt.get(seat, ())) else "-" for seat in SEATS]
    if set(written) == {"-"}:
        return True
    parts.tags["Deal"] = "N:" + " ".join(written)
    cards = [suit.letter + rank for hand in dealt.values() for suit, ranks in zip(SUITS, hand) for rank in ranks]
    return sorted(cards) == sorted(card.text for card in PACK) and len(set(map(len, written))) == 1


class _BoardSpans:
    """Finds the element that a part of a game came from."""

    def __init__(self, board: Element, lines: list[Element]) -> None:
        self._board, self._lines = board, lines
        self._hands: Element | None = None
        self.start, self.end = board.start, board.end
        self.columns: list[str] = []

    def take_in(self, hands: Element) -> None:
        self._hands = hands
        self.start, self.end = min(self.start, hands.start), max(self.end, hands.end)

    def get(self, place: Place, /) -> Span | None:
        element = self._element(place)
        if element is None:
            return None
        return element.start - self.start, element.end - self.start

    def _element(self, place: Place) -> Element | None:
        tag, item = place
        if tag == "ScoreTable" and isinstance(item, tuple):
            line, column = self._lines[item[0]], self.columns[item[1]]
            return line.find(*_ELEMENTS.get(column, ())) or line
        if tag == "Deal":
            return self._hands
        return self._board if place == GAME_START else None
