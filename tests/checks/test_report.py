import io

import pytest

import pbntools as pbn
from tests.support.records import (
    AUCTION,
    BOARD,
    FOUR_SPADES,
    GAME,
    PLAY,
    TAGS,
    codes,
    findings,
    first_tricks,
    report,
    results,
    with_result,
)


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


def test_a_finding_has_its_place_its_words_and_its_law():
    (finding,) = findings(TAGS + '[Play "W"]\nD3 D4 C5 DA\n*\n')
    assert (finding.code, finding.line, finding.column, finding.board) == ("revoke", 9, 7, "1")
    assert finding.message == "East plays ♣5 to trick 1 while holding ♦K J 9 2"
    assert finding.excerpt[slice(*finding.marked)] == "C5"
    assert finding.reference.startswith("Law 44C")


def test_separate_faults_are_all_found_in_one_run():
    text = TAGS + '[Auction "N"]\n1C Pass X Pass\n1S 1H 4S AP\n[Play "W"]\nD3 D4 C5 DA\nH4 SA S4 S3\n*\n'
    assert codes(text) == ["bad-double", "insufficient-bid", "revoke", "revoke"]


def test_old_mp_changes_the_penalty():
    assert results(TAGS.replace('"4S"', '"4SX"').replace('"10"', '"6"') + '[Scoring "OldMP"]\n')[0][3] == -700


@pytest.mark.parametrize(
    ("calls", "found"),
    [
        ("1C Pass 1S Pass 4S", []),
        ("1C Pass 1H", []),
        ("1S Pass 2C", ["declarer-mismatch"]),
        ("1C 4S", ["declarer-mismatch"]),
        ("1C Pass 4S X", ["contract-mismatch"]),
        ("1C Pass 5C", ["contract-mismatch"]),
    ],
)
def test_an_unfinished_auction_is_compared_as_far_as_it_goes(calls, found):
    assert codes(f'{TAGS}[Auction "N"]\n{calls}\n*\n') == found


def test_misuse_from_python_is_named():
    with pytest.raises(TypeError, match="one Game"):
        pbn.check(pbn.loads(GAME))
    with pytest.raises(TypeError, match="board"):
        pbn.Game(board=1)
    with pytest.raises(ValueError, match="name"):
        pbn.Game(tags={"Home Team": "x"})
    with pytest.raises(TypeError, match="True or False"):
        pbn.duplicate_score(pbn.parse_contract("4S"), 10, pbn.Vulnerability.NONE)
    with pytest.raises(TypeError, match="path"):
        pbn.load(["a.pbn"])
    with pytest.raises(ValueError, match="convert"):
        pbn.dump(pbn.loads(GAME), "deals.lin")
    with pytest.raises(TypeError, match="wb"):
        pbn.dump(pbn.loads(GAME), io.StringIO())


@pytest.mark.parametrize(
    ("points", "score", "found"),
    [
        (450, 450, []),
        (-50, -50, []),
        (620, 620, ["score-mismatch"]),
        (62, None, ["score-mismatch"]),
        (0, None, ["score-mismatch"]),
    ],
)
def test_a_score_with_no_result_must_be_one_that_the_contract_can_give(points, score, found):
    text = with_result("?") + f'[Score "NS {points}"]\n'
    assert (results(text)[0][3], codes(text)) == (score, found)


@pytest.mark.parametrize(
    ("right", "wrong", "score", "found"),
    [
        ('"None"', '"Love all"', 420, ["value-spelling"]),
        ('"None"', '"N-S vul"', 620, ["value-spelling"]),
        ("[Vulnerable", "[Vulnerability", None, ["missing-tag"]),
        ("[Contract", "[Contract:", 420, ["tag-syntax"]),
        ("1S Pass", "1S [four] Pass", None, ["unreadable-call"]),
        ("1S Pass", "1S {four { or more} Pass", 420, ["tags-in-comment"]),
        ('"4S"]\n[Result "10"]\n' + AUCTION, '"Pass"]\n[Result "10"]\n[Score "NS 420"]\n', None, ["contract-mismatch"]),
    ],
)
def test_slips_of_the_hand(right, wrong, score, found):
    text = (TAGS + AUCTION).replace(right, wrong)
    assert (results(text)[0][3], codes(text)) == (score, found)
