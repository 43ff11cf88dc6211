"""Positions with one textbook card. South is declarer as they are written; each is tried in other seats and suits."""

import os

import pytest

import pbntools as pbn
from pbntools.players.card_player import choose_card
from tests.support.minimax import needs_solver
from tests.support.seat_views import SUITS, position

# The contract, the hands in view, the cards so far; and the right cards, their idea, and words of the reason.
POSITIONS = [
    ("3NT", "W:KQJT4.853.72.964", "", "SK", "top of a sequence", "top of a sequence"),
    ("4S", "W:53.QJT9.K742.Q63", "", "HQ", "top of a sequence", "top of a sequence"),
    ("3NT", "W:KJ853.Q72.J4.Q93", "", "S5", "fourth best", "fourth best"),
    ("3NT", "W:Q72.KJT94.Q4.J63", "", "HJ", "top of a sequence", "interior sequence"),
    ("4S", "W:Q53.AK84.J72.Q63", "", "HA", "ace from ace-king", "ace from ace-king"),
    ("4S", "W:A73.4.Q8652.J863", "", "H4", "singleton", "ruff"),
    # The defenders, once dummy is in view
    ("3NT", "E:K93.8642.J73.Q85 N:762.AQ5.KQ84.J72", "S5 S2", "SK", "third hand high", "Third hand high"),
    ("3NT", "E:QJ4.8642.J73.985 N:762.AQ5.KQ84.J72", "S5 S2", "SJ", "third hand high", "lowest of your equals"),
    ("3NT", "E:KJ4.8642.J73.985 N:Q62.AQ5.KQ84.J72", "S5 S2", "SJ", "finesse", "against dummy"),
    ("3NT", "E:K4.86432.J73.985 N:762.AQ5.KQ84.J72", "SQ S2", "SK", "unblock", "Unblock"),
    ("4S", "E:864.Q82.9753.J64 N:KJ5.743.KQ84.Q72", "HA H3", "H8", "encourage", "Encourage"),
    ("4S", "E:864.852.A753.J64 N:KJ5.743.KQ84.Q72", "HA H3", "H2", "discourage", "Discourage"),
    ("3NT", "E:A93.8642.J73.985 N:76.AQ5.KQ84.KJ72", "S5 S6 SA S2", "S9", "return partner's suit", "partner's suit"),
    ("3NT", "W:JT985.K73.64.Q83 N:762.Q85.KQ8.J762", "SJ S2 S3 SA H2", "H3", "second hand low", "Second hand low"),
    ("3NT", "E:843.KT4.9753.864 N:A62.Q85.KQ8.J752", "SJ SA S3 S5 HQ", "HK", "cover an honour", "Cover an honour"),
    ("3NT", "W:JT985.763.A74.Q8 N:76.852.KQJT9.762", "SJ S6 S3 SA D2", "D4 D7", "hold up", "Hold up"),
    (
        "4S",
        "W:853.AK8642.74.Q8 N:KJ6.Q53.KQ85.762",
        "HA H3 H7 H9 HK H5 C3 HT",
        "H2 H4 H6 H8",
        "give partner a ruff",
        "ruff",
    ),
    ("4S", "E:853.7.97432.J853 N:KJ6.Q53.KQ85.762", "HA H3 H7 H9 HK H5 D2 HT H2 HQ", "S3", "ruff", "Ruff"),
    ("3NT", "W:KQJT9.A63.74.832 N:762.KQJ5.KQ8.J76", "SK S2 S3 SA H2 HA H5 H4", "SQ", "cash a winner", "Cash"),
    (
        "3NT",
        "E:43.J954.8732.865 N:A6.AKQ3.Q54.J742",
        "SJ SA S3 S2 S6 S4 SK S5 SQ S7 C2",
        "D2 C5",
        "keep a guard",
        "guard",
    ),
    # Declarer
    ("4S", "S:AKQJT.A32.K54.32 N:987.K54.A32.9654", "HQ H4 H6 HA", "SA SK SQ SJ ST", "draw trumps", "Draw trumps"),
    ("4S", "S:KQJT9.A3.AK4.432 N:876.K54.Q32.A765", "HQ H4 H6 HA", "SK SQ SJ ST S9", "draw trumps", "Draw trumps"),
    ("6S", "S:AKQJT9.A32.AK.32 N:87.4.8654.A87654", "HK H4 H6 HA", "H2 H3", "ruff in dummy", "ruff in dummy"),
    ("6S", "S:AKQJT9.4.A32.K32 N:876.8532.KQ4.AQ4", "HA H2 H6 H4 HK H3 H7", "S9", "ruff", "Ruff"),
    ("7NT", "S:32.AKQ.AKQJ.AKQJ N:AQ.432.5432.5432", "HJ H2 H5 HA S2 S6", "SQ", "finesse", "Finesse"),
    ("7S", "S:AQJT9.A32.AK2.K2 N:8765.K4.543.AQJ3", "HQ HK H6 H2 S5 S2", "S9 ST SJ SQ", "finesse", "Finesse"),
    ("7S", "S:QJT98.AK2.AK2.K2 N:A765.43.543.AQJ3", "HQ H3 H6 HA", "SQ SJ ST S9 S8", "finesse", "Finesse"),
    ("6NT", "S:32.AKQ.AKQJ.AKQJ N:K6.432.5432.5432", "HJ H2 H5 HA S2 S7", "SK", "lead towards an honour", "hoping"),
    ("3NT", "S:A73.AK4.QJT9.A32 N:64.Q32.K8432.K54", "SK S4 S2", "S3", "hold up", "Hold up"),
    ("3NT", "S:A73.AK4.QJT9.A32 N:64.Q32.K8432.K54", "SK S4 S2 S3 SQ S6 S5", "S7", "hold up", "Hold up"),
    (
        "3NT",
        "S:AK3.A54.KQJT.432 N:642.K32.9832.AK5",
        "SQ S2 S5 SA",
        "DK DQ DJ DT",
        "force out a high card",
        "force out",
    ),
    ("3NT", "S:AK3.AK4.432.A532 N:642.532.AK765.64", "SQ S2 S5 SA D2 D8", "D5 D6 D7", "keep an entry", "keep an entry"),
    ("3NT", "S:AK3.AK4.A32.5432 N:642.532.K7654.AK", "SQ S2 S5 SA", "DA D2 D3", "set up the long suit", "long suit"),
    ("3NT", "S:A3.A654.KQ.A5432 N:42.K32.AJT32.876", "SQ S2 S5 SA", "DK DQ", "unblock", "Unblock"),
    ("3NT", "S:A3.AK54.KQ.A5432 N:42.632.AJT92.876", "SQ S2 S5 SA DK D3 D2 D4 DQ D5", "DA", "overtake", "entry"),
    ("3NT", "S:AQ3.AK4.K432.A32 N:642.532.A765.K54", "S5 S2 SJ", "SQ", "win the trick", "cheapest"),
    ("3NT", "S:AQ3.AK4.K432.A32 N:642.532.A765.K54", "S5", "S2", "second hand low", "come round"),
    (
        "4S",
        "S:QJT987.A32.K2.32 N:K65.654.AQ4.KQ54",
        "HK H4 H7 HA",
        "DK",
        "discard a loser",
        "before trumps",
    ),
]
NAMES = [f"{idea}-{at}" for at, (*_, idea, _) in enumerate(POSITIONS)]
GUISES = [(0, SUITS), (1, "HSCD"), (2, "DCSH"), (3, "CDHS")]
SLOW = bool(os.environ.get("PBN_SLOW"))


