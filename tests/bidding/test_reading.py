"""Meanings, reasons, and what each seat has shown."""

import pytest

import pbntools as pbn
from pbntools.bidding.reading import Reading, call_for
from pbntools.engine.seat_view import SeatView
from tests.bidding.table import auction, hand

NORTH, EAST, SOUTH, WEST = pbn.Seat
CALL = pbn.Call.parse


def test_one_notrump_has_its_ranges():
    meaning = pbn.explain_call(auction(), CALL("1NT"))
    assert meaning.hcp == (15, 17)
    assert meaning.lengths == dict.fromkeys(pbn.Suit, (2, 5))
    assert "15-17 HCP, balanced" in meaning.text


def test_a_call_denies_the_calls_that_come_before_it():
    assert pbn.explain_call(auction(), CALL("Pass")).hcp == (0, 11)
    assert pbn.explain_call(auction(), CALL("1S")).hcp[1] == 21
    assert pbn.explain_call(auction("1NT P 2C P"), CALL("2S")).lengths[pbn.Suit.HEARTS][1] == 3


def test_a_call_with_no_rule_says_so():
    meaning = pbn.explain_call(auction(), CALL("6D"))
    assert not meaning.in_system
    assert meaning.text.startswith("Not part of the system; taken as natural")


def test_the_reason_is_in_the_hands_own_terms():
    advice = pbn.suggest_call(hand("AQ3.KJ4.K952.K87"), auction())
    assert advice.reason.startswith("You have 16 HCP and 3=3=4=3 shape: 1NT shows 15-17 HCP, balanced")


def test_the_nearest_alternative_says_what_is_missing():
    advice = pbn.suggest_call(hand("AQ3.KJ4.K952.J87"), auction())
    why_not = dict(advice.alternatives)[CALL("1NT")]
    assert "15-17 HCP" in why_not
    assert "14 HCP" in why_not


def test_any_call_can_be_questioned():
    reading, cards = Reading.of(auction(), None), hand("AQ3.KJ4.K952.K87")
    assert reading.why_not(cards, CALL("1NT")) == ""
    assert "3 spades" in reading.why_not(cards, CALL("1S"))
    assert "no use for 7♣" in reading.why_not(cards, CALL("7C"))


def test_a_seats_calls_add_up():
    reading = Reading.of(auction("1NT P 2C P 2H"), None)
    assert reading.shown(NORTH).hcp == (15, 17)
    assert reading.shown(NORTH).lengths[pbn.Suit.HEARTS] == (4, 5)
    assert reading.shown(NORTH).text == "15-17 HCP, 4+♥"
    assert Reading.of(auction("1NT"), None).shown(EAST).text == "nothing yet"


def test_a_hand_fits_less_the_further_it_is_from_the_calls():
    fit = Reading.of(auction("1NT"), None).shown(NORTH).fit
    assert 1 == fit(hand("AQ3.KJ4.K952.K87")) > fit(hand("AQ3.KJ4.K952.J87")) > fit(hand("Q32.J54.9752.J87")) > 0


def test_a_player_who_contradicts_an_earlier_call_is_believed_the_second_time():
    reading = Reading.of(auction("P P P 1H 1NT"), None)
    assert reading.shown(NORTH).hcp == (15, 18)


def test_accepted_irregular_calls_are_read():
    calls = auction("1S")
    calls.call(CALL("1H"), accepted=True)
    calls.skip()
    calls.call(CALL("2H"))
    reading = Reading.of(calls, None)
    assert [meaning.in_system for meaning in reading.meanings][:2] == [True, False]
    assert reading.turn is NORTH
    assert calls.objection(reading.call(hand("AQ753.K4.K95.J87"))) is None


def test_a_seat_view_is_enough():
    deal = pbn.parse_deal("N:AQ3.KJ4.K952.K87 - - -")
    assert call_for(SeatView.of(NORTH, deal, auction=auction())) is CALL("1NT")
    with pytest.raises(ValueError, match="North is not to call"):
        call_for(SeatView.of(NORTH, deal, auction=auction("1NT")))


def test_misuse_is_named():
    with pytest.raises(ValueError, match="13 cards"):
        pbn.suggest_call(pbn.Hand(), auction())
    with pytest.raises(pbn.IllegalMoveError, match="ended"):
        pbn.suggest_call(hand("AQ3.KJ4.K952.K87"), auction("P P P P"))
    with pytest.raises(pbn.IllegalMoveError, match="not higher"):
        pbn.explain_call(auction("1S"), CALL("1H"))


def test_a_call_that_the_computer_only_answers_is_not_said_to_misfit():
    reading = Reading.of(auction("1H P P X"), None)
    assert "does not use it" in reading.why_not(hand("AQ3.AKJ42.KQ5.87"), CALL("XX"))


def test_points_that_are_mostly_for_length_are_told_from_high_cards():
    """Nine HCP and a six-card suit make 11 points, but a new suit at the two level needs ten HCP."""
    why_not = Reading.of(auction("1S P"), None).why_not(hand("32.Q32.AQJ432.32"), CALL("2D"))
    assert "10+ HCP" in why_not
    assert "you have 9 HCP" in why_not
