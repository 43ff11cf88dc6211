"""The plan, the figures, and mistake or bad luck."""

import os
import random
from collections import Counter
from itertools import islice

import pytest

import pbntools as pbn
from pbntools.players.card_player import choose_card, declarer_plan, judge_card
from pbntools.players.outlook import Outlook
from pbntools.players.rules_of_thumb.evident_ideas import evident_idea
from pbntools.players.rules_of_thumb.proposals import proposals
from pbntools.players.samples.hand_fit import HandFit
from pbntools.players.samples.layouts import layouts
from pbntools.players.trial_figures import how_often
from tests.support.minimax import ending, needs_solver, random_ending
from tests.support.seat_views import position, random_deal, view_of

SOUTH = pbn.Seat.SOUTH
card = pbn.Card.parse


@pytest.mark.parametrize(
    ("contract", "hands", "parts"),
    [
        (
            "3NT",
            "S:AK3.A54.KQJT.432 N:642.K32.9832.AK5",
            ["6 top tricks (2 spades, 2 hearts, 2 clubs), 3 short of 3NT", "forcing out ♦A"],
        ),
        ("3NT", "S:AK3.A54.AQJ.5432 N:642.K32.432.AK76", ["7 top tricks", "a finesse against ♦K", "length in clubs"]),
        ("1NT", "S:AK3.A54.AK2.Q962 N:642.K32.6543.A73", ["7 top tricks", "enough for 1NT"]),
        ("3NT", "S:AK3.A54.AK2.Q962 N:642.K32.6543.A73", ["a lead towards ♣Q"]),
        (
            "6S",
            "S:AKQJT9.A32.AK.32 N:87.4.8654.A87654",
            ["your hand has 3 losers (2 hearts, 1 club)", "can afford 1", "a heart ruff in dummy"],
        ),
        (
            "4H",
            "S:AK3.K2.AQJ2.K432 N:64.AQJT9.543.765",
            ["dummy has 4 losers (1 diamond, 3 clubs)", "a finesse against ♦K"],
        ),
    ],
)
def test_the_plan_counts_winners_or_losers(contract, hands, parts):
    view = position(contract, hands, "SQ" if contract != "6S" else "HK")
    plan = declarer_plan(view)
    for part in parts:
        assert part in plan
    assert choose_card(view, use_solver=False).reason.startswith(plan)


def test_only_declarer_has_a_plan_and_only_at_trick_one():
    assert declarer_plan(position("3NT", "W:KQJT4.853.72.964")) is None
    assert declarer_plan(position("3NT", "S:AK3.A54.KQJT.432 N:642.K32.9832.AK5", "SQ S2 S5 SA")) is None


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0.74, "about 3 layouts of 4"), (0.5, "about 1 layout of 2"), (0.98, "nearly every layout"), (0.02, "very few")],
)
def test_a_chance_is_given_in_small_numbers(chance, words):
    assert how_often(chance).startswith(words)


def sampled(view, count):
    outlook = Outlook(view)
    return list(islice(layouts(outlook, "0", HandFit(outlook).weight), count))


def test_with_no_clues_each_layout_is_as_likely_as_the_next():
    view = view_of(ending("N:AK... Q4... 32... 98...", "NT", SOUTH), SOUTH)
    counts = Counter(sampled(view, 1200))
    assert len(counts) == 6
    assert all(150 < count < 250 for count in counts.values())


def test_layouts_follow_the_auction_the_lead_and_the_voids():
    hands, calls = "S:A3.AK54.KQ32.Q54 N:742.632.AJ54.K32", "1NT 2S 3NT Pass Pass Pass"
    wests = [pbn.Hand(layout[pbn.Seat.WEST]) for layout in sampled(position("3NT", hands, "SK", calls), 100)]
    assert sum(len(west.spades) >= 4 for west in wests) > 85
    assert sum(card("SQ") in west for west in wests) > 85
    for layout in sampled(position("3NT", hands, "SK S2 C6"), 20):
        assert pbn.Hand(layout[pbn.Seat.WEST]).holding(pbn.Suit.SPADES) == "QJT9865"
        assert [hand.bit_count() for hand in layout] == [12, 12, 13, 12]


