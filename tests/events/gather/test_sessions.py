"""How several files fit together."""

import pytest

from tests.support.events import DEAL, north, played, score, standings, traveller

NAMED = "PairId_NS;PairId_EW;Names_NS;Names_EW;Score_NS"
TEAMS = {"HomeTeam": "Owls", "VisitTeam": "Larks"}


def session(fourth):
    return traveller(1, f'1 2 "Al;Bo" "Cy;Di" 420|3 4 "Ed;Fi" "{fourth}" 170', NAMED)


def test_a_number_that_passes_to_another_pair_is_two_pairs(toml):
    files = [session("Gu;Ha"), session("Ike;Jo"), session("Ha;Gu")]
    scores = score(files)
    assert standings(scores, "boards") == {"1": 3, "2": 3, "3": 3, "4/1": 2, "4/2": 1}
    assert "Gu - Ha is 4/1, Ike - Jo is 4/2" in scores.warnings[0]
    ruled = score(files, rulings=toml("[[adjustment]]\nboard = 1\nsession = 2\npair = 4\nresult = 450"))
    assert north(ruled) == [2, 0, 0, 2, 2, 0]


def test_one_new_name_is_a_substitute():
    scores = score([session("Gu;Ha"), session("Gu;Jo").replace("Bo", "Kit").replace("Di", "Lu")])
    assert (standings(scores, "boards"), scores.warnings) == (dict.fromkeys("1234", 2), [])


@pytest.mark.parametrize(
    ("rows", "tags", "together"),
    [
        ("5 6 980|7 8 480", {}, True),
        ("5 6 980|1 8 480", {}, False),
        ("5 6 980|7 8 480", {"Date": "2025.03.12"}, False),
        ("5 6 980|7 8 480", {"Event": "Shield"}, False),
        ("5 6 980|7 8 480", {"Vulnerable": "All"}, False),
    ],
)
def test_sections_with_no_deals_are_compared_only_where_that_is_plain(rows, tags, together):
    event = {"Event": "Cup", "Date": "2025.03.11", "Vulnerable": "None"}
    scores = score([traveller(1, "1 2 420|3 4 450", **event), traveller(1, rows, **event | tags)])
    assert north(scores) == ([0, 2, 6, 4] if together else [0, 2, 2, 0])
    assert scores.files[1].taken_as.startswith("2 results on 1 board")
    assert ("for session 2" in scores.files[1].taken_as) is not together


def test_two_sections_in_each_of_two_sessions():
    a, b = "1 2 420|3 4 {}", "5 6 980|7 8 {}"
    files = [traveller(1, rows, Event="Cup") for rows in (a.format(450), b.format(480), a.format(990), b.format(0))]
    assert north(score(files)) == [0, 2, 6, 4, 2, 6, 4, 0]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"Room": "Open", **TEAMS}, {"Room": "Closed", **TEAMS}),
        ({"Room": "Open", "Deal": DEAL}, {"Room": "Closed"}),
        (TEAMS, {"HomeTeam": "Larks", "VisitTeam": "Owls"}),
        (
            {"Room": "Open", "Deal": DEAL, "North": "Ben", "East": "Wb"},
            {"Room": "Closed", "Deal": DEAL, "North": "Wb", "East": "Ben"},
        ),
    ],
)
def test_the_rooms_of_a_match_may_be_two_files(first, second):
    scores = score([played(1, "4S N 10", **first), played(1, "4S N 9", **second)])
    assert [(match.home.points, match.away.points) for match in scores.matches] == [(10, 0)]
    assert [reading.taken_as for reading in scores.files] == ["1 result on 1 board"] * 2


def test_a_file_that_repeats_another_gets_a_warning():
    text = traveller(1, "1 2 420|3 4 450")
    assert "count twice" in score([text, text]).warnings[0]
    assert score([text, text.replace("450", "480")]).warnings == []


def test_tables_with_different_vulnerability_are_scored_apart():
    tables = [("None", "4S N 10"), ("All", "4S N 10"), ("None", "4S N 11"), ("All", "4S N 9")]
    text = "".join(played(1, result, Vulnerable=marks, PairNS=at) for at, (marks, result) in enumerate(tables, 1))
    scores = score(text)
    assert north(scores) == [1, 5, 5, 1]
    assert scores.warnings == ["board 1 was played in 2 different forms, so each group is scored apart"]


def test_a_session_column_parts_one_day_and_its_names():
    results = "Session,Board,NS,EW,Score\nam,1,1,2,420\nam,1,3,4,450\npm,2,1,2,110\npm,2,3,4,140\n"
    names = "Session,Pair,Names\npm,1,Cy\npm,2,Bo\npm,3,Al\npm,4,Di\nam,1,Al\nam,2,Bo\nam,3,Cy\nam,4,Di\n"
    scores = score([names, results])
    assert (standings(scores, "total"), scores.warnings) == ({"Al": 2, "Bo": 4, "Cy": 2, "Di": 0}, [])


def test_a_ruling_may_name_a_sections_file_as_its_session(toml):
    files = [traveller(1, "1 2 420|3 4 450", Section="A"), traveller(1, "1 2 400|3 4 -50", Section="B")]
    ruled = score(files, rulings=toml("[[adjustment]]\nboard = 1\nsession = 2\nrow = 2\nresult = 980"))
    assert north(ruled) == [2, 4, 0, 6]


def test_hands_and_names_with_no_results_are_called_so():
    scores = score(["Pair,Names\n1,Al\n", played(1, "", Deal=DEAL)])
    assert [one.taken_as for one in scores.files] == [
        "a list of names with 1 row",
        "1 game with no score",
    ]
