import io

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


def with_result(tricks, text=TAGS):
    return text.replace('"10"', f'"{tricks}"')


def test_the_cards_after_an_unknown_one_still_limit_the_result():
    one_unknown = PLAY.replace("D3 D4 DJ DA", "D3 - DJ DA")
    assert (codes(TAGS + one_unknown), results(TAGS + one_unknown)) == (["unknown-card"], [FOUR_SPADES])
    assert codes(with_result(11) + one_unknown) == ["result-mismatch", "unknown-card"]
    # Whatever North plays to the ♣A, it wins.
    assert codes(with_result(13) + '[Play "W"]\nCA - C5 C4\n*\n') == ["impossible-claim"]
    assert codes(with_result(12) + '[Play "W"]\nCA - C5 C4\n*\n') == []
    # South may or may not have beaten the ♦J.
    assert codes(with_result(13) + '[Play "W"]\nD3 D4 DJ -\n*\n') == []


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


def test_a_hidden_hand_cannot_lead_a_suit_in_which_it_has_shown_out():
    north, _, south, _ = HANDS.split()
    hidden = TAGS.replace(HANDS, f"{north} - {south} -")
    assert codes(hidden + '[Play "W"]\nH4 C2 CA C4\n*\n') == ["revoke"]
    assert codes(hidden + '[Play "W"]\nCA C2 D2 C4\nDJ D4 DK D5\n- - C5 -\n*\n') == ["revoke"]
    assert codes(hidden + '[Play "W"]\nCA C2 D2 C4\nDJ D4 DK D5\n- - H5 -\n*\n') == []


@pytest.mark.parametrize("end", ["", "*\n"])
def test_each_sides_tricks_so_far_are_a_partial_result(end):
    text = with_result("NS 3 EW 1") + first_tricks(4) + end
    assert (codes(text), results(text)) == ([], [("4S", "S", None, None)])
    assert results(pbn.dumps(pbn.loads(text))) == results(text)
    assert codes(with_result("NS 2 EW 2") + first_tricks(4) + end) == ["result-mismatch"]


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


def test_with_no_auction_the_play_and_the_result_can_show_a_wrong_declarer():
    text = TAGS.replace('[Declarer "S"]', '[Declarer "W"]') + PLAY
    assert codes(text) == ["declarer-mismatch"]
    assert report(text, trust="cards").outcome.score_ns is None


def test_an_illegal_call_does_not_hide_a_wrong_result():
    assert codes(with_result(11, GAME).replace("1C Pass", "1C XX")) == ["result-mismatch", "bad-redouble"]


@pytest.mark.parametrize(
    ("cells", "tricks"),
    [("0 -1 +1", [10, 9, 11]), ("0 -1 1", [10, 9, None]), ("0 9 +1", [0, 9, 11]), ("0 5 1", [0, 5, 1])],
)
def test_a_bare_number_among_results_that_count_from_the_contract(cells, tricks):
    text = BOARD + '[ScoreTable "Contract;Declarer;Result"]\n' + "".join(f"4S S {cell}\n" for cell in cells.split())
    assert [result[2] for result in results(text)] == tricks
    if None not in tricks:
        assert next(pbn.loads(pbn.dumps(pbn.loads(text)))).tables["ScoreTable"].column("Result") == list(
            map(str, tricks)
        )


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


COLUMNS = '[ScoreTable "PairId_NS;PairId_EW;Score_NS;Score_EW"]\n'


@pytest.mark.parametrize(
    ("table", "scores", "found"),
    [
        (COLUMNS + "1 5 420\n2 6 50\n3 7 170\n4 8 420\n", [None] * 4, ["table-row"] * 4),
        (COLUMNS + "1 5 “420” –\n2 6 – “50”\n", [420, -50], ["table-text"]),
        (COLUMNS + '1 5 420 -\n[Section "B"]\n2 6 - 50\n', [420], ["table-row", "stray-text"]),
        (COLUMNS + "1 5 420 -\n" + COLUMNS + "2 6 - 50\n", [420], ["duplicate-tag"]),
        ('[ScoreTable "Score_NS\\5r"]\n420\n', [420], []),
        ('[ScoreTable "Score_NS\\wide"]\n420\n', [None], ["table-header"]),
    ],
)
def test_no_row_is_invented_or_lost_without_an_error(table, scores, found):
    assert ([result[3] for result in results(BOARD + table)], codes(BOARD + table)) == (scores, found)
    assert report(BOARD + table).has_errors == (found not in ([], ["table-text"]))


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
