import json
import os
import signal
import subprocess
import sys

import pytest

import pbntools as pbn
from tests.support.games import as_file, random_games
from tests.support.replaying import BID, HEAD, PATIENCE

PLAY = BID + '[Play "W"]\n'


def game_of(run, text):
    [game] = json.loads(run("replay", "-", "--format", "json", stdin=text).stdout)["games"]
    return game


def test_a_pipe_gets_the_transcript_that_the_library_gives(run, examples):
    lesson = examples / "lesson.pbn"
    text = run("replay", lesson, "--game", 2).stdout
    assert text == run("replay", lesson, "--game", 2, "--plain").stdout == pbn.transcript(list(pbn.load(lesson))[1])
    parts = [
        "♥ K Q J 9 8 5",
        "1♠         2♠ [1]     Pass       4♥",
        "[1] 2♠: a good raise to 3♥ or better",
        "2  South   ♥K?   ♥3    ♥2    ♥A     East     1   1",
        "South's ♥K?: Too soon.",
        "Result: 4♥ by South, 9 tricks: down 1.",
        "Score: East-West 100 for 1 undertrick, vulnerable.",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_ascii(run, examples):
    assert run("replay", examples / "lesson.pbn", "--ascii").stdout.isascii()


def test_json_has_the_cards_in_the_order_played(run):
    game = game_of(run, '[Result "9"]\n' + PLAY + "SK S4 S2 SA\nD2 - - DQ\n*\n")
    assert game["calls"][2] == {"seat": "S", "call": "1NT"}
    assert game["tricks"] == [
        {"leader": "W", "cards": ["SK", "S4", "S2", "SA"], "winner": "S"},
        {"leader": "S", "cards": ["DQ", "D2"], "winner": None},
    ]
    assert (game["game"], game["board"], game["claimed"], game["score_ns"]) == (1, "1", 8, 400)


def test_json_follows_irregularities(run):
    calls = game_of(run, HEAD + '[Auction "N"]\nPass ^S 1NT\n*\n')["calls"]
    assert [call["seat"] for call in calls] == ["N", "S"]
    assert game_of(run, PLAY + "SK S4 S2 S3\n- - ^L CQ -\n*\n")["tricks"][1]["leader"] == "E"


def test_json_of_a_bare_deal_is_null_and_empty(run):
    game = game_of(run, HEAD)
    assert (game["calls"], game["tricks"], game["contract"], game["score_ns"]) == ([], [], None, None)


def test_every_generated_game_is_replayed_as_it_was_bid(run):
    made = random_games(5, 30)
    games = json.loads(run("replay", "-", "--format", "json", stdin=as_file(made)).stdout)["games"]
    assert [[call["call"] for call in game["calls"]] for game in games] == [game.calls for game in made]


def test_a_fault_stops_the_replay_and_is_shown(run):
    result = run("replay", "-", stdin=PLAY + "SK S4 S2 S3\nSQ H2 S6 S7\n*\n")
    assert result.exit_code == 1
    assert "    2  West    ♠Q\n" in result.stdout
    assert "error[revoke]" in result.stdout
    assert "Score" not in result.stdout


@pytest.mark.parametrize("arguments", [["replay", "--plain"], ["show"]])
def test_printing_does_not_load_textual(examples, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "pbntools", *arguments, examples / "lesson.pbn"]
    assert b"textual" not in subprocess.run(command, capture_output=True, check=True).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="there is no pseudo-terminal")
@pytest.mark.parametrize(
    ("ending", "code", "errors"), [(b"q", 0, subprocess.DEVNULL), (b"\x03", 130, None), (signal.SIGTERM, 143, None)]
)
def test_the_terminal_is_drawn_on_and_restored_wherever_errors_go(examples, ending, code, errors):
    import termios

    master, slave = os.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    before = termios.tcgetattr(slave)
    command = [sys.executable, "-m", "pbntools", "replay", examples / "lesson.pbn", "--board", "3"]
    environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(command, stdin=slave, stdout=slave, stderr=errors or slave, env=environment) as process:
        try:
            read_until(master, b"Board 3")
            os.write(master, ending) if isinstance(ending, bytes) else process.send_signal(ending)
            read_until(master, b"\x1b[?1049l")
            assert process.wait(PATIENCE) == code
        finally:
            process.kill()
    assert termios.tcgetattr(slave) == before
    os.close(master)
    os.close(slave)


def read_until(terminal, wanted):
    from select import select

    seen = b""
    while wanted not in seen:
        assert select([terminal], [], [], PATIENCE)[0], seen
        seen += os.read(terminal, 65536)
