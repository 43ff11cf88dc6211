"""Lays out one board as LIN."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pbntools.engine.calls import DOUBLE, PASS, REDOUBLE, Call
from pbntools.engine.cards import PACK, SUITS
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat
from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.calls import contract_reached
from pbntools.formats.lin.headings import label_in
from pbntools.formats.lin.syntax import FROM_SOUTH, VULNERABLE, Listed
from pbntools.records.game import Game
from pbntools.records.sections import ALERT, RecordedAuction, RecordedPlay
from pbntools.records.source import GAME_END, Place

TAGS_IN_FIELDS = frozenset({
    "Board", "Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result", "Auction", "Play",
    "North", "East", "South", "West",
})  # fmt: skip
"""The tags that a board holds without a header."""

_WORDS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_LETTERS = {vulnerable: letter for letter, vulnerable in VULNERABLE.items()}
_PBN_SUIT = re.compile(r"\\([SHDC])")
_FILE_HEADER = re.compile(r"(?i) *(?:PBN \d|EXPORT|Content-type)")


class Record(NamedTuple):
    """A game as LIN can hold it: its play is only these cards."""

    game: Game
    order: Sequence[int]
    """The index in the game's play of each card, in the order played."""
    has_errors: bool

    @property
    def tricks(self) -> int | None:
        """Declarer's total, if the game states it with its contract and declarer."""
        game = self.game
        if game.result and game.declarer and isinstance(game.contract, Contract):
            return game.result.for_declarer(game.declarer, game.contract)
        return None

    @property
    def result(self) -> str:
        """Its entry in a list of results, as in `4SWx-1`."""
        contract, declarer = self.game.contract, self.game.declarer
        if contract is PASSED_OUT:
            return "P"
        if contract is None or declarer is None:
            return ""
        margin = "" if self.tricks is None else contract.margin(self.tricks)
        return f"{contract.level}{contract.strain.letter[0]}{declarer.letter}{contract.risk.mark.lower()}{margin}"

    @property
    def calls(self) -> list[Call]:
        """The calls of its auction, if it has one."""
        return list(filter(None, self.game.auction.calls)) if self.game.auction else []

    @property
    def ending(self) -> str:
        """The leader and the trumps of an end position, as in `sh`. Empty for any other game."""
        game = self.game
        if game.trump and game.play and game.play.first:
            return (game.play.first.letter + game.trump.letter[0]).lower()
        return ""

    @property
    def needs_list(self) -> bool:
        """Whether the calls do not give the contract, so that only a list of results can."""
        game = self.game
        reached = contract_reached(self.calls, game.dealer or Seat.NORTH)
        return bool(self.result and game.contract and reached != Listed(game.contract, game.declarer))


def as_value(text: str, left_out: LeftOut) -> str:
    """Text that can stand as a field's value. What had to be changed is noted in `left_out`."""
    if "|" in text:
        left_out.add("bars in text, which become /")
    if "[" in text:
        text = text.replace("\n", " ")  # a line of its own with a tag would make the file look like PBN
    return text.replace("|", "/").replace("\r", "")


def _as_prose(text: str, left_out: LeftOut) -> str:
    return as_value(_PBN_SUIT.sub(r"!\1", text), left_out)


def as_item(text: str, left_out: LeftOut) -> str:
    """Text that can stand in a list with commas, such as a name. What had to be changed is noted in `left_out`."""
    if "," in text:
        left_out.add("commas in names")
    return " ".join(as_value(text, left_out).replace(",", " ").split())


def names_of(game: Game, left_out: LeftOut) -> str:
    """The players' names as `pn` lists them, clockwise from South."""
    return ",".join(as_item(game.player(seat) or "", left_out) for seat in FROM_SOUTH)


def fields_of(record: Record, left_out: LeftOut) -> Iterator[tuple[str, str]]:
    """The key and value of each field of a board, from its deal on."""
    return _RecordFields(record, left_out).fields()


def lay_out(record: Record, left_out: LeftOut) -> str:
    """The fields of a board from its deal on."""
    return "".join(f"{key}|{value}|" for key, value in fields_of(record, left_out))


