"""Lists of names, as people type them."""

import pytest

import pbntools as pbn
from tests.support.events import score, standings, traveller

MITCHELL = traveller(1, "1 1 420|2 2 450")
NAMED = {"1NS": "Al - Bo", "2NS": "Cy - Di", "1EW": "Ed - Fi", "2EW": "Gu - Ha"}


@pytest.mark.parametrize(
    "text",
    [
        "Pair,Direction,Names\n1,NS,Al & Bo\n2,NS,Cy and Di\n1,EW,Ed/Fi\n2,EW,Gu - Ha\n",
        "Cup\n\nDir;Pair No.;Player 1;Player 2\r\nN/S;01;Al;Bo\r\nNorth-South;2.0;Cy;Di\r\ne-w;1;Ed;Fi\r\nE;2; Gu ;Ha",
        "\ufeffpair\tnames\n1NS\tAl;Bo\nNS 2\tCy;Di\n1 E/W\tEd;Fi\n2ew\tGu;Ha\n",
        "Section,Pair,Direction,Name,Partner\nA,1,NS,Al,Bo\nA,2,NS,Cy,Di\nA,1,EW,Ed,Fi\nA,2,EW,Gu,Ha\n",
    ],
)
def test_a_list_names_the_pairs(text):
    scores = score([text, MITCHELL])
    assert (standings(scores, "name"), scores.warnings, len(scores.results)) == (NAMED, [], 2)


def test_sections_players_and_teams():
    sections = [traveller(1, "1 2 420", Section="A"), traveller(1, "1 2 450", Section="B")]
    text = "Section,Pair,Names\nA,1,Al\nA,2,Bo\nB,1,Cy\nB,2,Di\n"
    assert standings(score([*sections, text]), "name") == {"A1": "Al", "A2": "Bo", "B1": "Cy", "B2": "Di"}
    teams = traveller(1, "1 2 420|2 1 450") + traveller(2, "1 2 90|2 1 90")
    assert score([teams, "Team,Name\n1,Owls\n2,Larks\n"]).ranking[0].name == "Larks"
    (game,) = pbn.loads("Player,Name\n1,Al\n")
    assert game.tables["TotalScoreTable"].rows() == [{"PlayerId": "1", "Name": "Al"}]


def test_member_numbers_are_kept_as_text():
    (game,) = pbn.loads("Pair,Player 1,Member 1,Player 2,Member 2\n1,Al,007,Bo,12\n")
    assert game.tables["TotalScoreTable"].rows() == [
        {"PairId": "1", "Names": "Al;Bo", "MemberID1": "007", "MemberID2": "12"}
    ]


@pytest.mark.parametrize(
    ("rows", "words"), [("1,NS,Al\n1,NS,Bo\n", "listed twice"), ("1,NS,Al\n2,up,Bo\n", "not a direction")]
)
def test_a_faulty_row_is_an_error_with_its_line(run, rows, words):
    result = run("validate", "-", "--format", "concise", stdin="Pair,Direction,Names\n" + rows)
    assert (result.exit_code, ":3:1: error" in result.stdout, words in result.stdout) == (1, True, True)


@pytest.mark.parametrize("command", ["validate", "score", "show", "stats", "select", "format", "convert --to pbn"])
def test_every_command_says_what_it_is(run, examples, command):
    result = run(*command.split(), examples / "evening" / "names.csv")
    assert (result.exit_code, "a list of names for 6 pairs" in result.output) == (0, True)
