"""The words in which the system's rules are written: `hcp(15, 17) & BALANCED`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, reduce
from operator import and_

from pbntools.bidding.hands import measures
from pbntools.bidding.hands.measures import UNLIMITED, Measure, of_shape
from pbntools.bidding.hands.needs import Anything, Between, Need
from pbntools.bidding.strains import DOWNWARD, HEARTS, SPADES
from pbntools.engine.calls import Strain

ANY_HAND: Need = Anything()


@cache
def count(measure: Measure, least: int, most: int = UNLIMITED) -> Need:
    """A range of any measure."""
    return Between(measure, least, most)


def hcp(least: int, most: int = UNLIMITED) -> Need:
    """High-card points."""
    return count(measures.HCP, least, most)


def points(least: int, most: int = UNLIMITED) -> Need:
    """High-card points, and one for each card over four in a suit."""
    return count(measures.POINTS, least, most)


@cache
def sound(least: int) -> Need:
    """Points, of which one at most is for length."""
    return (hcp(least - 1) & points(least)).called(f"{least}+ points ({least - 1}+ HCP)")


def points_for(strain: Strain, least: int, most: int = UNLIMITED) -> Need:
    """What the hand is worth when played in a strain."""
    return count(measures.POINTS_IN[strain], least, most)


def cards(suit: Strain, least: int, most: int = UNLIMITED) -> Need:
    """A suit's length."""
    return count(measures.LENGTH[suit], least, most)


def all_of(needs: Iterable[Need]) -> Need:
    """Every one of some needs."""
    return reduce(and_, needs, ANY_HAND)


@cache
def stopper(*suits: Strain) -> Need:
    """A, Kx, Qxx or Jxxx in each suit."""
    if not suits:
        return ANY_HAND
    each = all_of(count(measures.STOPPER[suit], 1) for suit in suits)
    return each.called(" and ".join(map(str, suits)) + " stopped")


@cache
def fair(suit: Strain) -> Need:
    """Two of the top five cards."""
    return count(measures.QUALITY[suit], 2).called(f"two honours in {suit}")


@cache
def decent(suit: Strain) -> Need:
    """The ace, the king, or two lower honours."""
    return (count(measures.ACE_OR_KING[suit], 1) | fair(suit)).called(f"decent {suit}")


@cache
def good(suit: Strain) -> Need:
    """Two of the top three cards, or three of the top five."""
    return count(measures.QUALITY[suit], 3).called(f"good {suit}")


@cache
def strong(suit: Strain) -> Need:
    """Three of the top five cards with two of the top three, or better."""
    return count(measures.QUALITY[suit], 4).called(f"very good {suit}")


@cache
def _lead(suit: Strain, other: Strain) -> Measure:
    """0 if the suit is shorter than the other, 1 if they are equal, and 2 if it is longer."""
    at, other_at = DOWNWARD.index(suit), DOWNWARD.index(other)
    return of_shape(lambda hand: 1 + max(-1, min(1, hand.shape[at] - hand.shape[other_at])))


@cache
def longer(suit: Strain, other: Strain) -> Need:
    """More cards in a suit than in another."""
    if DOWNWARD.index(suit) < DOWNWARD.index(other):
        need = count(_lead(suit, other), 2)
    else:
        need = count(_lead(other, suit), 0, 0)
    return need.called(f"more {suit} than {other}")


@cache
def longest(suit: Strain, *among: Strain) -> Need:
    """No longer suit among these others; or among all, if none is named."""
    others = [other for other in among or DOWNWARD if other is not suit]
    if not others:
        return ANY_HAND
    words = {1: f"at least as many {suit} as {others[0]}", 2: "the longest suit on offer", 3: "the longest suit"}
    return all_of(~longer(other, suit) for other in others).called(words[len(others)])


_SHORTEST = of_shape(lambda hand: min(hand.shape))
_DOUBLETONS = of_shape(lambda hand: hand.shape.count(2))
FLAT = count(_SHORTEST, 3).called("4-3-3-3")
NOT_FLAT = count(_SHORTEST, 0, 2).called("not 4-3-3-3")
NO_SHORTAGE = count(_SHORTEST, 2).called("no singleton or void")
SHORTAGE = count(_SHORTEST, 0, 1).called("a singleton or void")
BALANCED = (NO_SHORTAGE & count(_DOUBLETONS, 0, 1)).called("balanced")
UNBALANCED = (~BALANCED).called("unbalanced")
A_MAJOR = (cards(SPADES, 4) | cards(HEARTS, 4)).called("a four-card major")
NO_MAJOR = (~A_MAJOR).called("no four-card major")
