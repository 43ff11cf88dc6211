import json

import pytest

import pbntools as pbn
from tests.support.conversions import DEAL, converted, findings, marked, results, through

ANNOTATED = f"""% A line for programs
[Event "##Caf\xe9 \\"cup\\""]
[Board "2"]
[Dealer "N"]
[Vulnerable "NS"]
[Deal "{DEAL}"]
{{About the deal}}
[Declarer "N"]
[Contract "4S"]
[Result "^10"]
[Private "kept"]
[Auction "N"]
1S! =1= {{after the note}} ^I 1H 4S $23 AP
[Note "1:five cards"]
[Play "E"]
C5 ^R D5 =1= CA C2 ; to the end of the line
- - D3 +
[Note "1:oops"]
[ScoreTable "PairId_NS\\2R;-Names\\9L;Score_NS"]
1 "A \\"B\\"" "620"
2 Wren A+
"""
FAULTY = f'[Board "3"]\n[Deal "{DEAL}"]\n[Contract "8S"]\n[Auction "N"]\n1S what? 2S\n{{never closed\n'
RESULT = '{"board": 1, "dealer": "N", "vulnerable": "None", "contract": "4S", "declarer": "N", "result": 10}'
SCORED = ("1", "4S", "N", 10, 420)


@pytest.mark.parametrize("format", ["json", "jsonl"])
@pytest.mark.parametrize("text", [ANNOTATED, FAULTY, FAULTY.replace("{never", ";") * 2])
def test_the_way_back_loses_nothing(text, format):
    back = through(text, format)
    assert pbn.dumps(back) == pbn.dumps(pbn.loads(text))
    assert converted(through(back, format), "pbn") == converted(text, "pbn")


def test_a_faulty_game_takes_along_what_it_inherited():
    (game,) = through(list(pbn.loads(ANNOTATED + "\n" + FAULTY))[1:], "json")
    assert '[Event "Café \\"cup\\""]' in pbn.dumps(game)
    assert "1S what? 2S" in pbn.dumps(game)


def test_real_files_come_back_the_same(corpus):
    for path in [*corpus.glob("reference/*"), *corpus.glob("ruter/*"), *corpus.glob("lin-*/*")]:
        games = [game for game, _ in zip(pbn.load(path), range(20), strict=False)]
        assert pbn.dumps(through(games, "jsonl")) == pbn.dumps(games), path


def test_the_schema():
    document = json.loads(converted(ANNOTATED, "json")[0])
    (game,) = document["games"]
    assert document["version"] == 1
    assert (game["board"], game["contract"], game["deal"]["N"]) == ("2", "4S", "AQ52.K83.Q74.J62")
    assert game["tags"] == {"Event": 'Café "cup"', "Private": "kept"}
    assert game["auction"]["annotations"][0] == {"index": 0, "notes": [1], "glyphs": [1], "irregularity": None}
    assert game["play"]["cards"] == [["C5", "D5", "CA", "C2"], [None, None, "D3", None]]
    assert game["tricks"][1] == {"leader": "W", "cards": ["D3"], "winner": None}
    assert [(result["ns"], result["score_ns"]) for result in game["results"]] == [("1", 620), ("2", None)]
    assert json.loads(converted(ANNOTATED, "jsonl")[0]) == {"version": 1, **game}


def test_a_game_with_errors_keeps_them_until_it_is_edited():
    text = converted('[Board "1"]\n[Contract "8S"]\n[Declarer "N"]\n[Result "10"]\n', "json")[0]
    assert [found.code for found in findings(text)] == ["unreadable-value"]
    assert results(text.replace('"contract": null', '"contract": "4S"', 1)) == [SCORED]


def test_an_unreadable_part_of_another_format_stays_an_error():
    text = converted("Board,Contract,By,Tricks\n1,4S,N,ten\n", "json")[0]
    assert "unreadable-value" in [found.code for found in findings(text)]


@pytest.mark.parametrize(
    "layout",
    ["@\n@\n", "[@, @]", '{"games": [@,@], "version": 1}', '{"version":1,"games":[@]}\n{"version":1,"games":[@]}'],
)
def test_games_may_be_listed_in_several_ways(layout):
    assert results(layout.replace("@", RESULT)) == [SCORED] * 2


