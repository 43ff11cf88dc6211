"""Reads the value of each kind of tag. Each reader is a Memo: `CONTRACT["3N"]` is a ReadValue, or None."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

from lark import Token

from pbntools.engine.calls import Bid, Call, Strain
from pbntools.engine.contract import CONTRACTS, PASSED_OUT, FinalContract, Risk
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import is_loose, parse_groups, parse_value
from pbntools.records.values import Figures, RubberColumn, RubberHistory, RubberScore, StatedTricks

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")
_SIDES = {"LOOSE_NS": Token("SIDE", "NS"), "LOOSE_EW": Token("SIDE", "EW")}
"""The standard's word for a side that is named in another way."""


class ReadValue(NamedTuple, Generic[T_co]):
    """What the text of a tag or a cell means, and how it should have been spelled."""

    value: T_co
    standard: str
    """The value as the export format spells it."""
    loose: bool
    """Whether the text departs from the import format."""


def reader(
    start: str, build: Callable[[list[Token]], tuple[T, str] | None], *, spaces: bool = False
) -> Memo[str, ReadValue[T] | None]:
    """A reader for one of the grammar's rules. `build` gives the value and its spelling, or None.

    With `spaces`, the standard allows any spacing between the value's tokens.
    """

    def read(text: str) -> ReadValue[T] | None:
        tokens = parse_value(start, " ".join(text.split()))
        if not tokens or (built := build([_SIDES.get(token.type, token) for token in tokens])) is None:
            return None
        spare_spaces = not spaces and text.split() != [text]
        return ReadValue(*built, loose=is_loose(tokens) or spare_spaces)

    return Memo(read)


def seat_named(token: Token) -> Seat:
    """The seat that a letter stands for, or a word in any of the grammar's languages."""
    if token.type.startswith("LOOSE_"):
        return Seat[token.type.removeprefix("LOOSE_")]
    return Seat.parse(token[0])


def doubt_about_seat(text: str) -> str | None:
    """The words for a seat's letter that has two meanings; None for any other text."""
    if text.strip().upper() == "O":
        return '"O", which is East in German and Dutch but West in French and Spanish: write E or W'
    return None


def _seat(tokens: list[Token]) -> tuple[Seat, str]:
    seat = seat_named(tokens[-1])
    return seat, seat.letter


def _declarer(tokens: list[Token]) -> tuple[tuple[Seat, bool], str]:
    seat, swapped = seat_named(tokens[-1]), len(tokens) > 1
    if swapped:
        return (seat, True), f"^{seat.letter}"
    return (seat, False), seat.letter


def _vulnerable(tokens: list[Token]) -> tuple[Vulnerability, str]:
    who = tokens[0].type.removeprefix("LOOSE_")
    if who == "SIDE":
        who = tokens[0].upper()
    value = Vulnerability.of(ns=who in ("NS", "EVERYBODY"), ew=who in ("EW", "EVERYBODY"))
    return value, value.value


def _bid(level: str, strain: str) -> Bid:
    bid = Call.parse(level + strain)
    assert isinstance(bid, Bid)
    return bid


def _strain(tokens: list[Token]) -> tuple[Strain, str]:
    strain = _bid("1", tokens[0]).strain
    return strain, strain.letter


def _contract(tokens: list[Token]) -> tuple[FinalContract | Strain, str]:
    if tokens[0].type == "STRAIN":
        return _strain(tokens)
    if tokens[0].type != "LEVEL":
        return PASSED_OUT, "Pass"
    risk = Risk.UNDOUBLED
    for mark in tokens[2:]:
        risk = Risk.REDOUBLED if mark.type == "LOOSE_REDOUBLED" or mark.upper() == "XX" else Risk.DOUBLED
    contract = CONTRACTS[_bid(tokens[0], tokens[1]), risk]
    return contract, str(contract)


def _by_side(tokens: list[Token], width: int) -> dict[str, list[Token]] | None:
    """Splits `NS a EW b` by side, where each side has `width` tokens. With no side, they are declarer's."""
    if tokens[0].type != "SIDE":
        return {"declarer": tokens}
    sides = {tokens[at].lower(): tokens[at + 1 : at + 1 + width] for at in range(0, len(tokens), width + 1)}
    return sides if len(sides) * (width + 1) == len(tokens) else None


