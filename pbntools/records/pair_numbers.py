"""A pair's number and its direction, in the ways that people write them."""

from __future__ import annotations

import re

from pbntools.engine.seats import Side

_WITH_SIDE = re.compile(r"(?P<before>ns|ew)?(?P<number>.*[0-9])(?P<after>ns|ew)?")
_EAST = re.compile(r"e|w|ew|eo|ow|ov|øv|öv|av|we|east|west|eastwest")
_NORTH = re.compile(r"n|s|ns|nz|north|south|northsouth")


def number_and_side(text: str) -> tuple[str, str]:
    """`03 N/S` and `NS3` are both `3` and `NS`. The side is empty where the text gives none."""
    plain = re.sub(r"[\W_]", "", text.casefold())
    found = _WITH_SIDE.fullmatch(plain)
    if found and (side := found["before"] or found["after"]):
        return found["number"].lstrip("0"), side.upper()
    return "".join(text.casefold().split()).lstrip("0"), ""


def side_named(text: str) -> Side | None:
    """The direction in a text such as `N/S`, `East-West` or `E`; None if it is none."""
    plain = re.sub(r"[\W_]", "", text.casefold())
    if _NORTH.fullmatch(plain):
        return Side.NS
    return Side.EW if _EAST.fullmatch(plain) else None