def test_any_position_gets_a_legal_card_even_after_a_revoke():
    rng = random.Random(3)
    for _ in range(150):
        play = random_ending(rng, rng.randint(1, 4), revokes=0.15)
        assert choose_card(view_of(play, rng.choice(list(pbn.Seat)))).card in play.legal_cards()


def test_a_view_with_no_card_to_choose_is_refused():
    play = ending("N:AK... Q4... 32... 98...", "NT", SOUTH)
    with pytest.raises(ValueError, match="has no card to choose"):
        choose_card(type(view_of(play, SOUTH)).of(pbn.Seat.EAST, play.deal, play=play, declarer=SOUTH))


# South has twelve top tricks, and leads towards ♠A Q for the thirteenth.
CASHED = "HJ H2 H5 HA HK H6 H3 H7 HQ H8 H4 H9 DA D6 D2 D7 DK D8 D3 D9"
FINESSE = ("7NT", "S:32.AKQ.AKQJ.AKQJ N:AQ.432.5432.5432", f"{CASHED} S2 S6")


@needs_solver
def test_a_finesse_is_worth_about_half_and_is_no_mistake_wherever_the_king_is():
    view = position(*FINESSE)
    finesse = judge_card(view, card("SQ"))
    assert 0.35 < finesse.value.chance < 0.75
    assert judge_card(view, card("SA")).value.chance < 0.3
    assert not finesse.is_mistake


@needs_solver
def test_a_mistake_comes_with_the_better_card_and_both_chances():
    judgement = judge_card(position(*FINESSE), card("SA"))
    assert judgement.is_mistake
    assert judgement.best.card is card("SQ")
    assert "Finesse ♠Q" in judgement.best.reason
    assert "after ♠A" in judgement.best.reason
    with pytest.raises(ValueError, match="North may not play ♣2"):
        judge_card(position(*FINESSE), card("C2"))


@needs_solver
def test_the_contract_comes_before_an_overtrick():
    """Nine tricks are there. The finesse would bring a tenth half the time, and else lose to East's spades."""
    hands = "S:A2.AKQ.432.AKQ32 N:43.432.AQ765.J54"
    view = position("3NT", hands, "SK S3 S5 S2 SQ S4 S6 SA D2 D8")
    assert choose_card(view).card is card("DA")
    assert choose_card(view, use_solver=False).card is card("DA")


def test_every_legal_card_of_any_deal_can_be_explained():
    """Wild contracts and random cards reach holdings that sound play never does. PBN_SLOW tries many more."""
    rng = random.Random(5)
    for _ in range(600 if os.environ.get("PBN_SLOW") else 12):
        contract = pbn.Contract(rng.randint(1, 7), rng.choice([*pbn.Strain, pbn.Strain.NOTRUMP]))
        play = pbn.Play(random_deal(rng, wild=rng.random() < 0.5), contract.strain, SOUTH.lho)
        while not play.ended:
            view = view_of(play, SOUTH, contract)
            outlook = Outlook(view)
            for each in (*proposals(outlook), *filter(None, (evident_idea(outlook, card) for card in outlook.legal))):
                assert each.card in outlook.legal
                assert each.card.symbol in each.reason
            chosen = choose_card(view, use_solver=False).card
            play.play(chosen if rng.random() < 0.5 else rng.choice(outlook.legal))


def test_a_bare_ace_opposite_a_void_cannot_be_held_up():
    assert choose_card(position("3NT", "S:.9854.KQ32.Q8654 N:A.Q632.J7654.732", "SK")).card is card("SA")


def test_a_discarded_honour_is_not_called_a_small_card():
    play = ending("N:.32.32. .AK..AQ .54..K4 .76..J2", "NT", pbn.Seat.NORTH)
    play.play(card("D2"))
    reasons = {each.card: each.reason for each in proposals(Outlook(view_of(play, pbn.Seat.WEST)))}
    assert "small" not in reasons[card("CQ")]
