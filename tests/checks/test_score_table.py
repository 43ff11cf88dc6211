import pytest

import pbntools as pbn
from tests.support.records import (
    BOARD,
    FOUR_SPADES,
    GAME,
    codes,
    report,
    results,
)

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
