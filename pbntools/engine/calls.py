"""Strains, and the 38 calls. Each call exists once, so calls compare by identity."""

from __future__ import annotations

from enum import Enum
from typing import NoReturn

from pbntools.engine.cards import SUIT_LETTERS, Suit


class Strain(Enum):
    """What a bid names: a trump suit or notrump. Iteration runs from the lowest up."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NOTRUMP = "NT"

    __hash__ = object.__hash__  # Enum's own is written in Python, and this is a key for every score

    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.trump = None if letter == "NT" else Suit(letter)
        self.symbol = self.trump.symbol if self.trump else letter

    def __str__(self) -> str:
        return self.name.lower()


class Call:
    """A pass, a double, a redouble or a Bid. `str` gives `Pass`, `X`, `XX` or `4S`."""

    __slots__ = ("symbol", "text")
    text: str
    symbol: str

    @classmethod
    def parse(cls, text: str) -> Call:
        """The call written `Pass`, `X`, `XX`, `3NT` or `4♠`, or in a common short form: `P`, `DBL`, `3N`."""
        word = "".join(text.upper().translate(SUIT_LETTERS).split())
        call = CALLS.get(word) or _SHORT_FORMS.get(word)
        if call is None:
            raise ValueError(f"{text!r} is not a call: write Pass, X, XX or a bid from 1C to 7NT")
        return call

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a call cannot be changed")

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Call.parse, (self.text,)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Call.parse({self.text!r})"


class Bid(Call):
    """An offer to take six tricks plus `level` in a strain. A greater `height` outranks a lesser."""

    __slots__ = ("height", "level", "strain")
    level: int
    strain: Strain
    height: int

    def __new__(cls, level: int, strain: Strain) -> Bid:
        if not 1 <= level <= 7:
            raise ValueError(f"a bid's level runs from 1 to 7, not {level}")
        return BIDS[(level - 1) * len(STRAINS) + STRAINS.index(strain)]


def _fill(call: Call, **fields: object) -> Call:
    for name, value in fields.items():
        object.__setattr__(call, name, value)
    return call


def _make_bid(height: int) -> Bid:
    level, strain = height // len(STRAINS) + 1, STRAINS[height % len(STRAINS)]
    bid = object.__new__(Bid)
    _fill(bid, text=f"{level}{strain.letter}", symbol=f"{level}{strain.symbol}")
    _fill(bid, level=level, strain=strain, height=height)
    return bid


STRAINS = tuple(Strain)
PASS, DOUBLE, REDOUBLE = (_fill(Call(), text=text, symbol=text) for text in ("Pass", "X", "XX"))
BIDS = tuple(_make_bid(height) for height in range(7 * len(STRAINS)))
CALLS: dict[str, Call] = {call.text.upper(): call for call in (PASS, DOUBLE, REDOUBLE, *BIDS)}

_SHORT_FORMS: dict[str, Call] = {
    **dict.fromkeys(("P", "PAS", "NB"), PASS),
    **dict.fromkeys(("D", "DB", "DBL", "DBLE", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("R", "RD", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
    **{f"{bid.level}{word}": bid for bid in BIDS if bid.strain is Strain.NOTRUMP for word in ("N", "SA")},
}
