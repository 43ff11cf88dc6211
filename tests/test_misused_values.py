"""Text or a look-alike in place of a bridge value is refused, where it would otherwise give a wrong answer."""

from dataclasses import replace

import pytest

import pbntools as pbn

NORTH = pbn.Seat.NORTH
DEAL = pbn.parse_deal("N:AQ... 43... 65... K2...")


@pytest.mark.parametrize("wrong", ["Pass", None])
def test_what_is_no_call_is_not_taken_for_a_redouble(wrong):
    auction = pbn.Auction(NORTH, map(pbn.Call.parse, ["1S", "X"]))
    with pytest.raises(TypeError, match="call must be a Call"):
        auction.call(wrong)
    auction.extend([pbn.Call.parse("Pass")] * 3)
    assert str(auction.contract) == "1SX"


def test_calls_as_text_are_misuse_and_no_fault_of_the_record():
    with pytest.raises(TypeError, match="call must be a Call"):
        pbn.check(pbn.Game(auction=pbn.RecordedAuction(NORTH, ("1S", "Pass"))))


def test_a_card_as_text_is_refused():
    with pytest.raises(TypeError, match="card must be a Card"):
        pbn.Play(DEAL, pbn.Strain.NOTRUMP, NORTH).play("SA")


@pytest.mark.parametrize(("suit", "score"), [(pbn.Suit.CLUBS, 400), (pbn.Suit.SPADES, 450)])
def test_a_contract_in_a_suit_is_in_its_strain(suit, score):
    assert pbn.duplicate_score(pbn.Contract(5, suit), 11, False).total == score


def test_a_contract_takes_no_text_for_a_strain_and_no_number_for_a_risk():
    with pytest.raises(TypeError, match="strain must be a Strain, not str"):
        pbn.Contract(5, "C")
    with pytest.raises(TypeError, match="risk must be a Risk, not int"):
        pbn.Contract(5, pbn.Strain.CLUBS, 2)


def test_a_side_as_text_is_not_said_to_be_not_vulnerable():
    with pytest.raises(TypeError, match="not the text 'NS'"):
        assert "NS" in pbn.Vulnerability.NS


def test_tricks_are_whole_and_so_is_their_score():
    contract = pbn.parse_contract("4S")
    pbn.duplicate_score.cache_clear()
    totals = [pbn.duplicate_score(contract, tricks, False).total for tricks in (11.0, 11)]
    assert list(map(repr, totals)) == ["450", "450"]
    with pytest.raises(ValueError, match=r"not 10\.5"):
        pbn.duplicate_score(contract, 10.5, False)


@pytest.mark.parametrize(
    "field",
    [{"auction": pbn.Auction(NORTH)}, {"play": pbn.Play(DEAL, pbn.Strain.NOTRUMP, NORTH)}, {"trump": "S"}],
    ids=["auction", "play", "trump"],
)
def test_a_game_takes_records_and_not_the_objects_of_a_report(field):
    with pytest.raises(TypeError, match=f"a game's {next(iter(field))} is such as"):
        replace(pbn.Game(deal=DEAL), **field)


def test_a_pair_is_found_by_text(examples):
    scores = pbn.score_event(examples / "pairs.pbn")
    with pytest.raises(TypeError, match='as in "7", not int'):
        scores.find(1)