class _RecordFields:
    def __init__(self, record: Record, left_out: LeftOut) -> None:
        self._record, self._left_out = record, left_out
        self._remarks: dict[Place | str, list[str]] = defaultdict(list)
        """By what they follow: a move, or the whole "Deal", "Auction" or "Play". Those under "lead" precede it."""
        game = record.game
        moves = {Place("Play", index) for index in record.order}
        moves.update(Place("Auction", index) for index in range(len(game.auction.calls) if game.auction else 0))
        for text, place, style, _ in game.comments:
            if style == "%":
                if not _FILE_HEADER.match(text):
                    left_out.add("% lines")
            elif place in moves:
                self._remarks[place].append(text)
            elif place.tag in ("Auction", "Play") and place.item is not None:
                self._remarks[place.tag].append(text)
            elif place == GAME_END:
                self._remarks["Play"].append(text)
            elif place.tag == "Play":
                self._remarks["lead"].append(text)
            else:
                self._remarks["Deal"].append(text)
        if _has_spare_note(game.auction) or _has_spare_note(game.play):
            left_out.add("notes that no call or card refers to")

    def fields(self) -> Iterator[tuple[str, str]]:
        game, tricks = self._record.game, self._record.tricks
        yield "md", self._dealer() + ",".join(_hand(game.deal[seat] if game.deal else None) for seat in FROM_SOUTH)
        yield "rh", ""
        heading = "Board " + as_item(game.board or "?", self._left_out)
        if game.board and label_in(heading) != game.board:
            self._left_out.add("board labels that stay only as headings", game.board)
        yield "ah", heading
        if game.vulnerable:
            yield "sv", _LETTERS[game.vulnerable]
        elif "Vulnerable" in game.unreadable:
            yield "sv", "?"
        if self._record.ending:
            yield "dt", "P" + self._record.ending.upper()
        yield from self._said("Deal")
        if game.auction and game.auction.calls:
            yield from self._calls(game.auction)
        yield from self._said("Auction", "lead")
        if game.play and self._record.order:
            yield "pg", ""
            yield from self._cards(game.play)
        # After the last card, a claim is written only where the record would otherwise lose its own figure.
        if tricks is not None and (len(self._record.order) < len(PACK) or self._record.has_errors):
            yield "mc", str(tricks)
        yield from self._said("Play")
        yield "pg", ""

    def _dealer(self) -> str:
        """Other programs take the first character of a deal for its dealer, whatever it is."""
        dealer = self._record.game.dealer
        if dealer is None and self._record.calls and self._record.has_errors:
            return "0"  # with a dealer, the calls would give a declarer that nobody knows
        if dealer is None:
            self._left_out.add("that the dealer is unknown (North is shown)")
        return str(FROM_SOUTH.index(dealer or Seat.NORTH) + 1)

    def _calls(self, auction: RecordedAuction) -> Iterator[tuple[str, str]]:
        for index, call in enumerate(filter(None, auction.calls)):
            note = "; ".join(self._notes(auction, index))
            word, explanation = _WORDS.get(call, call.text[:2]), note
            if note == ALERT or note.startswith(f"{ALERT}: "):
                word += "!"
                explanation = note.removeprefix(ALERT).removeprefix(": ")
            yield "mb", word
            if explanation:
                yield "an", _as_prose(explanation, self._left_out)
            yield from self._said(Place("Auction", index))

    def _cards(self, play: RecordedPlay) -> Iterator[tuple[str, str]]:
        for count, index in enumerate(self._record.order, 1):
            yield "pc", str(play.cards[index])
            if notes := self._notes(play, index):
                self._left_out.add("notes on cards, which become comments")
                self._remarks[Place("Play", index)][:0] = notes
            yield from self._said(Place("Play", index))
            if count % 4 == 0 and count < len(self._record.order):
                yield "pg", ""

    def _notes(self, section: RecordedAuction | RecordedPlay, index: int) -> list[str]:
        annotation = section.annotations.get(index)
        if annotation is None:
            return []
        if annotation.glyphs:
            self._left_out.add("marks such as ! and ?")
        return [section.notes[number] for number in annotation.notes if number in section.notes]

    def _said(self, *places: Place | str) -> Iterator[tuple[str, str]]:
        return (("nt", _as_prose(text, self._left_out)) for place in places for text in self._remarks.get(place, ()))


def _has_spare_note(section: RecordedAuction | RecordedPlay | None) -> bool:
    if section is None or not section.notes:
        return False
    return bool(section.notes.keys() - {number for each in section.annotations.values() for number in each.notes})


def _hand(hand: Hand | None) -> str:
    return "".join(suit.letter + hand.holding(suit) for suit in SUITS) if hand else ""
