import pytest

import pbntools as pbn
from pbntools.dealing.limits import Limits

HAND = pbn.parse_deal("N:AKJ52.K73.Q84.K9 - - -")[pbn.Seat.NORTH]  # 16 points, 5=3=3=2


@pytest.mark.parametrize(
    "text",
    [
        *("16", "15-17", "16+", "0-16", "15–17 HCP", "16 points", "balanced", "semi-balanced", "15-17, Balanced"),
        *("5S", "5+s", "4-5♠", "5+ spades and 0-2 clubs", "5332", "2-3-3-5", "5=3=3=2", "x=3=x=2", "53xx"),
        *("5+H/5+S", "5+H / 5+S 12+", "4432/5332", "20+ or 5+S 10-16"),
    ],
)
def test_limits_that_the_hand_meets(text):
    assert HAND in Limits.parse(text)


@pytest.mark.parametrize(
    "text",
    ["15", "17+", "unbalanced", "6+S", "4S", "4432", "3=5=3=2", "5-5-x-x", "5+H/5+S 17+", "20+ 5S or 5+H", "6-7"],
)
def test_limits_that_the_hand_misses(text):
    assert HAND not in Limits.parse(text)


def test_a_hidden_or_short_hand_meets_no_limits():
    assert None not in Limits.parse("0+")
    assert pbn.parse_deal("N:AK.Q.. - - -")[pbn.Seat.NORTH] not in Limits.parse("0+")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a limit is missing"),
        ("12 or", "a limit is missing"),
        ("strong", "'strong' is not a limit"),
        ("__import__('os')", "is not a limit"),
        ("17-15", "runs backwards"),
        ("7-6", "write 7-6-x-x"),
        ("5-5", "write 5-5-x-x"),
        ("5333", "has 14 cards"),
        ("38+", "no hand meets"),
        ("7+S 7+H", "no hand meets"),
        ("balanced 6S", "no hand meets"),
        ("13S 11+", "no hand meets"),
        ("10S 0", "no hand meets"),
    ],
)
def test_bad_limits_are_explained(text, message):
    with pytest.raises(ValueError, match=message):
        Limits.parse(text)
