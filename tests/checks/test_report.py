import pytest

import pbntools as pbn
from tests.support.records import (
    AUCTION,
    BOARD,
    GAME,
    HANDS,
    PLAY,
    TAGS,
    codes,
    findings,
    first_tricks,
    report,
    results,
)

FOUR_SPADES = ("4S", "S", 10, 420)


@pytest.mark.parametrize(
    ("text", "basis"),
    [
        (GAME, "cards"),
        (BOARD + AUCTION + PLAY, "cards"),
        (TAGS + AUCTION + first_tricks(4) + "*\n", "claim"),
        (TAGS + AUCTION + first_tricks(4), "claim"),
        (TAGS + first_tricks(1) + "S7 - - S3\n*\n", "claim"),
        (TAGS + first_tricks(1) + "- SA - -\n*\n", "claim"),
        (TAGS, "stated"),
        (TAGS.replace('"10"', '"EW 3"'), "stated"),
        (TAGS.replace('"10"', '"NS 10 EW 3"'), "stated"),
        (TAGS.replace('"10"', '"="'), "stated"),
    ],
)
def test_an_outcome_knows_what_it_rests_on(text, basis):
    assert results(text) == [FOUR_SPADES]
    assert report(text).outcome.basis == basis


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (BOARD, "no contract"),
        (TAGS.replace('"10"', '""'), "no result"),
        (TAGS.replace('"10"', '"?"') + AUCTION + first_tricks(12) + "*\n", "no result"),
        (TAGS.replace('[Declarer "S"]\n', ""), "no declarer"),
        (TAGS + first_tricks(2) + "+\n", "to be continued"),
        ('[Declarer "S"]\n[Contract "4S"]\n[Result "10"]\n', "vulnerability"),
        ('[Deal "N:A... K... Q... J..."]\n[Contract "NT"]\n[Play "E"]\nSK SQ SJ SA\n', "end position"),
    ],
)
def test_what_is_unknown_is_not_scored(text, reason):
    checked = report(text)
    assert not checked.has_errors
    assert checked.outcome.score_ns is None
    assert reason in checked.outcome.reason


def test_a_score_that_does_not_depend_on_the_vulnerability_needs_none():
    assert results('[Declarer "E"]\n[Contract "2H"]\n[Result "9"]\n') == [("2H", "E", 9, -140)]


def test_the_boards_number_gives_missing_marks_and_its_own_marks_win():
    unmarked = '[Board "2"]\n[Declarer "S"]\n[Contract "4S"]\n[Result "10"]\n'
    assert (results(unmarked)[0][3], codes(unmarked)) == (620, ["assumed-from-board"])
    assert results(unmarked + '[Vulnerable "None"]\n')[0][3] == 420


@pytest.mark.parametrize(
    ("wrong", "right", "by_tags"),
    [
        ('[Result "11"]', '[Result "10"]', ("4S", "S", 11, 450)),
        ('[Contract "4SX"]', '[Contract "4S"]', ("4SX", "S", 10, 590)),
        ('[Contract "3NT"]', '[Contract "4S"]', ("3NT", "S", 10, 430)),
        ('[Declarer "W"]', '[Declarer "S"]', ("4S", "W", 10, -420)),
    ],
)
def test_trust_settles_a_contradiction(wrong, right, by_tags):
    def outcome(trust):
        contract, declarer, tricks, score = report(GAME.replace(right, wrong), trust=trust).outcome[:4]
        return str(contract), declarer and declarer.letter, tricks, score

    assert outcome(None)[3] is None
    assert (outcome("tags"), outcome("cards")) == (by_tags, FOUR_SPADES)


def test_trusting_the_cards_cannot_score_an_illegal_play_or_an_impossible_claim():
    assert report(GAME.replace("D3 D4", "D3 C2"), trust="cards").outcome.score_ns is None
    claim = TAGS.replace('"10"', '"13"') + first_tricks(5) + "*\n"
    assert (codes(claim), report(claim, trust="cards").outcome.score_ns) == (["impossible-claim"], None)


def test_a_claim_covers_only_the_tricks_that_remain():
    """After eleven tricks South has eight, and two top trumps to come."""
    by_result = {
        tricks: codes(TAGS.replace('"10"', f'"{tricks}"') + first_tricks(11) + "*\n") for tricks in (7, 9, 10, 11)
    }
    assert by_result == {7: ["impossible-claim"], 9: ["claim-against-trumps"], 10: [], 11: ["impossible-claim"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GAME.replace('"10"', '"^9"'), ("4S", "S", 9, -50)),
        (BOARD + '[Result "7"]\n[Auction "N"]\n1S ^I 1H AP\n', ("1H", "E", 7, -80)),
        (BOARD + '[Result "7"]\n[Auction "N"]\n^S 1H AP\n', ("1H", "E", 7, -80)),
        (TAGS.replace('"S"', '"^N"') + AUCTION + '[Play "E"]\nD2 DA D3 D4\n*\n', ("4S", "N", 10, 420)),
        (TAGS + '[Play "W"]\nD3 D4 ^R C5 DA\n*\n', FOUR_SPADES),
        (TAGS + '[Play "W"]\nD3 D4 ^L D2 DA\n*\n', FOUR_SPADES),
    ],
)
def test_an_accepted_irregularity_is_followed_and_noted(text, expected):
    assert (codes(text), results(text)) == (["irregularity"], [expected])


