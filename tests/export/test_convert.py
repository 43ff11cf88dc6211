import csv
import io
import json

import pytest

import pbntools as pbn
from pbntools.export.convert import convert
from pbntools.export.rows import rows
from tests.support.conversions import DEAL, converted, results, through, what_happened
from tests.support.games import SEATS, as_file, random_games

MADE = random_games(6, 80)
GAMES = list(pbn.loads(as_file(MADE)))
TRAVELLER = f"""[Board "2"]
[Vulnerable "NS"]
[Deal "{DEAL}"]
[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS;Score_EW;Multiplicity"]
1 2 4SX N 11 10C - - 1
"=1+1" 4 2H E 5 - - - 3
5 6 - - - - A+ A- 1
7 8 4S N 9 - ^620 - 1
"""


@pytest.mark.parametrize("format", ["pbn", "lin", "json", "jsonl"])
def test_generated_games_come_back_unchanged(format):
    assert pbn.dumps(through(GAMES, format)) == pbn.dumps(GAMES)


def test_generated_games_go_through_every_format_in_turn():
    games = GAMES
    for format in ("lin", "json", "url", "pbn", "jsonl", "lin"):
        games = through(games, format)
    assert list(map(what_happened, games)) == list(map(what_happened, GAMES))
    assert [game.tag("West") for game in games] == [f"West {made.board}" for made in MADE]
    assert [result[1:4] for result in results(games)] == [
        (made.contract, None if made.declarer is None else SEATS[made.declarer], made.tricks) for made in MADE
    ]


@pytest.mark.parametrize("games", [GAMES, list(pbn.loads(TRAVELLER))], ids=["games", "traveller"])
def test_rows_come_back_with_their_results(games):
    def facts(some):
        return [{**row, "file": 0, "line": 0, "game": 0, "auction": 0, "lead": 0} for row in rows(some)]

    assert facts(through(games, "csv")) == facts(games)


def test_a_result_in_doubt_is_not_scored_when_its_row_is_read():
    revoke = f'[Board "1"]\n[Deal "{DEAL}"]\n[Declarer "N"]\n[Contract "4S"]\n[Result "10"]\n[Play "E"]\nC5 D5 CA C2\n'
    assert results(through(revoke, "csv"))[0][-1] is None


def test_a_row_has_what_an_analyst_wants():
    first, second, award, assigned = rows(io.StringIO(TRAVELLER))
    assert first | {
        "line": 5, "ns": "1", "level": 4, "strain": "S", "risk": "X", "overtricks": 1, "score_ns": 990, "lead": "CT",
        "trump_fit": 9, "north_hcp": 12, "south_hcp": 17, "south_shape": "5-3-2-3", "dealer": "E", "event": None,
    } == first  # fmt: skip
    assert (second["line"], second["score_ns"], second["score_declarer"], second["count"]) == (6, 150, -150, 3)
    assert (award["award"], award["score_ns"], award["tricks"]) == ("A+/A-", None, None)
    assert (assigned["award"], assigned["score_ns"]) == ("assigned", 620)


def test_the_csv_is_the_rows_with_text_kept_from_being_a_formula():
    table = list(csv.DictReader(io.StringIO(converted(TRAVELLER, "csv")[0].removeprefix("\ufeff"))))
    assert list(table[0]) == list(next(rows(pbn.loads(TRAVELLER))))
    assert (table[1]["ns"], table[1]["overtricks"], table[2]["score_ns"]) == ("'=1+1", "-3", "")


def test_a_path_names_its_format(tmp_path):
    assert convert(GAMES[0], tmp_path / "one.LIN") == []
    assert (tmp_path / "one.LIN").read_text().startswith("vg|Generated,")
    with pytest.raises(ValueError, match="does not tell the format"):
        convert(GAMES[0], tmp_path / "one.txt")


def test_every_column_and_key_is_documented(examples):
    page = (examples.parent / "docs" / "formats.md").read_text(encoding="utf-8")
    game = json.loads(converted(GAMES, "jsonl")[0].partition("\n")[0])
    names = [*next(rows(GAMES)), *game, *game["auction"], *game["play"], *game["results"][0]]
    assert [name for name in names if f"`{name}`" not in page] == []
