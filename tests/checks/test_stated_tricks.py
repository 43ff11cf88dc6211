import pytest

import pbntools as pbn
from tests.support.records import (
    FOUR_SPADES,
    GAME,
    PLAY,
    TAGS,
    codes,
    first_tricks,
    report,
    results,
    with_result,
)


def test_a_claim_covers_only_the_tricks_that_remain():
    """After eleven tricks South has eight, and two top trumps to come."""
    by_result = {
        tricks: codes(TAGS.replace('"10"', f'"{tricks}"') + first_tricks(11) + "*\n") for tricks in (7, 9, 10, 11)
    }
    assert by_result == {7: ["impossible-claim"], 9: ["claim-against-trumps"], 10: [], 11: ["impossible-claim"]}


def test_the_cards_after_an_unknown_one_still_limit_the_result():
    one_unknown = PLAY.replace("D3 D4 DJ DA", "D3 - DJ DA")
    assert (codes(TAGS + one_unknown), results(TAGS + one_unknown)) == (["unknown-card"], [FOUR_SPADES])
    assert codes(with_result(11) + one_unknown) == ["result-mismatch", "unknown-card"]
    # Whatever North plays to the ♣A, it wins.
    assert codes(with_result(13) + '[Play "W"]\nCA - C5 C4\n*\n') == ["impossible-claim"]
    assert codes(with_result(12) + '[Play "W"]\nCA - C5 C4\n*\n') == []
    # South may or may not have beaten the ♦J.
    assert codes(with_result(13) + '[Play "W"]\nD3 D4 DJ -\n*\n') == []


@pytest.mark.parametrize("end", ["", "*\n"])
def test_each_sides_tricks_so_far_are_a_partial_result(end):
    text = with_result("NS 3 EW 1") + first_tricks(4) + end
    assert (codes(text), results(text)) == ([], [("4S", "S", None, None)])
    assert results(pbn.dumps(pbn.loads(text))) == results(text)
    assert codes(with_result("NS 2 EW 2") + first_tricks(4) + end) == ["result-mismatch"]


def test_with_no_auction_the_play_and_the_result_can_show_a_wrong_declarer():
    text = TAGS.replace('[Declarer "S"]', '[Declarer "W"]') + PLAY
    assert codes(text) == ["declarer-mismatch"]
    assert report(text, trust="cards").outcome.score_ns is None


def test_an_illegal_call_does_not_hide_a_wrong_result():
    assert codes(with_result(11, GAME).replace("1C Pass", "1C XX")) == ["result-mismatch", "bad-redouble"]
