"""Events as their directors hold them, with the figures that they should give."""

import json
from itertools import permutations

import pytest

import pbntools as pbn
from tests.support.events import DEAL, printed, score, tags

NAMES = "Pair,Direction,Names\n" + "".join(
    f"{number},{side},{side}{number}a & {side}{number}b\n" for side in ("NS", "EW") for number in "123"
)


@pytest.fixture
def scored(run, cases, monkeypatch):
    """What `pbn score --format json` gives for files of `cases/events`."""
    monkeypatch.chdir(cases / "events")

    def score(*arguments):
        result = run("score", *arguments, "--format", "json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return score


def figures(data, figure, key="id"):
    return {row[key]: row[figure] for row in data["ranking"]}


@pytest.mark.parametrize("files", list(permutations(["mitchell.pbn", "onewinner.pbn"])))
def test_each_session_has_its_own_numbers_and_names_link_them(scored, files):
    ranking = [(row["name"].split()[1], row["average"]) for row in scored(*files)["ranking"]]
    birds = ["Avocet", "Plover", "Linnet", "Dunlin", "Wren", "Heron"]
    assert ranking == list(zip(birds, [66.67, 62.50, 47.92, 43.75, 41.67, 37.50]))


@pytest.mark.parametrize("files", [["leg1.pbn", "leg2.pbn"], ["leg2.pbn", "leg1.pbn"], ["league.csv"]])
def test_dates_part_the_legs_of_a_league(scored, files):
    data = scored(*files)
    assert [match["boards"] for match in data["matches"]] == [8, 8]
    assert figures(data, "total") == {"Wrens": 26.22, "Plovers": 13.78}


def test_legs_may_be_joined(scored):
    assert [match["boards"] for match in scored("league.csv", "--legs", "joined")["matches"]] == [16]


def test_dates_part_the_evenings_of_a_sheet(scored, cases, tmp_path):
    header, *rows = (cases / "events" / "season.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    evenings = []
    for at, own in enumerate((rows[:18], rows[18:])):
        (tmp_path / f"{at}.csv").write_text(header + "".join(own), encoding="utf-8")
        evenings.append(figures(scored(tmp_path / f"{at}.csv"), "total"))
    data = scored("season.csv")
    assert figures(data, "total") == {pair: evenings[0][pair] + evenings[1][pair] for pair in evenings[0]}
    assert ([row["session"] for row in data["results"]], data["warnings"]) == ([1] * 18 + [2] * 18, [])


@pytest.mark.parametrize("files", list(permutations(["hands.pbn", "results.csv"])))
def test_hands_change_no_ranking(scored, run, files):
    alone, data = scored("results.csv"), scored(*files)
    assert (data["ranking"], len(data["ranking"]), len(data["results"])) == (alone["ranking"], 6, 18)
    assert {row["file"]: row["taken_as"] for row in data["files"]} == {
        "hands.pbn": "the hands of 6 boards, and 2 more that no result needs",
        "results.csv": "18 results on 6 boards, with each direction numbered apart",
    }
    boards = pbn.score_event(game for name in files for game in pbn.load(name)).event.boards
    assert [board.deal for board in boards] == [game.deal for game in pbn.load("hands.pbn")][:6]


@pytest.mark.parametrize("form", ["table", "json", "csv", "html", "pbn"])
def test_every_form_says_what_each_file_was_taken_to_be(scored, run, form):
    assert "the hands of 6 boards" in run("score", "hands.pbn", "results.csv", "--format", form).output


def test_another_dealer_fouls_a_board(scored):
    data = scored("law87-dealer.pbn")
    # Each group of two has 0 and 2, which Neuberg's formula takes to 1 and 5 of a top of 6.
    assert sorted(row["points_ns"] for row in data["results"]) == [1, 1, 5, 5]
    assert "2 different forms" in data["warnings"][0]


def test_another_dealer_leaves_a_board_out_of_a_match(scored):
    data = scored("law87-dealer-teams.pbn")
    assert (data["method"], data["matches"]) == ("teams", [])
    assert all("dealer" in row["reason"] and row["points_ns"] is None for row in data["results"])


def test_a_sheet_of_many_teams_is_scored_as_its_travellers_are(scored):
    expected, asked = scored("multiple-teams.pbn"), scored("multiple-teams.csv", "--method", "teams")
    assert (asked["matches"], asked["ranking"], asked["warnings"]) == (expected["matches"], expected["ranking"], [])
    assert len(asked["matches"]) == 10
    inferred = scored("multiple-teams.csv")
    assert (inferred["ranking"], "--method matchpoints" in inferred["warnings"][0]) == (expected["ranking"], True)


@pytest.mark.parametrize("name", ["57-match-replayed-with-hands-turned.pbn", "59-match-without-rooms.pbn"])
def test_entrants_who_play_both_ways_are_a_match(scored, name, tmp_path):
    games = list(pbn.load(name))
    pbn.dump(games[::2], tmp_path / "odd.pbn")
    pbn.dump(games[1::2], tmp_path / "even.pbn")
    for files in ([name], [name, "--method", "teams"], [tmp_path / "odd.pbn", tmp_path / "even.pbn"]):
        data = scored(*files)
        (match,) = data["matches"]
        assert (data["method"], match["home"], match["imps_home"], match["imps_away"]) == ("teams", "Teal Bot", 24, 5)
    assert "board-with-two-deals" not in {finding.code for finding in pbn.validate(name)}


def test_a_sheet_is_written_as_one_game_for_each_board(scored, run, tmp_path):
    names, written = tmp_path / "names.csv", tmp_path / "x.pbn"
    names.write_text(NAMES, encoding="utf-8")
    for files, dealt in ((["results.csv"], 0), (["hands.pbn", names, "results.csv"], 6)):
        run("score", *files, "-o", written)
        games = list(pbn.load(written))
        assert [len(game.score_rows) for game in games if game.score_rows] == [3] * 6
        assert sum(bool(game.deal and game.score_rows) for game in games) == dealt
        assert len(games) == 6
        assert scored(written)["ranking"] == scored(*files)["ranking"]


@pytest.mark.parametrize("files", [["mitchell.pbn", "onewinner.pbn"], ["season.csv"], ["league.csv"]])
def test_sessions_with_dates_are_scored_alike_from_the_pbn_that_is_written(scored, run, tmp_path, files):
    run("score", *files, "-o", tmp_path / "x.pbn")
    assert scored(tmp_path / "x.pbn")["ranking"] == scored(*files)["ranking"]


@pytest.mark.parametrize(
    ("name", "home", "boards"),
    [("Random-BEN-Dual-Lead-v-WBridge5", "BEN-Dual-Lead", 33), ("table-monitor-training", "thor4480e", 189)],
)
def test_real_robot_matches_with_turned_hands(corpus, name, home, boards):
    scores = pbn.score_event(corpus / "robots" / f"{name}.pbn")
    (match,) = scores.matches
    north = [line.score_ns for line in scores.results]
    swings = [pbn.imps(first + second) for first, second in zip(north[::2], north[1::2])]
    assert (match.home.name, match.boards, printed(match.home.margin, 0)) == (home, boards, sum(swings))


@pytest.mark.parametrize(
    ("columns", "row", "warnings"),
    [
        ("Contract,By,Tricks,Score", "4S,N,10,620", []),
        ("Contract,By,Tricks,Score", "4S,N,10,420", ["the stated score is not what the contract gives"]),
        ("Score", "620", []),
    ],
)
def test_stated_scores_are_held_to_the_vulnerability_of_the_hand_record(columns, row, warnings):
    hands = tags(Board=1, Dealer="N", Vulnerable="All", Deal=DEAL)
    scores = score([hands, f"Board,NS,EW,{columns}\n1,1,2,{row}\n1,3,4,{row}\n"])
    assert [line.score_ns for line in scores.results] == [620, 620]
    assert [words.partition(" in ")[0] for words in scores.warnings] == ["board 1 has Vulnerable All", *warnings]
