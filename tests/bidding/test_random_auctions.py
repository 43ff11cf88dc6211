"""The bidder is never at a loss, whatever the other three do. PBN_AUCTIONS sets how many auctions are tried."""

import os
import random

import pytest

import pbntools as pbn
from pbntools.bidding.reading import Reading
from tests.bidding.table import PACK, random_hands, within

AUCTIONS = int(os.environ.get("PBN_AUCTIONS", "40"))
PASS, TOP = pbn.Call.parse("Pass"), pbn.Call.parse("7NT")


def freak_hands(rng):
    """A deal from a pack that was hardly shuffled, with very long suits or very many points."""
    order = rng.choice([PACK, sorted(PACK, key=lambda card: card.rank)])
    pack = sorted(order, key=lambda card: order.index(card) + rng.gauss(0, 9))
    return [pbn.Hand.of(pack[13 * seat : 13 * seat + 13]) for seat in pbn.Seat]


def check_advice(cards, auction, vulnerable, meanings):
    advice = pbn.suggest_call(cards, auction, vulnerable)
    where = f"{cards} after {' '.join(str(call) for _, call in auction.calls)}, {vulnerable} vulnerable"
    assert auction.objection(advice.call) is None, where
    assert advice.meaning == pbn.explain_call(auction, advice.call, vulnerable), where
    assert advice.meaning.in_system, where
    assert advice.reason.startswith("You have"), where
    assert within(cards, advice.meaning), where
    calls = [call for _, call in auction.calls]
    if advice.call is PASS and len(calls) >= 2 and calls[-1] is PASS and auction.last_bid is not TOP:
        assert not meanings[-2].forcing, where
    if advice.call is PASS and auction.last_bid not in (None, TOP):
        at = calls.index(auction.last_bid)
        assert not (meanings[at].artificial and (len(calls) - at) % 2 == 0), where
    return advice.call


@pytest.mark.parametrize(("deal", "wildness"), [(random_hands, 0.15), (random_hands, 0.6), (freak_hands, 0.1)])
def test_every_hand_has_a_true_legal_call_in_any_auction(deal, wildness):
    rng = random.Random(f"{deal.__name__} {wildness}")
    for _ in range(AUCTIONS):
        hands, vulnerable = deal(rng), rng.choice(list(pbn.Vulnerability))
        auction, meanings = pbn.Auction(rng.choice(list(pbn.Seat))), []
        while not auction.ended:
            call = check_advice(hands[auction.turn], auction, vulnerable, meanings)
            if rng.random() < wildness:
                call = rng.choice(auction.legal_calls()[: rng.choice([4, 8, 12, 38])])
            meanings.append(pbn.explain_call(auction, call, vulnerable))
            assert 0 < len(meanings[-1].text) < 220
            auction.call(call)


def test_every_legal_call_has_a_meaning():
    rng = random.Random(1)
    for _ in range(AUCTIONS // 10):
        auction = pbn.Auction(pbn.Seat.NORTH)
        while not auction.ended:
            for call in auction.legal_calls():
                meaning = pbn.explain_call(auction, call)
                assert meaning.text
                assert 0 <= meaning.hcp[0] <= meaning.hcp[1] <= 37
            auction.call(rng.choice([PASS, PASS, *auction.legal_calls()[:6]]))


def test_the_computers_hands_fit_all_that_they_have_shown():
    rng = random.Random(2)
    for _ in range(AUCTIONS):
        hands, auction = random_hands(rng), pbn.Auction(pbn.Seat.NORTH)
        while not auction.ended:
            auction.call(Reading.of(auction, None).call(hands[auction.turn]))
        for seat in pbn.Seat:
            shown = Reading.of(auction, None).shown(seat)
            assert within(hands[seat], shown)
            assert shown.fit(hands[seat]) == 1