def test_a_lead_out_of_turn_sets_the_order_of_its_trick():
    (trick,) = report(TAGS + '[Play "W"]\nD3 D4 ^L D2 DA\n*\n').play.tricks
    assert (trick.leader, [str(card) for card in trick.cards]) == (pbn.Seat.EAST, ["D2", "DA", "D3", "D4"])


def test_a_finding_has_its_place_its_words_and_its_law():
    (finding,) = findings(TAGS + '[Play "W"]\nD3 D4 C5 DA\n*\n')
    assert (finding.code, finding.line, finding.column, finding.board) == ("revoke", 9, 7, "1")
    assert finding.message == "East plays ♣5 to trick 1 while holding ♦K J 9 2"
    assert finding.excerpt[slice(*finding.marked)] == "C5"
    assert finding.reference.startswith("Law 44C")


def test_separate_faults_are_all_found_in_one_run():
    text = TAGS + '[Auction "N"]\n1C Pass X Pass\n1S 1H 4S AP\n[Play "W"]\nD3 D4 C5 DA\nH4 SA S4 S3\n*\n'
    assert codes(text) == ["bad-double", "insufficient-bid", "revoke", "revoke"]


def test_two_cards_that_changed_hands_are_one_fault():
    assert codes(GAME.replace("AQ52.K83.Q74", "AQ52.K83.Q73").replace("T863", "T864")) == ["card-not-held"]
    assert codes(GAME.replace("AQ52.K83", "AQ52.K84").replace("J64", "J63").replace("H4 H3", "H3 H4")) == []


def test_hidden_hands_are_checked_as_far_as_they_can_be():
    north, _, south, _ = HANDS.split()
    hidden = GAME.replace(HANDS, f"{north} - {south} -")
    assert (codes(hidden), results(hidden)) == ([], [FOUR_SPADES])
    assert codes(hidden.replace("C9 SQ", "D3 SQ")) == ["card-played-twice"]


def test_old_mp_changes_the_penalty():
    assert results(TAGS.replace('"4S"', '"4SX"').replace('"10"', '"6"') + '[Scoring "OldMP"]\n')[0][3] == -700


TRAVELLER = '[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS;Score_EW;Multiplicity"]\n'


@pytest.mark.parametrize(
    ("row", "expected", "found"),
    [
        ('4S S 10 "420" -', FOUR_SPADES, []),
        ("4S S 10 - -", FOUR_SPADES, []),
        ("4S S = 420 -420", FOUR_SPADES, ["value-spelling"]),
        ("4S S 10 620 -", FOUR_SPADES, ["score-mismatch"]),
        ("4S S 10 ^170 -", ("4S", "S", 10, 170), []),
        ('5D* W 8 "500" -', ("5DX", "W", 8, 500), ["value-spelling"]),
        ('- - - - "140"', (None, None, None, -140), []),
        ("PASS N - - -", ("Pass", None, None, 0), []),
        ('- - - "A+" "A-"', (None, None, None, None), []),
        ("- - - Bye Bye", (None, None, None, None), []),
        ("4S S - - -", ("4S", "S", None, None), []),
        ("4S S 14 - -", (None, None, None, None), ["unreadable-row"]),
        ("4S S +4 - -", ("4S", "S", None, None), ["value-spelling", "unreadable-row"]),
        ("4S S 10 420", (None, None, None, None), ["table-row"]),
    ],
)
def test_rows_of_a_score_table(row, expected, found):
    text = f"{BOARD}{TRAVELLER}1 2 {row} 1\n3 4 3NT N 9 400 - 5\n"
    assert (results(text), codes(text)) == ([expected, ("3NT", "N", 9, 400)], found)
    assert report(text).results[1][2:4] == ("3", "4")
    assert report(text).results[1].multiplicity == 5


def test_a_games_own_error_does_not_cost_its_traveller():
    text = GAME.replace('"10"', '"11"') + TRAVELLER + "3 4 3NT N 9 400 - 1\n"
    assert (codes(text), results(text)) == (["result-mismatch"], [("3NT", "N", 9, 400)])
