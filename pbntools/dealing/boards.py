"""Makes a set of boards: draws from the narrowest set of deals that it can, until one meets every limit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from pbntools.dealing.draws import Draw, SeatFirst, Shuffle, by_points, by_shapes
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.misuse import WHOLE_NUMBER, require
from pbntools.engine.seats import SEATS, Seat
from pbntools.records.game import Game

MOST_TRIES = 100_000
"""For the first board. Once one deal is found, the limits are known to be possible."""


def deal_boards(
    boards: int | Iterable[int],
    *,
    seed: int | str | None = None,
    north: str | None = None,
    east: str | None = None,
    south: str | None = None,
    west: str | None = None,
    event: str | None = None,
) -> Iterator[Game]:
    """That many boards from 1, or the boards with these numbers, each with its dealer and vulnerability.

    A seat's limits are written as in `15-17 balanced`. The same seed, limits and board number always give
    the same deal. Raises ValueError for limits that cannot be read or met.
    """
    if isinstance(boards, str | bytes) or not isinstance(boards, int | Iterable):
        raise TypeError(f"boards must be a count or some board numbers, not {type(boards).__name__}")
    if isinstance(boards, list | tuple | set):
        for number in boards:
            require("each board's number", number, WHOLE_NUMBER, "a whole number")
    for name, text in {"north": north, "east": east, "south": south, "west": west, "event": event}.items():
        require(name, text, str | None, "a str")
    texts = zip(SEATS, (north, east, south, west), strict=True)
    limits = {seat: Limits.parse(text) for seat, text in texts if text is not None}
    story = ["pbntools"]
    if seed is not None:
        story.append(f"seed {seed}")
    story += (f"{seat} {limit.text}" for seat, limit in limits.items())
    tags = {"Generator": "; ".join(story)}
    if event:
        tags["Event"] = event
    return _boards(range(1, boards + 1) if isinstance(boards, int) else boards, Dealing(limits), seed, tags)


def _boards(numbers: Iterable[int], dealing: Dealing, seed: int | str | None, tags: dict[str, str]) -> Iterator[Game]:
    for position, number in enumerate(numbers, 1):
        yield Game(
            tags=dict(tags),
            board=str(number),
            dealer=board_dealer(number),
            vulnerable=board_vulnerability(number),
            deal=dealing.deal(Chance(None if seed is None else f"{number}:{seed}")),
            number=position,
        )


class Dealing:
    """Deals within limits. Raises ValueError where they cannot be met together."""

    def __init__(self, limits: Mapping[Seat, Limits]) -> None:
        self._limits = limits
        self._possible = False
        self._draw = _narrowest(limits)

    def deal(self, chance: Chance) -> Deal:
        """One deal that meets every limit. Raises ValueError if the first is not found in MOST_TRIES."""
        tries = count() if self._possible else range(MOST_TRIES)
        for _ in tries:
            hands = {}
            for seat, bits in self._draw.hands(chance):
                hands[seat] = hand = Hand(bits)
                if seat in self._limits and hand not in self._limits[seat]:
                    break
            else:
                self._possible = True
                return Deal(tuple(hands[seat] for seat in SEATS))
        raise ValueError(
            f"no deal met the limits in {MOST_TRIES:,} tries: together they are impossible, or too rare. Loosen one."
        )


def _narrowest(limits: Mapping[Seat, Limits]) -> Draw:
    """The draw with the fewest deals for its cost: each holds every deal that fits, so that one wastes least."""
    if not limits:
        return Shuffle()
    seats = sorted(limits, key=lambda seat: (SeatFirst([seat], limits[seat]).deals, seat))
    seats += (seat for seat in SEATS if seat not in limits)
    best: Draw = SeatFirst(seats, limits[seats[0]])
    if len(limits) == 1:
        return best
    best_cost = best.deals
    for build, trouble in ((by_points, "share the 40 points"), (by_shapes, "share the 13 cards of each suit")):
        draw = build(limits, seats)
        if not draw.deals:
            raise ValueError(f"the limits cannot be met together: the hands cannot {trouble} in that way")
        # A try by piles takes about three times as long.
        if 3 * draw.deals < best_cost:
            best, best_cost = draw, 3 * draw.deals
    return best
