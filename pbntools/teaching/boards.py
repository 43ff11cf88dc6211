"""Makes a set of boards to order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.misuse import WHOLE_NUMBER, require
from pbntools.engine.seats import SEATS, Seat, Side, Vulnerability
from pbntools.records.game import Game
from pbntools.teaching.conditions import FirstCalls, MakingContract
from pbntools.teaching.order import DealOrder


def deal_boards(
    boards: int | Iterable[int],
    *,
    seed: int | str | None = None,
    north: str | None = None,
    east: str | None = None,
    south: str | None = None,
    west: str | None = None,
    event: str | None = None,
    ns: str | None = None,
    ew: str | None = None,
    dealer: Seat | None = None,
    vulnerable: Vulnerability | None = None,
    auction: str | None = None,
    makes: str | None = None,
) -> Iterator[Game]:
    """That many boards from 1, or the boards with these numbers, with their own dealer and vulnerability unless given.

    A seat's limits are written as in `15-17 balanced`, and a side's as in `25+ 8+H`. With `auction`, such as
    `1NT Pass 2C`, the computer's auction starts that way; with `makes`, such as `4H by S`, that contract makes double
    dummy. The same arguments always give a board the same deal if there is a seed. Raises ValueError for what cannot
    be read or met.
    """
    numbers = _board_numbers(boards)
    by_seat = dict(zip(SEATS, (north, east, south, west), strict=True))
    by_side = {Side.NS: ns, Side.EW: ew}
    texts = {"north": north, "east": east, "south": south, "west": west, "ns": ns, "ew": ew}
    for name, text in (texts | {"event": event, "auction": auction, "makes": makes}).items():
        require(name, text, str | None, "a str")
    require("dealer", dealer, Seat | None, "a Seat")
    require("vulnerable", vulnerable, Vulnerability | None, "a Vulnerability")

    order = DealOrder(
        {seat: Limits.parse(text) for seat, text in by_seat.items() if text is not None},
        {side: Limits.parse_side(text) for side, text in by_side.items() if text is not None},
    )
    if makes is not None:
        order.makes = MakingContract.parse(makes)
    if auction is not None:
        order.auction = FirstCalls.parse(auction)
    else:
        order.dealing(Seat.NORTH, Vulnerability.NONE)  # so that limits which clash are refused at the call

    asked = {"seed": seed, **{str(who): text for who, text in (*by_seat.items(), *by_side.items())}}
    asked |= {"auction": auction, "makes": makes}
    tags = {"Generator": "; ".join(["pbntools", *(f"{what} {how}" for what, how in asked.items() if how is not None)])}
    if event:
        tags["Event"] = event

    def games() -> Iterator[Game]:
        for position, number in enumerate(numbers, 1):
            marks = dealer or board_dealer(number), vulnerable or board_vulnerability(number)
            deal = order.deal(*marks, Chance(None if seed is None else f"{number}:{seed}"))
            yield Game(
                tags=dict(tags), board=str(number), dealer=marks[0], vulnerable=marks[1], deal=deal, number=position
            )

    return games()


def _board_numbers(boards: int | Iterable[int]) -> Iterable[int]:
    if isinstance(boards, str | bytes) or not isinstance(boards, int | Iterable):
        raise TypeError(f"boards must be a count or some board numbers, not {type(boards).__name__}")
    if isinstance(boards, int):
        return range(1, boards + 1)
    if isinstance(boards, list | tuple | set):
        for number in boards:
            require("each board's number", number, WHOLE_NUMBER, "a whole number")
    return boards
