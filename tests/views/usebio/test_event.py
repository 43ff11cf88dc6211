import json
from xml.etree import ElementTree

import pytest

from tests.support.events import CONTRACTS, DEAL, tags, traveller

NAMES = (
    tags(TotalScoreTable="PairId;Direction;Names;MemberID1;MemberID2")
    + '1 N-S "Ada <Wren>;Ben & Co" 000017 -\n1 E-W "Cy Tern;Di Lark" - 22\n\n'
)
HEADING = {"Event": "Tea & Bridge", "Site": "Marsh Lane", "ClubID": "0420", "Date": "2026.03.05"}
MITCHELL = traveller(1, "1 1 4S N 10|2 2 4S N 11|3 3 Pass - -", CONTRACTS, **HEADING, Deal=DEAL)[:-1] + NAMES
MITCHELL += traveller(2, "1 2 3NT S 9|2 1 3NT S 8|3 3 3NT S 12", CONTRACTS, **HEADING, Vulnerable="All")
CHANGES = {
    "average": '[[adjustment]]\nboard = 2\npair = "3NS"\nns = "A+"\new = "A-"',
    "split": '[[adjustment]]\nboard = 1\npair = "1NS"\nns = -50\new = -480',
    "weighted": '[[adjustment]]\nboard = 1\npair = "1NS"\nresult = { "4S N 12" = 70, "4S N 9" = 30 }',
    "fouled": '[[fouled]]\nboard = 2\npairs = ["3NS"]',
    "penalty": '[[penalty]]\npair = "1NS"\nmatchpoints = 0.5',
    "handicap": '[[handicap]]\npair = "2EW"\npercent = 3.3',
    "carry-over": '[[carry_over]]\npair = "2EW"\npercent = 61\nboards = 24',
}


def ranking(run, *arguments, stdin=None):
    scored = json.loads(run("score", *arguments, "--format", "json", stdin=stdin).stdout)
    keys = ("rank", "name", "field", "boards", "total", "average")
    return [[one[key] for key in keys] for one in scored["ranking"]]


def test_what_is_written(run):
    result = run("score", "-", "--format", "usebio", stdin=MITCHELL)
    root = ElementTree.fromstring(result.stdout_bytes)
    event = root.find("EVENT")
    assert (event.get("EVENT_TYPE"), root.findtext("CLUB/CLUB_ID_NUMBER")) == ("MP_PAIRS", "0420")
    heading = [event.findtext(name) for name in ("EVENT_DESCRIPTION", "DATE", "WINNER_TYPE")]
    assert heading == ["Tea & Bridge", "05/03/2026", "2"]
    pairs = {pair.findtext("PAIR_NUMBER"): pair for pair in root.iter("PAIR")}
    assert [[one.text for one in player] for player in pairs["1NS"].iter("PLAYER")] == [
        ["Ada <Wren>", "000017"],
        ["Ben & Co"],
    ]
    assert [player.findtext("NATIONAL_ID_NUMBER") for player in pairs["1EW"].iter("PLAYER")] == [None, "22"]
    assert [pairs["1NS"].findtext(name) for name in ("TOTAL_SCORE", "PERCENTAGE")] == ["4.00", "50.00"]
    first = [one.text for one in event.find("BOARD/TRAVELLER_LINE")]
    assert first == ["1NS", "1EW", "4S", "N", "10", "420", "2", "2"]
    assert root.findtext("HANDSET/BOARD/HAND/SPADES") == "AQ52"
    assert "federation" not in result.stderr


@pytest.mark.parametrize(
    "options", [[], ["--fields", "1"], ["--scoring", "MP;MP2"], ["--method", "butler"], ["--method", "cross-imps"]]
)
def test_it_reads_back_to_the_same_ranking(run, tmp_path, options):
    path = tmp_path / "out.xml"
    assert "cannot hold" not in run("score", "-", *options, "-o", path, stdin=MITCHELL).stderr
    assert ranking(run, path) == ranking(run, "-", *options, stdin=MITCHELL)
    assert run("score", path, "--audit").exit_code == 0
    assert run("score", path, "--format", "usebio").stdout_bytes == path.read_bytes()


@pytest.mark.parametrize("change", CHANGES)
def test_rulings_are_read_back(run, tmp_path, change):
    rulings, path = tmp_path / "rulings.toml", tmp_path / "out.xml"
    rulings.write_text(CHANGES[change])
    assert run("score", "-", "--rulings", rulings, "-o", path, stdin=MITCHELL).exit_code == 0
    ruled = ranking(run, "-", "--rulings", rulings, stdin=MITCHELL)
    assert ranking(run, path) == ruled != ranking(run, "-", stdin=MITCHELL)


