"""The totals of tricks that declarer can still reach where a recorded play stops, or has gaps."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from pbntools.checks.auction import has_irregularity
from pbntools.checks.walk import Walk
from pbntools.engine.cards import Card
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat, Side
from pbntools.records.sections import RecordedPlay, card_index

_MOST_TRIES = 200
"""With more ways than this to fill the gaps, only the cards before the first of them count."""


def reachable(walk: Walk, play: Play | None, declarer: Seat | None, tricks: int) -> range:
    """The totals that declarer can reach after the recorded cards, given a Result of `tricks`; any, with no play."""
    record, first = walk.game.play, walk.first_column
    if play is None or declarer is None or record is None or first is None:
        return range(HAND_SIZE + 1)
    return _possible_tricks(record, play, first, declarer.side, tricks)


def _possible_tricks(record: RecordedPlay, play: Play, first: Seat, side: Side, stated: int) -> range:
    """The totals that a side can reach, narrowed by the cards after a gap if those rule out the stated total."""
    possible, count = play.possible_tricks(side), len(play.cards)
    if stated not in possible or len(record.cards) - record.cards.count(None) == count:
        return possible
    tricks = max(index for index, card in enumerate(record.cards) if card) // 4 + 1
    open_tricks = tricks - count // 4
    # Each trick from the gap on can move an end of the range by one, so a total further in needs no search.
    if stated in possible[open_tricks:-open_tricks] or has_irregularity(record.annotations):
        return possible
    reached: set[int] = set()
    ways = _filled(record, play, first, 4 * tricks, [])
    for way in islice(ways, _MOST_TRIES):
        if len(way.cards) == 4 * tricks:
            reached.update(way.possible_tricks(side))
        if stated in reached:
            return possible
    if not reached or next(ways, None) or min(reached) < stated < max(reached):
        return possible
    return range(min(reached), max(reached) + 1)


def _filled(record: RecordedPlay, start: Play, first: Seat, count: int, guess: list[Card]) -> Iterator[Play]:
    """Each legal way to go on towards `count` cards, as far as it agrees with the record."""
    play = Play(start.deal, start.strain, start.opening_leader, start.cards + guess)
    while len(play.cards) < count and (card := _recorded(record, play, first)) and not play.objection(card):
        play.play(card)
    yield play
    if len(play.cards) < count and not _recorded(record, play, first):
        for card in play.legal_cards():
            if card not in record.cards:
                yield from _filled(record, play, first, count, [card])


def _recorded(record: RecordedPlay, play: Play, first: Seat) -> Card | None:
    index = card_index(first, play.trick_number - 1, play.turn)
    return record.cards[index] if index < len(record.cards) else None
