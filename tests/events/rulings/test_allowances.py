"""Bonuses, handicaps and carry-overs."""

import json
from fractions import Fraction as F  # noqa: N817

import pytest

import pbntools as pbn
from tests.support.events import rooms, score, standings, traveller

# Pair 3 has 4 matchpoints of 8, and at Butler no IMPs.
PAIRS = traveller(1, "1 2 420|3 4 170|5 6 -50") + traveller(2, "1 4 620|3 6 170|5 2 -100")
MATCH = rooms(1, "3NT N 8", "3NT N 9", HomeTeam="Owls", VisitTeam="Larks")


@pytest.mark.parametrize(
    ("method", "ruling", "expected"),
    [
        ("matchpoints", "bonus = [{pair = 3, matchpoints = 2}]", (2, 6, 75)),
        ("matchpoints", "bonus = [{pair = 3, percent = 25}]", (2, 5, F("62.5"))),
        ("matchpoints", "handicap = [{pair = 3, percent = -2.5}]", (2, F("3.8"), F("47.5"))),
        ("matchpoints", "carry_over = [{pair = 3, matchpoints = 1}]", (2, 5, F("62.5"))),
        ("matchpoints", "carry_over = [{pair = 3, percent = 70, boards = 6}]", (8, F("20.8"), 65)),
        (
            "matchpoints",
            "handicap = [{pair = 3, percent = 5}]\ncarry_over = [{pair = 3, matchpoints = 8, boards = 2}]",
            (4, F("12.8"), 80),
        ),
        ("butler", "handicap = [{pair = 3, imps = 5}]", (2, 5, F("2.5"))),
        ("butler", "carry_over = [{pair = 3, imps = -12, boards = 4}]", (6, -12, -2)),
    ],
)
def test_a_pairs_total_changes_and_no_other(toml, method, ruling, expected):
    scores = score(PAIRS, method, toml(ruling))
    (pair,) = scores.find("3")
    assert (pair.boards, pair.total, pair.average) == expected
    assert standings(scores, "total") | {"3": 0} == standings(score(PAIRS, method), "total") | {"3": 0}


# The Larks win by 10. Over 8 boards, a margin of 1 is 10.44 victory points, and one of 10 is 13.78.
@pytest.mark.parametrize(
    ("kind", "size", "owls", "larks"),
    [
        ("carry_over", "imps = 11", "10.44", "9.56"),
        ("handicap", "imps = 9", "9.56", "10.44"),
        ("bonus", "imps = 9", "9.56", "13.78"),
        ("carry_over", "vps = 8", "14.22", "13.78"),
    ],
)
def test_a_teams_allowance(toml, kind, size, owls, larks):
    scores = score(MATCH, rulings=toml(f'[[{kind}]]\nteam = "Owls"\n{size}'), match_boards=8)
    assert standings(scores, "total") == {"Owls": F(owls), "Larks": F(larks)}


def test_allowances_are_listed(run, toml):
    arguments = "score", "-", "--rulings", toml('handicap = [{pair = 3, percent = 5, note = "Novices"}]')
    assert "Handicaps Who Plus Note" in " ".join(run(*arguments, stdin=PAIRS).stdout.split())
    assert "Handicap 0.4 +5.00%; Novices" in " ".join(run(*arguments, "--pair", 3, stdin=PAIRS).stdout.split())
    listed = json.loads(run(*arguments, "--format", "json", stdin=PAIRS).stdout)["allowances"]
    assert listed == [{"kind": "handicap", "id": "3", "points": 0.4, "unit": "MP", "note": "Novices"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bonus = [{pair = 3, matchpoints = -1}]", "must be above 0"),
        ("handicap = [{pair = 3, imps = 1}]", "as matchpoints or percent"),
        ("carry_over = [{pair = 3, percent = 55}]", "say with boards"),
        ("carry_over = [{pair = 3, percent = 155, boards = 2}]", "from 0 to 100"),
        ("carry_over = [{pair = 3, percent = 55, boards = 0}]", "whole number above 0"),
    ],
)
def test_an_allowance_is_never_guessed_at(toml, text, message):
    with pytest.raises(pbn.ScoringError, match=message):
        score(PAIRS, rulings=toml(text))