def test_a_document_longer_than_one_block():
    games = [json.loads(RESULT)] * 900
    assert results(json.dumps({"version": 1, "games": games}, indent=2)) == [SCORED] * 900


@pytest.mark.parametrize(
    "bad",
    [
        '{"board": "1", "contract": }',
        '{"board": "1',
        '{"board": ["1"]}',
        '{"auction": {"first": "N", "calls": ["9S"]}}',
        '{"play": {"cards": [["SA"], ["SK"]]}}',
        '{"tags": {"Bad name]": "x"}}',
        '{"version": 2, "board": "1"}',
        '{"name": "not a game"}',
        '{"a": ' * 5000,
        '{"tags": {"²a": "x"}}',
    ],
    ids=range(10),
)
def test_a_bad_game_is_one_error_and_the_rest_are_read(bad):
    text = f"{RESULT}\n{bad}\n{RESULT}\n"
    assert [(code, line) for code, line, _ in marked(text) if code != "assumed-from-board"] == [("bad-json", 2)]
    assert results(text)[::2] == [SCORED] * 2


def test_a_later_version_or_a_cut_file_is_refused():
    (found,) = findings(f'{{"version": 2, "games": [{RESULT}]}}')
    assert found.message == '"version" is 2, but this program reads version 1'
    assert [found.code for found in findings(f'{{"version": 1, "games": [{RESULT},')] == ["bad-json"]


def test_a_finding_points_into_the_json():
    text = converted(ANNOTATED, "json")[0].replace('"^R"', "null")
    line = next(number for number, line in enumerate(text.split("\n"), 1) if '"play"' in line)
    assert ("revoke", line, '"D5"') in marked(text)


def test_whole_numbers_may_have_a_point():
    assert results('[{"board": 1.0, "contract": "4S", "declarer": "N", "result": 10.0}]') == [("1", "4S", "N", 10, 420)]


@pytest.mark.parametrize("key", ['"tricks": 10', '"auction": {"first": "N", "call": ["1S"]}'])
def test_a_key_that_is_not_read_is_named(key):
    text = f'[{{"board": "1", "dealer": "N", "vulnerable": "None", {key}}}]'
    assert [code for code, _, _ in marked(text)] == ["json-key"]


@pytest.mark.parametrize(
    "layout",
    [
        "```json\n[@,\n@]\n```\n",
        'Tuesday [pairs]\n\n{"version": 1, "games": [@, @]}\nThat is all.',
        "# Two games\n```\n@\n```\nand\n```\n@\n```",
        "const games = [@, @];",
        "Ann wrote:\n> [\n> @,\n> @]\n",
    ],
)
def test_json_may_stand_among_other_text(layout):
    text = layout.replace("@", RESULT)
    assert (results(text), [code for code, _, _ in marked(text)]) == ([SCORED] * 2, ["wrapped-text"])


@pytest.mark.parametrize("name", ["#", "##", "##1 seed", "#1"])
def test_a_name_is_never_taken_for_a_mark_of_inheritance(name):
    games = pbn.loads(json.dumps([{"tags": {"North": "Wren"}}, {"tags": {"North": name}}, {"board": "3"}]))
    assert [game.player("N") for game in through(games, "pbn")] == ["Wren", name, None]


def traveller_of(rows):
    header = '[Board "1"]\n[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]\n'
    return header + "".join(f"{row} {row + rows} 4S N 10\n" for row in range(rows))


def test_a_traveller_of_14000_rows_comes_back():
    text, left_out = converted(traveller_of(14_000), "json")
    (game,) = pbn.loads(text)
    assert (len(text) > 2_000_000, left_out, len(game.score_rows), game.faults) == (True, [], 14_000, ())


def test_a_game_past_the_limit_loses_only_what_follows_from_the_rest(monkeypatch):
    monkeypatch.setattr("pbntools.formats.json.writer.MAX_JSON_GAME", 5000)
    text, left_out = converted(traveller_of(100), "jsonl")
    assert (len(text) < 5000, results(text)) == (True, [SCORED] * 100)
    assert left_out == ['the "results" of very long travellers']
    assert converted(traveller_of(500), "json")[1][1] == "a way back for games of more than 5,000 characters"
