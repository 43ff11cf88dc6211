import pytest

from pbntools import Card, Seat, parse_deal
from tests.support.records import HANDS


@pytest.mark.parametrize(
    ("text", "hcp", "length_points", "shape", "balanced"),
    [
        ("AQ52.K83.Q74.J62", 12, 0, (4, 3, 3, 3), True),
        ("KJ963.A72.A5.KQ4", 17, 1, (5, 3, 2, 3), True),
        ("KJ963.A742.A5.K4", 15, 1, (5, 4, 2, 2), False),
        ("AKQJ.AKQJ.AKQJ.A", 34, 0, (4, 4, 4, 1), False),
        (".T98765.T987654.", 0, 5, (0, 6, 7, 0), False),
        ("Axxxx.Kx.Qxx.xxx", 9, 1, (5, 2, 3, 3), True),
    ],
)
def test_hand_evaluation(text, hcp, length_points, shape, balanced):
    hand = parse_deal(f"S:{text} - - -")[Seat.SOUTH]
    assert (hand.hcp, hand.length_points, hand.shape, hand.balanced) == (hcp, length_points, shape, balanced)
    assert (len(hand), str(hand)) == (13, text)


def test_a_hand_lists_its_cards_from_the_top():
    hand = parse_deal("N:25QA.K83.Q74.J62 - - -")[Seat.NORTH]
    assert [str(card) for card in hand.spades] == ["SA", "SQ", "S5", "S2"]
    assert Card.parse("CJ") in hand
    assert Card.parse("CA") not in hand


def test_a_hidden_hand_is_none_and_three_hands_settle_the_fourth():
    deal = parse_deal(f"N:{HANDS.rsplit(' ', 1)[0]} -")
    assert deal[Seat.WEST] is None
    assert not deal.is_complete
    assert deal.completed() == parse_deal(f"N:{HANDS}")


def test_rotation_moves_each_hand_clockwise():
    assert parse_deal(f"N:{HANDS}").rotated(1) == parse_deal(f"E:{HANDS}")


def test_endings_and_impossible_deals():
    ending = parse_deal("N:A.2.. K.3.. Q.4.. J.5..")
    assert (ending.is_ending, ending.is_playable, ending.size) == (True, True, 2)
    twice = parse_deal(f"N:{HANDS.replace('AQ52', 'AQ53')}")
    assert (twice.duplicates(), list(twice.missing())) == ([Card.parse("S3")], [Card.parse("S2")])
    assert not twice.is_playable
