import pytest

import pbntools as pbn
from tests.support.conversions import findings, marked, results

HEADER = "Board,NS,EW,Contract,Declarer,Tricks\n"
ROWS = "1,1,2,4S,N,10\n2,3,4,3NT,S,7\n"
# Board 1 has nobody vulnerable, and board 2 North-South.
SCORED = [("1", "4S", "N", 10, 420), ("2", "3NT", "S", 7, -200)]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROWS,
        (HEADER + ROWS).replace(",", ";"),
        (HEADER + ROWS).replace(",", "\t"),
        "sep=;\r\n" + (HEADER + ROWS).replace(",", "; ").replace("\n", ";;\r\n"),
        "Tuesday pairs,,,,,\n\n" + HEADER + ",,,,,\n" + ROWS + "\n\n",
        "BD #,N/S Pair No.,e-w pair,CONTRACT,By,Tricks taken\n" + ROWS,
        HEADER + ROWS.replace("\n", "\n" + HEADER, 1),
        HEADER + "1,1,2,4♠,north,=\n2,3,4,3n,s,−2\n",
        HEADER + '"1.0" ,1,2,4 s,N,"\'="\n２,3,4,3NT,S,"=""-2"""\n',
        "Board,NS,EW,Contract,Dec,+/-\n1,1,2,4S,N,0\n2,3,4,3NT,S,-2\n",
        "Board,NS,EW,Contract,By,Made,Down\n1,1,2,4S,N,4,\n2,3,4,3NT,S,,2\n",
        "Board,NS,EW,Contract,Notes\n1,1,2,4SN=,\n2,3,4,3NT by South -2,\n",
        "Board,NS,EW,Level,Suit,By,Tricks,Result\n1,1,2,4,S,N,10,420\n2,3,4,3,NT,S,7,-200\n",
        HEADER + "1,1,2,4 spades,N,10\n2,3,4,3 no trumps,S,7\n",
        "".join(f'"{line}"\n' for line in (HEADER + ROWS).splitlines()),
        "Donne;NS;EO;Contrat;Déclarant;Levées\n" + ROWS.replace(",", ";"),
        "Board,NS,EW,Contract,By,Tricks,NS,EW\n1,1,2,4S,N,10,420,\n2,3,4,3NT,S,7,,200\n",
        "Board 1\nNS,EW,Contract,By,Tricks\n1,2,4S,N,10\nBoard 2,,,,\n3,4,3NT,S,7\n",
        'Board,NS,EW,Contract,By,Tricks,Notes\n1,1,2,4S,N,10,"two\nlines, ""quoted"""\n2,3,4,3NT,S,7\n',
    ],
)
def test_a_file_is_read_as_people_save_it(text):
    assert (results(text), marked(text)) == (SCORED, [])
    assert [(game.tag("PairNS"), game.tag("PairEW")) for game in pbn.loads(text)] == [("1", "2"), ("3", "4")]


def test_columns_called_ns_and_ew_may_be_the_scores():
    games = list(pbn.loads("Board,NS,EW,Contract\n1,420,,\n1,,50,\n"))
    assert [game.tag("PairNS") for game in games] == [None, None]
    assert [result[-1] for result in results(games)] == [420, -50]


@pytest.mark.parametrize(("contract", "score"), [("4 Spades doubled", 590), ("4S(XX)", 880), ("4 hearts", 420)])
def test_a_contract_in_words(contract, score):
    assert results(f"{HEADER}1,1,2,{contract},N,10\n")[0][-1] == score


def test_c_is_not_taken_for_clubs_in_a_sheet_that_writes_p_for_spades():
    sheet = HEADER + "1,1,2,4P,N,10\n1,3,4,4C,N,10\n"
    assert marked(sheet) == [("unreadable-value", 2, "4P"), ("csv-row", 3, "4C")]
    assert [result[-1] for result in results(sheet + "1,5,6,4H,N,10\n")] == [None, 130, 420]


def test_the_vulnerability_comes_from_the_board_with_one_note_unless_it_is_given():
    assert [(found.code, found.severity) for found in findings(HEADER + ROWS)] == [("assumed-from-board", "note")]
    given = "Board,Vul,Contract,By,Tricks\n1,Both,4S,N,10\n2,-,4S,N,10\n"
    assert ([result[-1] for result in results(given)], findings(given)) == ([620, 420], [])


