import pytest

import pbntools as pbn
from pbntools.formats.pbn.double_dummy import stated_par, stated_table


def game(tag, value, rows=""):
    [read] = pbn.loads(f'[Board "1"]\n[{tag} "{value}"]\n{rows}')
    return read


def figures(tag, value, rows=""):
    table = stated_table(game(tag, value, rows), tag)
    return {seat.letter + strain.letter: tricks for (seat, strain), tricks in table.items()}


@pytest.mark.parametrize(
    ("tag", "value", "rows", "expected"),
    [
        (
            "DoubleDummyTricks",
            "9b***" + "**A**" + "***3*" + "****d",
            "",
            {"NNT": 9, "NS": 11, "SH": 10, "ED": 3, "WC": 13},
        ),
        ("DoubleDummyTricks", "*" * 20, "", {}),
        ("DoubleDummyTricks", "0" * 20, "", {}),
        ("DoubleDummyTricks", "", "", {}),
        ("Ability", "N:7A*** E:****2 S:***** W:**0**", "", {"NNT": 7, "NS": 10, "EC": 2, "WH": 0}),
        ("OptimumResultTable", "Declarer;Denomination\\2R;Result\\2R", "N NT  9\nE  S *\nW N 4", {"NNT": 9, "WNT": 4}),
        ("OptimumResultTable", "Result;Declarer;Denomination", "12 S H", {"SH": 12}),
        ("OptimumResultTable", "Declarer Suit Tricks", "S\nNT\n9", {"SNT": 9}),
    ],
)
def test_each_form_of_table(tag, value, rows, expected):
    assert figures(tag, value, rows) == expected


@pytest.mark.parametrize(
    ("tag", "value", "rows"),
    [
        ("DoubleDummyTricks", "9" * 19, ""),
        ("DoubleDummyTricks", "f" * 20, ""),
        ("Ability", "N:7A", ""),
        ("OptimumResultTable", "Declarer;Denomination;Result", "N S 14"),
        ("OptimumResultTable", "Declarer;Denomination;Result", "N S"),
        ("OptimumResultTable", "Declarer Suit Tricks", "N S"),
    ],
)
def test_an_unreadable_table_is_not_guessed_at(tag, value, rows):
    with pytest.raises(ValueError, match=tag):
        figures(tag, value, rows)


@pytest.mark.parametrize(
    ("value", "score"),
    [
        ("NS 420", 420),
        ("NS +90", 90),
        ("EW -300", 300),
        ("NS 110 EW -110", 110),
        ("NS 0", 0),
        ("Pass", 0),
        ("NS 4S+1; +450", 450),
        ("EW 1N,EW 1D+1; -90", -90),
        ("EW 3NT; 400", -400),
        ("E 4Hx; +100", 100),
        ("S 3Nx,NS 3Sx; -100", -100),
        ("", None),
        ("*", None),
    ],
)
def test_each_form_of_par(value, score):
    assert stated_par(game("OptimumScore", value)) == score


@pytest.mark.parametrize("value", ["100", "EW", "NS 90 EW 90"])
def test_a_par_that_is_for_no_one_side_is_not_guessed_at(value):
    with pytest.raises(ValueError, match="OptimumScore"):
        stated_par(game("OptimumScore", value))


def test_two_results_for_one_declarer_and_strain_are_not_chosen_between():
    header = "Declarer;Denomination;Result"
    assert figures("OptimumResultTable", header, "N S 9\nN S 9\n") == {"NS": 9}
    with pytest.raises(ValueError, match="two results for North in spades"):
        figures("OptimumResultTable", header, "N S 9\nN S 10\n")