def test_sessions_are_read_back(run, tmp_path):
    path, season = tmp_path / "out.xml", MITCHELL + MITCHELL.replace("03.05", "03.12").replace("N 11", "N 9")
    run("score", "-", "-o", path, stdin=season)
    assert [one.findtext("DATE") for one in ElementTree.parse(path).iter("SESSION")] == ["05/03/2026", "12/03/2026"]
    assert ranking(run, path) == ranking(run, "-", stdin=season)


def test_member_numbers_come_from_a_list_of_names(run, examples, tmp_path):
    names = tmp_path / "names.csv"
    names.write_text("Pair,Player 1,Player 2,Member 1,Member 2\n1,Ada Wren,Ben Finch,000017,21\n")
    root = ElementTree.fromstring(run("score", examples / "results.csv", names, "--format", "usebio").stdout_bytes)
    numbered = {one.findtext("PLAYER_NAME"): one.findtext("NATIONAL_ID_NUMBER") for one in root.iter("PLAYER")}
    assert (numbered["Ada Wren"], numbered["Ben Finch"]) == ("000017", "21")


def test_a_list_may_spell_the_numbers_in_its_own_way(run, tmp_path):
    names = tmp_path / "names.csv"
    names.write_text("Pair,Direction,Names,Member 1,Member 2\n01,NS,Ada & Ben,017,21\n")
    results = traveller(1, "1NS 1EW 420|2NS 2EW -50")
    root = ElementTree.fromstring(run("score", "-", names, "--format", "usebio", stdin=results).stdout_bytes)
    assert [one.text for one in root.iter("NATIONAL_ID_NUMBER")] == ["017", "21"]


def test_what_cannot_be_read_back_is_remarked_on(run):
    result = run("score", "-", "--method", "butler", "--datum-step", "100", "--format", "usebio", stdin=MITCHELL)
    assert "USEBIO cannot hold" in result.stderr


def test_what_a_federation_may_miss_is_remarked_on(run):
    result = run("score", "-", "--format", "usebio", stdin=traveller(1, "1 2 420|3 4 -50"))
    assert "no Event, no Site, no ClubID, no Date and no member numbers" in result.stderr


def test_a_match_is_refused_and_nothing_is_written(run, examples, tmp_path):
    result = run("score", examples / "teams.pbn", "-o", tmp_path / "out.xml")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "only for pairs" in result.stderr


def test_real_events_keep_their_ranking_and_member_numbers(run, corpus, tmp_path):
    def members(path):
        players = ElementTree.parse(path).iter("PLAYER")
        numbered = {player.findtext("PLAYER_NAME"): player.findtext("NATIONAL_ID_NUMBER") for player in players}
        return {name: number for name, number in numbered.items() if number not in (None, "", "0")}

    for path in (corpus / "usebio").iterdir():
        out = tmp_path / path.name
        run("score", path, "-o", out)
        assert ranking(run, out) == ranking(run, path)
        assert members(out) == members(path)


def test_swiss_pairs_are_written_match_by_match(run, examples, tmp_path):
    sheet, path = examples / "swiss-pairs.csv", tmp_path / "swiss.xml"
    assert "cannot hold" not in run("score", sheet, "--rank-by", "vps", "-o", path).stderr
    event = ElementTree.parse(path).find("EVENT")
    matches = event.findall("MATCH")
    # Eight pairs play three rounds of seven boards. On the EBU's scale, 57.14% over seven boards wins 15 to 5.
    assert ([len(match.findall("BOARD")) for match in matches], event.find("BOARD")) == ([7] * 12, None)
    assert [one.text for one in matches[0]][:5] == ["1", "1", "2", "5", "15"]
    assert ranking(run, path) == ranking(run, sheet, "--rank-by", "vps")
    assert run("score", path, "--audit").exit_code == 0


def test_a_match_that_needs_its_own_scale_is_still_written(run, tmp_path):
    scale, path = tmp_path / "scale.toml", tmp_path / "swiss.xml"
    scale.write_text("percent = [[50, 1, 1], [55, 2, 0]]", encoding="utf-8")
    text = "".join(traveller(board, "1 2 420|3 4 450") for board in range(1, 29))
    result = run("score", "-", "--vp-scale", scale, "-o", path, stdin=text)
    assert (result.exit_code, "cannot hold" in result.stderr, path.exists()) == (0, True, True)