def _spelled(tokens: list[Token]) -> str:
    return " ".join(token.upper().removeprefix("+") for token in tokens)


def _result(tokens: list[Token]) -> tuple[StatedTricks, str] | None:
    if tokens[0].type == "LOOSE_MARGIN":
        margin = 0 if tokens[0] == "=" else int(tokens[0].replace("−", "-"))
        return StatedTricks(margin=margin), str(tokens[0])
    agreed = tokens[0].type == "CARET"
    caret = ""
    if agreed:
        caret, tokens = "^", tokens[1:]
    sides = _by_side(tokens, 1)
    if sides is None:
        return None
    tricks = {side: int(number) for side, (number,) in sides.items()}
    stated = StatedTricks(tricks.get("declarer"), tricks.get("ns"), tricks.get("ew"), agreed=agreed)
    return stated, caret + _spelled(tokens)


def _figures(allowed: Callable[[Figures], bool]) -> Memo[str, ReadValue[Figures] | None]:
    def build(tokens: list[Token]) -> tuple[Figures, str] | None:
        sides = _by_side(tokens, 1)
        if sides is None:
            return None
        figures = Figures(**{side: Decimal(str(number)) for side, (number,) in sides.items()})
        return (figures, _spelled(tokens)) if allowed(figures) else None

    return reader("figures", build, spaces=True)


def _whole(figures: Figures) -> bool:
    return all(number is None or number % 1 == 0 for number in figures)


def _rubber_score(tokens: list[Token]) -> tuple[RubberScore, str] | None:
    sides = _by_side(tokens, 2)
    if sides is None:
        return None
    score = RubberScore(**{side: (int(above), int(below)) for side, (above, below) in sides.items()})
    spelled = (f"{side.upper()} {above}/{below}" for side, (above, below) in sides.items())
    return score, " ".join(spelled).removeprefix("DECLARER ")


def _rubber_history(text: str) -> ReadValue[RubberHistory] | None:
    columns = {
        side.lower(): RubberColumn(int(earlier), int(above), tuple(map(int, below)))
        for side, earlier, above, *below in parse_groups("rubber_history", text)
    }
    if len(columns) != 2 or len(columns["ns"].below) != len(columns["ew"].below):
        return None
    return ReadValue(RubberHistory(**columns), text, False)


SEAT = reader("seat", _seat)
DECLARER = reader("declarer", _declarer)
VULNERABLE = reader("vulnerable", _vulnerable)
STRAIN = reader("strain", _strain)
CONTRACT = reader("contract", _contract)
RESULT = reader("result", _result, spaces=True)
FIGURES = _figures(lambda figures: True)
POINTS = _figures(_whole)
POINTS_BY_SIDE = _figures(lambda figures: _whole(figures) and figures.declarer is None)
PERCENTAGES = _figures(lambda figures: all(number is None or 0 <= number <= 100 for number in figures))
RUBBER_SCORE = reader("rubber_score", _rubber_score, spaces=True)
RUBBER_HISTORY = Memo(_rubber_history)
COUNT = reader("count", lambda tokens: (int(tokens[0]), str(tokens[0])))
BOARD = reader("count", lambda tokens: (int(tokens[0]), str(tokens[0])) if int(tokens[0]) else None)
HIDDEN = reader("hidden", lambda tokens: (frozenset(map(Seat.parse, tokens)), "".join(tokens).upper()))
ROOM = reader("room", lambda tokens: (tokens[0].title(), tokens[0].title()))
YES_OR_NO = reader("yes_or_no", lambda tokens: (tokens[0].lower() == "yes", tokens[0].title()))
ROUND = reader("round", lambda tokens: (tuple(tokens[0].split(".")), str(tokens[0])))
TIME_CONTROL = reader("time_control", lambda tokens: (tuple(map(int, tokens)), "/".join(tokens)), spaces=True)
