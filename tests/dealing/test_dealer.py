from collections import Counter
from itertools import product
from math import comb, prod

import pytest

import pbntools as pbn
from pbntools.dealing import dealer
from pbntools.dealing.draws import Shuffle, by_points, by_shapes
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.teaching.boards import deal_boards
from tests.support.distributions import assert_follows

N, E, S, W = pbn.Seat


def deals(count, **options):
    return [game.deal for game in deal_boards(count, **{"seed": 1, **options})]


def two_hands(piles, first, second):
    """In how many ways two hands can take these numbers of cards from each pile."""
    return prod(comb(n, a) * comb(n - a, b) for n, a, b in zip(piles, first, second, strict=True))


def test_boards_follow_the_cycle_of_law_2():
    games = list(deal_boards(17, seed=1))
    assert "".join(game.dealer.letter for game in games) == "NESW" * 4 + "N"
    cycle = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert " ".join(str(game.vulnerable) for game in games) == cycle
    assert all(game.deal.is_complete for game in games)


def test_a_seed_repeats_and_no_seed_does_not():
    assert deals(3) == deals(3) != deals(3, seed=2)
    assert deals(3, seed=None) != deals(3, seed=None)
    assert deals(range(3, 5)) == deals(4)[2:]


@pytest.mark.parametrize(
    ("limits", "deal"),
    [
        ({}, "N:J4.T4.KJ543.Q932 QT9632.Q65.7.KJ5 5.AJ98732.QT8.76 AK87.K.A962.AT84"),
        ({"north": "25+"}, "N:Q4.AQJ3.AK8.AKQ9 AJ875.K64.632.87 KT96.T87.5.J6542 32.952.QJT974.T3"),
        ({"north": "25+", "south": "12+"}, "N:K3.AKQ.A72.AKQJ4 82.J84.J43.T8762 AQJT75.75.KQ986. 964.T9632.T5.953"),
        ({"north": "7S 6H", "south": "7D 6C"}, "N:KQJ8732.QJT964.. T9654.K873.764.2 ..KQJT832.KT6543 A.A52.A95.AQJ987"),
    ],
)
def test_a_seed_keeps_the_deal_that_it_has_always_given(limits, deal):
    """These are recorded, not derived: they hold each way of drawing still across versions and platforms."""
    assert str(deals(1, **limits)[0]) == deal


def test_no_number_is_favoured():
    chance = Chance("fair")
    assert_follows((chance.below(100) for _ in range(5_000)), dict.fromkeys(range(100), 1))


def test_any_card_is_as_likely_in_any_hand():
    dealt = deals(1_000)
    for cards in (("SA", "SK"), ("H7", "C2")):
        holders = (tuple(deal.holder(pbn.Card.parse(card)) for card in cards) for deal in dealt)
        assert_follows(holders, {(one, other): 13 - (one is other) for one, other in product(pbn.Seat, repeat=2)})


def test_one_limited_seat_is_dealt_evenly():
    dealt = deals(1_500, east="6+S")
    weights = {(a, b): two_hands((13, 39), (a, 13 - a), (b, 13 - b)) for a in range(6, 14) for b in range(14 - a)}
    assert_follows(((len(deal[E].spades), len(deal[W].spades)) for deal in dealt), weights)
    six = [deal[E] for deal in dealt if len(deal[E].spades) == 6]
    assert_follows((pbn.Card.parse("SA") in hand for hand in six), {True: 6, False: 7})


def test_two_limited_shapes_are_dealt_evenly():
    weights = {(a, b): two_hands((13, 39), (a, 13 - a), (b, 13 - b)) for a in range(5, 9) for b in range(5, 14 - a)}
    dealt = deals(800, north="5+S", south="5+S")
    assert_follows(((len(deal[N].spades), len(deal[S].spades)) for deal in dealt), weights)
    assert_follows(
        (len(deal[E].spades) for deal in dealt if len(deal[N].spades + deal[S].spades) == 10),
        {0: 11, 1: 39, 2: 39, 3: 11},  # three missing cards break 2-1 78% of the time
    )
    limits = dict.fromkeys((N, S), Limits.parse("5+S"))
    assert by_shapes(limits, {}, [N, S, E, W]).deals == sum(weights.values()) * comb(26, 13)


def test_two_limited_strengths_are_dealt_evenly():
    hands = {
        (*held, 13 - sum(held)): held[0] * 4 + held[1] * 3 + held[2] * 2 + held[3]
        for held in product(range(5), repeat=4)
        if sum(held) <= 13
    }
    strong, weights = [held for held, points in hands.items() if 18 <= points <= 22], Counter()
    for one, other in product(strong, repeat=2):
        weights[hands[one], hands[other]] += two_hands((4, 4, 4, 4, 36), one, other)
    dealt = deals(800, east="18+", west="18+")
    assert_follows(((deal[E].hcp, deal[W].hcp) for deal in dealt), weights)
    limits = dict.fromkeys((E, W), Limits.parse("18+"))
    assert by_points(limits, {}, [E, W, N, S]).deals == weights.total() * comb(26, 13)


def test_the_number_of_all_deals_is_the_published_one():
    assert Shuffle.deals == 53_644_737_765_488_792_839_237_440_000


def test_rare_limits_are_met():
    for deal in deals(4, north="37"):
        assert (deal[N].hcp, deal.is_complete) == (37, True)
    for deal in deals(2, north="25+", south="7-6-x-x"):
        assert (deal[N].hcp >= 25, sorted(deal[S].shape), deal.is_complete) == (True, [0, 0, 6, 7], True)
    for deal in deals(2, **dict.fromkeys(("north", "east", "south", "west"), "10 4333")):
        assert [(hand.hcp, max(hand.shape), min(hand.shape)) for hand in deal.hands] == [(10, 4, 3)] * 4


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"north": "25+", "south": "16+"}, "40 points"),
        ({"north": "13S", "south": "31+"}, "40 points"),
        (dict.fromkeys(("north", "east", "south", "west"), "0-9"), "40 points"),
        ({"north": "7+S", "west": "7+S"}, "13 cards of each suit"),
        ({"north": "9S 0", "south": "4S 0"}, "impossible, or too rare"),
    ],
)
def test_limits_that_cannot_be_met_together_end_with_a_message(limits, message, monkeypatch):
    monkeypatch.setattr(dealer, "MOST_TRIES", 500)
    with pytest.raises(ValueError, match=message):
        deals(1, **limits)
