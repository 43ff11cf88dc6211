"""The parser that `grammar/lin.lark` defines, and the values that it reads."""

from __future__ import annotations

import re
from functools import cache, partial
from typing import NamedTuple, cast

from lark import Lark, Token, UnexpectedInput

from pbntools.engine.calls import Strain
from pbntools.engine.contract import PASSED_OUT, FinalContract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.formats.grammars import load_grammar
from pbntools.formats.memo import Memo
from pbntools.scoring.notation import read_result

FROM_SOUTH = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
"""The order of hands and names, and of the dealer's digit."""
VULNERABLE = {"o": Vulnerability.NONE, "n": Vulnerability.NS, "e": Vulnerability.EW, "b": Vulnerability.ALL}
SCORING = {"I": "IMP", "P": "MP", "B": "BAM"}

_STARTS = ("fields", "start_of_board", "deal", "whole_deal", "vulnerable", "calls", "cards", "claim", "passed_out")
_SIDES = dict(zip(("NOBODY", "NORTH_SOUTH", "EAST_WEST", "BOTH"), VULNERABLE.values(), strict=True))


class Listed(NamedTuple):
    """A result in a match's list."""

    contract: FinalContract
    declarer: Seat | None = None
    tricks: int | None = None


class Ending(NamedTuple):
    """How the play starts: in an end position, this is all that is known of the contract."""

    leader: Seat
    strain: Strain


@cache
def _parser() -> Lark:
    return load_grammar("lin", _STARTS)


def parse(start: str, text: str) -> list[Token] | None:
    """The tokens of a text under one of the grammar's rules, or None if it does not match."""
    try:
        return cast(list[Token], _parser().parse(text, start).children)
    except UnexpectedInput:
        return None


@cache
def terminal(name: str) -> re.Pattern[str]:
    """The regular expression for one of the grammar's terminals."""
    return re.compile(_parser().get_terminal(name).pattern.to_regexp())


def _by_kind(start: str, text: str) -> dict[str, str]:
    return {token.type: str(token) for token in parse(start, text) or ()}


def _vulnerable(text: str) -> Vulnerability | None:
    tokens = parse("vulnerable", text)
    return _SIDES[tokens[0].type] if tokens else None


def _listed(text: str) -> Listed | None:
    written = read_result(terminal("SPACE").sub(" ", text))
    if written is None:
        return Listed(PASSED_OUT) if parse("passed_out", text) else None
    # LIN always counts from the contract, so a bare number is not known to be a total.
    if written.declarer is None or written.total is not None:
        return None
    if written.tricks is not None and not 0 <= written.tricks <= HAND_SIZE:
        return None
    return Listed(written.contract, written.declarer, written.tricks)


CALLS = Memo(partial(parse, "calls"))
CARDS = Memo(partial(parse, "cards"))
CLAIM = Memo(partial(parse, "claim"))
_START_OF_BOARD = Memo(partial(_by_kind, "start_of_board"))
VULNERABILITY = Memo(_vulnerable)
LISTED = Memo(_listed)


def start_of_board(value: str) -> dict[str, str]:
    """The ROOM, NUMBER and LABEL in the value of `qx`, as far as it has them."""
    return _START_OF_BOARD[value.replace("\n", "")]


def names_table(value: str) -> bool:
    """Whether the value of `qx` is a room and a board, as in `o7`, and not just a name for a page."""
    start = start_of_board(value)
    return "ROOM" in start and "NUMBER" in start
