import pytest

import pbntools as pbn
from tests.support.records import (
    FOUR_SPADES,
    GAME,
    HANDS,
    TAGS,
    codes,
    findings,
    report,
    results,
)


def test_a_lead_out_of_turn_sets_the_order_of_its_trick():
    (trick,) = report(TAGS + '[Play "W"]\nD3 D4 ^L D2 DA\n*\n').play.tricks
    assert (trick.leader, [str(card) for card in trick.cards]) == (pbn.Seat.EAST, ["D2", "DA", "D3", "D4"])


def test_two_cards_that_changed_hands_are_one_fault():
    assert codes(GAME.replace("AQ52.K83.Q74", "AQ52.K83.Q73").replace("T863", "T864")) == ["card-not-held"]
    assert codes(GAME.replace("AQ52.K83", "AQ52.K84").replace("J64", "J63").replace("H4 H3", "H3 H4")) == []


def test_hidden_hands_are_checked_as_far_as_they_can_be():
    north, _, south, _ = HANDS.split()
    hidden = GAME.replace(HANDS, f"{north} - {south} -")
    assert (codes(hidden), results(hidden)) == ([], [FOUR_SPADES])
    assert codes(hidden.replace("C9 SQ", "D3 SQ")) == ["card-played-twice"]


def test_a_hidden_hand_cannot_lead_a_suit_in_which_it_has_shown_out():
    north, _, south, _ = HANDS.split()
    hidden = TAGS.replace(HANDS, f"{north} - {south} -")
    assert codes(hidden + '[Play "W"]\nH4 C2 CA C4\n*\n') == ["revoke"]
    assert codes(hidden + '[Play "W"]\nCA C2 D2 C4\nDJ D4 DK D5\n- - C5 -\n*\n') == ["revoke"]
    assert codes(hidden + '[Play "W"]\nCA C2 D2 C4\nDJ D4 DK D5\n- - H5 -\n*\n') == []


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('[Play "W"]', '[Play "N"]', "the first column holds West's cards"),
        ("S8 S2 ST SK\nCA C2 C5 CK", "S2 ST SK S8\nC2 C5 CK CA", "this row and 1 more start from the wrong seat"),
        ("S8 S2 ST SK", "S8 ST SK", "North's card to trick 3 is left out"),
        ("S8 S2 ST SK", "S8 S2 S2 ST SK", "a card too many by trick 3"),
    ],
)
def test_cards_in_the_wrong_columns_get_their_cause(right, wrong, words):
    (finding,) = findings(GAME.replace(right, wrong))
    assert words in finding.message


def test_a_card_written_too_early_is_one_fault_where_the_play_first_goes_wrong():
    (finding,) = findings(GAME.replace("D3 D4 DJ DA", "D3 D4 C5 DA"))
    assert finding.code == "revoke"
    assert finding.message == "East plays ♣5 to trick 1 while holding ♦K J 9 2, and plays it again to trick 4"