def check(textbook, turns, suits, use_solver):
    contract, hands, cards, right, idea, words = textbook
    choice = choose_card(position(contract, hands, cards, turns=turns, suits=suits), use_solver=use_solver)
    assert choice.card.text in right.translate(str.maketrans(SUITS, suits)).split(), choice.reason
    assert choice.idea == idea, choice.reason
    assert words in choice.reason
    assert choice.card.symbol in choice.reason


@pytest.mark.parametrize("textbook", POSITIONS, ids=NAMES)
def test_the_rules_of_thumb_find_the_card_and_name_its_idea(textbook):
    for turns, suits in GUISES:
        check(textbook, turns, suits, use_solver=False)


@needs_solver
@pytest.mark.parametrize("textbook", POSITIONS, ids=NAMES)
def test_the_layouts_leave_the_textbook_card_alone(textbook):
    if not SLOW and len(textbook[2].split()) < 6:
        pytest.skip("the first tricks are slow to solve: set PBN_SLOW")
    check(textbook, 0, SUITS, use_solver=True)


@pytest.mark.parametrize(
    ("hand", "calls", "card", "words"),
    [
        ("Q8642.K73.J5.963", "1C Pass 1D 1H 1NT Pass 3NT Pass Pass Pass", "H3", "Partner bid hearts"),
        ("KJ864.73.Q9752.6", "1S Pass 2C Pass 2NT Pass 3NT Pass Pass Pass", "D5", "fourth best"),
        # 2♦ was a transfer, so it is hearts that dummy holds.
        ("73.Q8642.KJ864.6", "1NT Pass 2D Pass 2H Pass 3NT Pass Pass Pass", "D6", "fourth best"),
    ],
)
def test_the_opening_lead_heeds_the_auction(hand, calls, card, words):
    choice = choose_card(position("3NT", f"W:{hand}", calls=calls), use_solver=False)
    assert choice.card is pbn.Card.parse(card)
    assert words in choice.reason
