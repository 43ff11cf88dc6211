from itertools import combinations
from math import comb

import pytest

from pbntools.dealing.hand_counts import HANDS, hands_by_points, nth_hand, pattern_chances, point_chances
from pbntools.engine.hand import Hand

# The percentages of the standard tables of bridge probabilities.
POINTS = {0: 0.3639, 1: 0.7884, 5: 5.1862, 9: 9.3562, 10: 9.4051, 12: 8.0269, 15: 4.4237, 20: 0.6435, 25: 0.0264}
PATTERNS = {
    (4, 4, 3, 2): 21.5512,
    (5, 3, 3, 2): 15.5168,
    (5, 4, 3, 1): 12.9307,
    (5, 4, 2, 2): 10.5797,
    (4, 3, 3, 3): 10.5361,
    (6, 3, 2, 2): 5.6425,
    (4, 4, 4, 1): 2.9932,
    (7, 6, 0, 0): 0.0056,
}


def test_points_have_their_published_frequencies():
    chances = point_chances()
    assert {points: round(100 * float(chances[points]), 4) for points in POINTS} == POINTS
    assert sum(chances.values()) == 1
    assert sum(points * chance for points, chance in chances.items()) == 10


def test_the_extremes_are_counted_exactly():
    assert HANDS == 635_013_559_600
    assert point_chances()[0] * HANDS == comb(36, 13)
    assert point_chances()[37] * HANDS == 4
    assert pattern_chances()[13, 0, 0, 0] * HANDS == 4


def test_patterns_have_their_published_frequencies():
    chances = pattern_chances()
    assert {pattern: round(100 * float(chances[pattern]), 4) for pattern in PATTERNS} == PATTERNS
    assert len(chances) == 39
    assert sum(chances.values()) == 1
    assert list(chances)[:5] == list(PATTERNS)[:5]


@pytest.mark.parametrize("points", [3, 9, 10, 14])
def test_each_hand_of_a_kind_has_one_number(points):
    def holdings(length, shift):
        return [sum(1 << shift + rank for rank in ranks) for ranks in combinations(range(13), length)]

    every = [hearts | clubs for hearts in holdings(11, 26) for clubs in holdings(2, 0)]
    shape = (0, 11, 0, 2)
    numbered = [nth_hand(shape, points, number) for number in range(hands_by_points(shape)[points])]
    assert sorted(numbered) == sorted(bits for bits in every if Hand(bits).hcp == points)
    assert numbered
