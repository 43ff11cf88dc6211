import json

import pytest

from tests.support.evening import EVENING
from tests.support.minimax import needs_solver


def test_a_seats_transcript_keeps_each_thing_to_its_time(run, examples):
    text = run("replay", examples / "lesson.pbn", "--game", 1, "--seat", "w").stdout
    parts = ["West (Wren): ♠KQJ95 ♥T83 ♦72 ♣T97", "1NT [1]", "dummy: ♠84 ♥Q62 ♦K9843 ♣A62", "1  West", "Result: 3NT"]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)
    assert not any(spoiler in text for spoiler in ("hold", "QJT5", "Q J T 5", "J975"))


def test_a_seats_json_has_only_the_hands_that_it_saw(run, examples):
    text = run("replay", examples / "lesson.pbn", "--seat", "W", "--format", "json").stdout
    first, *_, unplayed = json.loads(text)["games"]
    assert first["seat"] == "W"
    assert first["hands"] == {"N": "84.Q62.K9843.A62", "E": None, "S": None, "W": "KQJ95.T83.72.T97"}
    assert [seat for seat, hand in unplayed["hands"].items() if hand] == ["W"]
    assert text.count('"comments"') == text.count('"comments": []')


@needs_solver
def test_a_players_json_ranks_the_mistakes(run):
    data = json.loads(run("replay", "-", "--player", "swift", "--format", "json", stdin=EVENING).stdout)
    assert [game["seat"] for game in data["games"]] == ["E", "S"]
    mistakes = data["player"]["mistakes"]
    assert [(card["board"], card["card"], card["points"]) for card in mistakes] == [("2", "HK", 720), ("1", "CA", 30)]
    assert mistakes[1]["fair"]["better"]["card"] == "CQ"


def test_without_the_solver_the_cards_are_unknown_and_not_blameless(run, monkeypatch):
    monkeypatch.setattr("pbntools.cli.replay_player.solver_available", lambda: False)
    player = json.loads(run("replay", "-", "--player", "swift", "--format", "json", stdin=EVENING).stdout)["player"]
    assert (player["mistakes"], player["boards_judged"], player["calls"][0]["call"]) == (None, 0, "Pass")
    text = run("replay", "-", "--player", "swift", stdin=EVENING).stdout
    assert "no card is judged" in text
    assert "0 mistakes" not in text


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--player", "Heron"], "nobody in the input is called 'Heron'"),
        (["--player", "?"], "a name needs a letter"),
        (["--seat", "S", "--format", "html"], "holds every hand"),
    ],
)
def test_what_cannot_be_done_is_refused(run, options, told):
    result = run("replay", "-", *options, stdin=EVENING)
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr


@needs_solver
def test_the_worst_boards_of_two_files_name_their_file(run, tmp_path):
    paths = [tmp_path / "monday.pbn", tmp_path / "friday.pbn"]
    for path, board in zip(paths, EVENING.split("\n\n")):
        path.write_text(board, encoding="utf-8")
    text = run("analyze", *paths, "--player", "swift", "--summary").stdout
    assert text.index("friday.pbn: Board 2") < text.index("monday.pbn: Board 1") < text.index("EW -530")
