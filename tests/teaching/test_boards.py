from math import comb

import pytest

import pbntools as pbn
from pbntools.analysis.solver import solver_available
from pbntools.teaching import order
from tests.support.distributions import assert_follows

N, E, S, W = pbn.Seat
needs_solver = pytest.mark.skipif(not solver_available(), reason="the solver is not installed")


def deals(count, **options):
    return [game.deal for game in pbn.deal_boards(count, seed=1, **options)]


def test_a_fit_is_as_long_as_chance_makes_it():
    dealt = deals(500, ns="8+H")
    fits = {length: comb(13, length) * comb(39, 26 - length) for length in range(8, 14)}
    assert_follows((len(deal[N].hearts + deal[S].hearts) for deal in dealt), fits)
    eight = [len(deal[N].hearts) for deal in dealt if len(deal[N].hearts + deal[S].hearts) == 8]
    assert_follows(eight, {length: comb(8, length) * comb(18, 13 - length) for length in range(9)})


def test_limits_on_sides_and_seats_hold_together():
    for deal in deals(5, ns="25-26 8+major", ew="no-fit", south="15-17 balanced"):
        ours = [one + other for one, other in zip(deal[N].shape, deal[S].shape)]
        assert deal[N].hcp + deal[S].hcp in (25, 26)
        assert (max(ours[:2]) >= 8, min(ours) >= 6, 15 <= deal[S].hcp <= 17) == (True, True, True)


def test_a_side_may_hold_every_point():
    assert [deal[E].hcp + deal[W].hcp for deal in deals(3, ew="40")] == [40] * 3


def test_named_cards_are_held_and_the_rest_fall_by_vacant_places():
    dealt = deals(600, south="♠AKQ HA h10", west="DK")
    assert all(set("AKQ") <= set(deal[S].holding(pbn.Suit.SPADES)) for deal in dealt)
    assert {(deal.holder(pbn.Card.parse("HT")), deal.holder(pbn.Card.parse("DK"))) for deal in dealt} == {(S, W)}
    assert_follows((deal.holder(pbn.Card.parse("CA")) for deal in dealt), {N: 13, E: 13, S: 8, W: 12})


def test_a_whole_hand_may_be_given():
    dealt = deals(3, south="AQ3.KJ4.K952.A87", north="8-9 4S", ew="CK/CQ")
    assert {str(deal[S]) for deal in dealt} == {"AQ3.KJ4.K952.A87"}
    assert all(deal.is_complete and len(deal[N].spades) == 4 for deal in dealt)
    assert not any({"K", "Q"} <= set(deal[N].holding(pbn.Suit.CLUBS)) for deal in dealt)


def test_the_dealer_and_vulnerability_may_be_fixed_without_changing_the_deals():
    games = list(pbn.deal_boards(4, seed=1, dealer=N, vulnerable=pbn.Vulnerability.NONE))
    assert {(game.dealer, str(game.vulnerable)) for game in games} == {(N, "None")}
    assert [game.deal for game in games] == deals(4)


def test_an_auction_starts_with_each_boards_own_dealer():
    for game in pbn.deal_boards(4, seed=1, auction="2NT"):
        assert game.deal[game.dealer].hcp in (20, 21)


def test_an_auction_that_is_never_bid_names_the_call(monkeypatch):
    monkeypatch.setattr(order, "MOST_BID", 20)
    with pytest.raises(ValueError, match="7♣"):
        deals(1, auction="Pass 7C", east="0-3 4333")


@needs_solver
def test_a_contract_makes_as_asked():
    for game in pbn.deal_boards(2, seed=1, ew="26-28 8+S", makes="4S by W ="):
        play = pbn.Play(game.deal, pbn.Strain.SPADES, N)
        assert min(pbn.card_tricks(play, W).values()) == 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"north": "SA", "ew": "SAK"}, "♠A is given to both North and East-West"),
        ({"north": "SAKQ 0-8"}, "no hand meets"),
        ({"north": "AKQJ.AKQJ.432.432"}, "no hand meets"),
        ({"ns": "25+", "ew": "16+"}, "40 points"),
        ({"ns": "8+H", "east": "6H"}, "13 cards of each suit"),
        ({"ns": "balanced"}, "For a partnership"),
        ({"auction": "1NT 1C"}, "not legal"),
        ({"auction": "1NT", "north": "0-9"}, "no hand within North's limits calls 1NT"),
        ({"makes": "game"}, "not a contract"),
    ],
)
def test_what_cannot_be_dealt_is_explained(options, message):
    with pytest.raises(ValueError, match=message):
        deals(1, **options)


def test_stayman_deals_have_the_hands_for_it():
    for deal in deals(4, dealer=S, auction="1NT (P) 2C (P) 2H"):
        assert (15 <= deal[S].hcp <= 17, deal[S].balanced, len(deal[S].hearts) >= 4) == (True, True, True)
        assert max(deal[N].shape[:2]) >= 4


def test_fixed_marks_draw_no_warning(tmp_path):
    pbn.dump(pbn.deal_boards(4, dealer=S, vulnerable=pbn.Vulnerability.NONE, event="Stayman"), tmp_path / "a.pbn")
    assert list(pbn.validate(tmp_path / "a.pbn")) == []