@pytest.mark.parametrize(
    ("header", "cells", "tricks"),
    [
        ("Tricks", ["6", "1"], [6, 1]),
        ("Tricks", ["10", "+1", "=", "-2", "6"], [10, 11, 10, 8, 6]),
        ("Overtricks", ["1", "0", "-1"], [11, 10, 9]),
        ("Result", ["=", "1", "-1"], [10, None, 9]),
        ("Tricks", ["10", "1", "-1"], [10, None, 9]),
        ("Result", ["4", "5"], [None, None]),
        ("Tricks", ["1", "0", "2"], [None, None, None]),
    ],
)
def test_a_bare_number_is_read_only_where_its_column_leaves_no_doubt(header, cells, tricks):
    text = f"Board,Contract,By,{header}\n" + "".join(f"1,4S,N,{cell}\n" for cell in cells)
    assert [result[3] for result in results(text)] == tricks
    assert [code for code, _, _ in marked(text)] == ["csv-row"] * tricks.count(None)


@pytest.mark.parametrize(
    ("row", "code", "text"),
    [
        ("1,1,2,9S,N,10", "unreadable-value", "9S"),
        ("1,1,2,S,N,10", "csv-row", "S"),
        ("1,1,2,4S,O,10", "unreadable-value", "O"),
        ("1,1,2,4S,N,14", "unreadable-value", "14"),
        ("1,1,2,4S,N,+4", "unreadable-value", "+4"),
        ("1,1,2,4S,N,ten", "csv-row", "ten"),
        ("1,1,2,4S+1,N,10", "csv-row", "1,1,2,4S+1,N,10"),
        ("1,Wren,A,2,4S,N,10", "csv-row", "1,Wren,A,2,4S,N,10"),
        ('1,"Wren,2,4S,N,10', "csv-row", '1,"Wren,2,4S,N,10'),
    ],
)
def test_a_bad_row_is_one_error_and_the_rest_are_scored(row, code, text):
    sheet = f"{HEADER}{row}\n{ROWS}"
    assert marked(sheet) == [(code, 2, text)]
    assert (results(sheet)[0][-1], results(sheet)[1:]) == (None, SCORED)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROWS, "no row names the columns"),
        ("Board,NS,EW,Contract,Who,Tricks\n" + ROWS, 'Declarer; if it is one of "Who"'),
    ],
)
def test_a_header_that_cannot_be_used_says_what_it_lacks(text, message):
    (found,) = findings(text)
    assert (found.code, message in found.message) == ("csv-header", True)


def test_an_empty_board_is_the_one_above_and_a_total_is_no_result():
    text = HEADER + ROWS + ",5,6,3NT,S,7\nTotal,9,12,,,24\n"
    assert (results(text), marked(text)) == ([*SCORED, SCORED[1]], [("csv-layout", 4, ",5,6,3NT,S,7")])


def test_scores_awards_and_passes():
    text = (
        'Board,Contract,By,Tricks,Score NS,Score EW\n1,,,,"1,430",\n1,,,,,50\n1,Pass,,0,,\n1,A+/A-,,,,\n1,,,,60%,40%\n'
    )
    outcomes = [pbn.check(game).results[0].outcome for game in pbn.loads(text)]
    assert [(outcome.score_ns, outcome.reason) for outcome in outcomes] == [
        (1430, None), (-50, None), (0, None), (None, "adjusted score: A+ / A-"), (None, "adjusted score: 60% / 40%"),
    ]  # fmt: skip
    assert marked("Board,Contract,By,Tricks,Score\n1,4S,N,10,620\n") == [("score-mismatch", 2, "620")]


def test_titles_and_other_columns_are_kept_and_a_pair_has_one_spelling():
    first, second = pbn.loads("Tuesday\nBoard,NS,Contract,By,Tricks,Remark\n1,Wren,4S,N,10,late\n2,WREN,4S,N,10,\n")
    assert [comment.text for comment in first.comments] == ["Tuesday", "Remark: late"]
    assert second.tag("PairNS") == "Wren"


def test_one_total_among_tricks_made_over_the_book_does_not_make_them_all_totals():
    text = "Board,NS,EW,Contract,Declarer,Made\n1,1,2,1NT,N,2\n1,3,4,4S,N,4\n1,5,6,3NT,N,9\n"
    assert [result[-1] for result in results(text)] == [None, None, 400]
