"""Swiss pairs, teams by IMPs, and a scale of one's own."""

import json
from fractions import Fraction as F  # noqa: N817

import pytest

import pbntools as pbn
from pbntools.scoring.victory_points import swiss_pairs_victory_points
from tests.support.events import SCORES, rooms, score, standings, traveller

# In round 1, pairs 1 and 3 get 75% and 25%. In round 2, pair 1 gets 100% and pair 2 nothing.
ROUNDS = {1: "1 2 420 1|3 4 170 1", 2: "1 2 620 1|3 4 620 1", 3: "1 4 420 2|2 3 170 2"}
SWISS = "".join(traveller(board, rows, SCORES + ";Round") for board, rows in ROUNDS.items())
SCALE = "imps = [[0, 15, 15], [2, 16, 14], [11, 25, 3.5]]"


def meeting(board, home, away, in_open, in_closed):
    return rooms(board, in_open, in_closed, HomeTeam=home, VisitTeam=away, Vulnerable="None")


# The Owls win by 10 and by 1. The Larks then beat the Wrens by 11 three times.
LEAGUE = meeting(1, "Owls", "Larks", "3NT N 9", "3NT N 8") + meeting(2, "Owls", "Wrens", "3NT N 10", "3NT N 9")
LEAGUE += "".join(meeting(board, "Larks", "Wrens", "4S N 11", "4S N 9") for board in (3, 4, 5))


# From the published scale for matches of 7 to 9 boards.
@pytest.mark.parametrize(
    ("percent", "vps"),
    [("49.35", 10), ("50.65", 10), ("50.66", 11), ("49.34", 9), ("56.24", 15), ("68.35", 19), ("68.36", 20), ("0", 0)],
)
def test_the_scale_for_swiss_pairs(percent, vps):
    assert swiss_pairs_victory_points(F(percent), 7) == vps


def test_each_round_of_a_swiss_is_a_match():
    scores = score(SWISS, rank_by="vps")
    assert [(one.round, one.home.name, one.away.name, one.home.points, one.home.vps) for one in scores.matches] == [
        ("1", "1", "2", 75, 19),
        ("1", "3", "4", 25, 1),
        ("2", "1", "4", 100, 20),
        ("2", "2", "3", 0, 0),
    ]
    assert standings(scores, "total") == {"1": 39, "3": 21, "4": 19, "2": 1}
    assert [one.id for one in scores.ranking] == ["1", "3", "4", "2"]


def test_a_swiss_at_imps_is_on_the_wbf_scale():
    scores = score(traveller(1, "1 2 400|3 4 -50"), "cross-imps", rank_by="vps", match_boards=8)
    assert standings(scores, "total") == {"1": F("13.78"), "4": F("13.78"), "2": F("6.22"), "3": F("6.22")}


def test_a_bye_gets_a_warning_until_a_ruling_sees_to_it(toml):
    text = SWISS.replace("2 3 170", "5 3 170").replace("3 4 ", "3 6 ") + traveller(
        4, "2 6 620 2|4 5 170 1", SCORES + ";Round"
    )
    text += traveller(5, "7 8 600 1|4 5 600 1", SCORES + ";Round")
    assert any("7 and 8 played fewer than 2 matches" in one for one in score(text, rank_by="vps").warnings)
    scores = score(text, rulings=toml("bonus = [{pair = 7, vps = 12}, {pair = 8, vps = 12}]"), rank_by="vps")
    assert not any("fewer than 2" in one for one in scores.warnings)
    assert standings(scores, "total")["7"] == 22


def test_an_event_that_is_called_a_swiss_is_told_of_the_option(run, examples):
    assert "--rank-by vps" in run("score", examples / "swiss-pairs.csv").stderr
    document = json.loads(run("score", examples / "swiss-pairs.csv", "--rank-by", "vps", "--format", "json").stdout)
    assert (document["ranked_by"], len(document["matches"]), document["warnings"]) == ("vps", 12, [])
    assert {match["vp_home"] + match["vp_away"] for match in document["matches"]} == {20}


def test_teams_are_ranked_by_total_imps(toml):
    assert score(LEAGUE, match_boards=1).ranking[0].name == "Owls"
    scores = score(LEAGUE, rank_by="imps")
    assert [(one.name, one.total) for one in scores.ranking] == [("Larks", 23), ("Owls", 11), ("Wrens", -34)]
    penalised = score(LEAGUE, rulings=toml('[[penalty]]\nteam = "Larks"\nimps = 13'), rank_by="imps")
    assert standings(penalised, "total") == {"Owls": 11, "Larks": 10, "Wrens": -34}


def test_a_scale_of_ones_own(toml):
    assert standings(score(LEAGUE, vp_scale=toml(SCALE)), "total") == {"Larks": 39, "Owls": 31, "Wrens": F("18.5")}


def test_a_scale_for_each_length(toml):
    scale = toml(f"[[scale]]\nboards = [2, 4]\n{SCALE}\n[[scale]]\nboards = 1\nimps = [[0, 1, 1], [1, 2, 0]]")
    assert standings(score(LEAGUE, vp_scale=scale), "total") == {"Larks": 25, "Owls": 4, "Wrens": F("3.5")}


def test_a_scale_by_percentage_makes_a_swiss(toml):
    scale = toml("percent = [[50, 5, 5], [75, 8, 2], [75.01, 10, 0]]")
    assert standings(score(SWISS, vp_scale=scale), "total") == {"1": 18, "3": 12, "4": 8, "2": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "list in imps"),
        ("imps = [[0, 10]]", "list in imps"),
        ("imps = [[1, 11, 9]]", "the first step is the draw"),
        ("imps = [[0, 10, 10], [5, 9, 11]]", "step 2 must start above"),
        ("percent = [[50, 10, 10]]", "decided by imps, not by percent"),
        (f"bords = 8\n{SCALE}", "there is no key bords"),
        (f"boards = 8\n{SCALE}", "no scale is for a match of 1 board"),
        (f'boards = "x"\n{SCALE}', "boards is a match's length"),
        (f"[[scale]]\n{SCALE}\n[[scale]]\nboards = 3\n{SCALE}", "two scales are for matches of 3 boards"),
    ],
)
def test_a_wrong_scale_is_refused(toml, text, message):
    with pytest.raises(pbn.ScoringError, match=message):
        score(LEAGUE, vp_scale=toml(text))


@pytest.mark.parametrize(
    ("text", "conventions"),
    [(SWISS, {"rank_by": "imps"}), (LEAGUE, {"rank_by": "average"}), (LEAGUE, {"small_groups": True})],
    ids=["pairs by imps", "teams by average", "teams in small groups"],
)
def test_a_choice_that_the_method_has_no_use_for_is_refused(text, conventions):
    with pytest.raises(pbn.ScoringError, match="method"):
        score(text, **conventions)
