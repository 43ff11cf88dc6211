"""Reads the usual `md` at speed: a dealer, and three or four hands that make a whole deal."""

from __future__ import annotations

from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import FROM_SOUTH, terminal
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.values.deal import plain_deal

_LONGEST = 80
_RANKS = "AKQJT98765432"
_AS_HOLDINGS = str.maketrans("HDC,", "....", "S")
_HIGHEST_FIRST = Memo[str, str](lambda ranks: "".join(sorted(ranks, key=_RANKS.index)))


class WholeDeal(NamedTuple):
    """A deal with nothing wrong or missing."""

    dealer: Seat
    deal: Deal
    hands: tuple[str, ...]
    """Clockwise from South, as PBN writes them."""
    tag: str


def whole_deal(value: str) -> WholeDeal | None:
    """The deal in the value of an `md` field. None if it is in any way unusual, and so needs the grammar's rule."""
    return _read(value) if len(value) <= _LONGEST else None


@lru_cache(maxsize=32)  # the other room has the same deal
def _read(value: str) -> WholeDeal | None:
    if not terminal("WHOLE_DEAL").fullmatch(value):
        return None
    holdings = list(map(_HIGHEST_FIRST.__getitem__, value[1:].rstrip(",").translate(_AS_HOLDINGS).split(".")))
    if len(holdings) < 16:
        dealt = ["".join(holdings[suit::4]) for suit in range(4)]
        holdings += ["".join(filterfalse(ranks.__contains__, _RANKS)) for ranks in dealt]
    hands = tuple([".".join(holdings[at : at + 4]) for at in (0, 4, 8, 12)])
    first = int(value[0]) - 1
    dealer = FROM_SOUTH[first]
    tag = f"{dealer.letter}:" + " ".join(hands[first:] + hands[:first])
    deal = plain_deal(tag)
    return WholeDeal(dealer, deal, hands, tag) if deal and deal.is_complete else None
