from fractions import Fraction as F  # noqa: N817

import pytest

import pbntools as pbn
from tests.support.events import north, played, points, rooms, score, standings, traveller

BOARD = traveller(1, "1 2 420|3 4 170|5 6 -50")
MATCH = rooms(1, "3NT N 8", "3NT N 9", HomeTeam="Owls", VisitTeam="Larks")
ADJUST = "[[adjustment]]\nboard = 1\npair = 3\n"


@pytest.mark.parametrize(
    ("ruling", "expected"),
    [
        ("result = 450", [(2, 2), (4, 0), (0, 4)]),
        ('result = "4S N +1"', [(2, 2), (4, 0), (0, 4)]),
        ('result = "4H by East 10"', [(4, 0), (0, 4), (2, 2)]),
        ('result = "Pass"', [(4, 0), (2, 2), (0, 4)]),
        ('result = "A"', [(F(7, 2), F(1, 2)), (2, 2), (F(1, 2), F(7, 2))]),
        ('ns = "A+"\new = "A+"', [(F(7, 2), F(1, 2)), (F("2.4"), F("2.4")), (F(1, 2), F(7, 2))]),
        ("ns = -100\new = -450", [(4, 2), (0, 0), (2, 4)]),
        # The frequencies become 4/3 for 420, 2/3 for 170 and 1 for -50, which earn 11/3, 5/3 and 0.
        ('result = { 420 = "1/3", 170 = "2/3" }', [(F(11, 3), F(1, 3)), (F(7, 3), F(5, 3)), (0, 4)]),
        ("ns = -100", [(4, 0), (0, 2), (2, 4)]),
        # The frequencies become 1.5 for 420, 0.5 for 170 and 1 for -50, which earn 3.5, 1.5 and 0.
        ('result = { "420" = 50, "170" = 50 }', [(F(7, 2), F(1, 2)), (F(5, 2), F(3, 2)), (0, 4)]),
    ],
)
def test_adjustments(toml, ruling, expected):
    scores = score(BOARD, rulings=toml(ADJUST + ruling))
    assert points(scores) == expected
    assert [line.is_adjusted for line in scores.results] == [False, True, False]


def test_a_ruling_fills_a_missing_result(toml):
    assert north(score(BOARD.replace("170", "-"), rulings=toml(ADJUST + "result = 450"))) == [2, 4, 0]


def test_each_outcome_is_turned_into_imps_before_it_is_weighted(toml):
    ruling = '[[adjustment]]\nboard = 1\nroom = "open"\nresult = { 430 = 60, 400 = 10, -50 = 20, -150 = 10 }'
    assert score(MATCH, rulings=toml(ruling)).matches[0].swings[0].points == (F("-2.5"), F("2.5"))


def test_an_average_at_teams(toml):
    ruling = '[[adjustment]]\nboard = 1\nroom = "closed"\nns = "A+"\new = "A-"'
    assert score(MATCH, rulings=toml(ruling)).matches[0].swings[0].points == (-3, 3)


def test_a_pair_may_be_named_with_its_direction(toml):
    ruling = '[[adjustment]]\nboard = 1\npair = "3NS"\nresult = 450\n[[penalty]]\npair = "EW6"\nmatchpoints = 1'
    totals = standings(score(BOARD, rulings=toml(ruling)), "total")
    assert (totals["3"], totals["6"]) == (4, 3)


def test_one_of_two_entries_is_cancelled(toml):
    text, cancel = traveller(1, "3 2 420|1 4 450|3 2 170"), ADJUST + 'result = "not played"\n'
    with pytest.raises(pbn.ScoringError, match="game 1 row 1 and game 1 row 3"):
        score(text, rulings=toml(cancel))
    scores = score(text, rulings=toml(cancel + "row = 3"))
    assert (north(scores), scores.warnings) == ([0, 2, None], [])
    assert scores.left_out[0].reason == "not played, by a ruling"
    assert north(score(pbn.dumps(pbn.with_scores(pbn.loads(text), scores)))) == [0, 2, None]


def test_the_other_entry_of_a_cancelled_table_counts_in_a_match(toml):
    text = MATCH + played(1, "3NT N 10", Room="Open")
    (match,) = score(text, rulings=toml('[[adjustment]]\nboard = 1\ngame = 1\nresult = "not played"')).matches
    assert (match.boards, match.home.points, match.away.points) == (1, 1, 0)


def test_a_fouled_board(toml):
    text = traveller(1, "1 2 420|3 4 170|5 6 -50|7 8 -100")
    assert north(score(text, rulings=toml("[[fouled]]\nboard = 1\npairs = [5, 8]"))) == [5, 1, 5, 1]


@pytest.mark.parametrize("size", ["matchpoints = 1", "percent = 25"])
def test_a_penalty_costs_only_its_pair(toml, size):
    scores = score(BOARD, rulings=toml(f"[[penalty]]\npair = 1\n{size}"))
    assert standings(scores, "average") == {"1": 75, "3": 50, "5": 0, "6": 100, "4": 50, "2": 0}


@pytest.mark.parametrize(("size", "left"), [("imps = 9", "10.44"), ("vps = 0.5", "13.28")])
def test_a_penalty_costs_only_its_team(toml, size, left):
    scores = score(MATCH, rulings=toml(f'[[penalty]]\nteam = "larks"\n{size}'), match_boards=8)
    assert standings(scores, "total") == {"Larks": F(left), "Owls": F("6.22")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("board = ", "this is not TOML"),
        ("[[adjustmnet]]", "adjustmnet is not understood"),
        (ADJUST + "reslt = 1", "adjustment 1: there is no key reslt"),
        (ADJUST, "give result for both sides"),
        (ADJUST + 'result = "A+"', r"say who gets A\+"),
        (ADJUST + 'result = "4S"', '"4S" is not a result'),
        (ADJUST + 'result = "7S N +1"', "14 tricks"),
        (ADJUST + 'ns = "120%"', "more than a top"),
        (ADJUST + "result = { 420 = 60, 170 = 30 }", "add up to 100"),
        (ADJUST + 'result = { 420 = "1/3", 170 = "1/3" }', "as fractions to 1"),
        (ADJUST + 'result = { 420 = "1/0", 170 = 50 }', "or a fraction"),
        ('[[adjustment]]\nboard = 1\npair = "3EW"\nresult = 0', "no result on board 1 for 3EW"),
        ((ADJUST + "result = 1\n") * 2, "adjustment 2: an earlier adjustment"),
        ("[[adjustment]]\nboard = 9\npair = 3\nresult = 0", "there is no board 9"),
        ("[[adjustment]]\nboard = 1\npair = 9\nresult = 0", "no result on board 1 for 9"),
        ("[[adjustment]]\nboard = 1\nresult = 0", "there are 3 results on board 1"),
        ("[[penalty]]\npair = 9\npercent = 25", "9 is not in this event"),
        ("[[penalty]]\npair = 1\nimps = 3", "as matchpoints or percent"),
        ("[[penalty]]\npair = 1\npercent = -5", "must be above 0"),
        ("[[fouled]]\nboard = 1\npairs = [1, 3, 5]", "some, but not all"),
        ("[[datum]]\nboard = 1\nscore = 0", "against experts"),
    ],
)
def test_a_ruling_is_never_dropped_or_guessed_at(toml, text, message):
    with pytest.raises(pbn.ScoringError, match=f"rulings.toml.*{message}"):
        score(BOARD, rulings=toml(text))
