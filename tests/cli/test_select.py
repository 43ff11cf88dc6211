import json

import pytest

import pbntools as pbn
from tests.support.games import as_file, random_games

ODD = '[Board "7"]  [Declarer "s"]\n{As it was.}\n[Contract "3N"] [Result "9"]\n'


def test_games_are_written_as_they_were(run):
    result = run("select", "-", "--contract", "3NT", "--made", stdin='[Board "1"]\n\n' + ODD)
    assert result.stdout_bytes.decode() == ("% PBN 2.1\n" + ODD).replace("\n", "\r\n")
    assert (result.exit_code, result.stderr) == (0, "Selected 1 of 2 games.\n")


def test_files_are_merged_without_duplicates_and_renumbered(run, tmp_path):
    made = random_games(1, 3)
    (tmp_path / "a.pbn").write_text(as_file(made))
    (tmp_path / "b.pbn").write_text(as_file([*made[:2], *random_games(2, 1)]))
    result = run("select", tmp_path, "--unique", "--renumber", "-o", tmp_path / "all.txt")
    assert [game.board for game in pbn.load(tmp_path / "all.txt")] == ["1", "2", "3", "4"]
    assert "Selected 4 of 6 games, leaving out 2 duplicates." in result.stderr
    assert "In 1 game, the dealer or vulnerability is not the usual one" in result.stderr


def test_a_game_does_not_take_the_deal_of_its_new_neighbour(run):
    text = random_games(1, 1)[0].text + '\n[Board "2"]\n\n[Declarer "N"][Contract "4S"][Result "10"]\n'
    _, last = pbn.loads(run("select", "-", "--game", 1, "--game", 3, stdin=text).stdout)
    assert (last.deal, last.board) == (None, None)


def test_what_cannot_be_rotated_is_said_once(run):
    result = run("select", "-", "--rotate", "declarer=N", stdin=f'{ODD}\n{ODD}\n[Board "1"]\n')
    assert [game.declarer for game in pbn.loads(result.stdout)] == [pbn.Seat.NORTH, pbn.Seat.NORTH, None]
    assert result.stderr.count("cannot be rotated") == result.stderr.count("comments") == 1
    assert "Not rotated: 1 game with no known declarer." in result.stderr


def test_a_game_too_damaged_to_rotate_goes_through_as_it_was(run):
    result = run("select", "-", "--rotate", 1, stdin=f'[Dealer "Black"][North "Wren"]\n\n{ODD}')
    assert result.exit_code == 1
    assert "game 1 is not rotated: its Dealer tag cannot be read" in result.stderr
    assert '[Dealer "Black"][North "Wren"]' in result.stdout
    assert '[Declarer "w"]' in result.stdout


def test_a_result_that_gains_a_vulnerability_is_remarked(run):
    result = run("select", "-", "--first", 4, stdin='[Deal "N:A... - - -"][Contract "4S"]')
    assert "In 1 game with no vulnerability, the new number now implies one." in result.stderr


def test_no_match_leaves_no_stale_output(run, tmp_path):
    (tmp_path / "out.pbn").write_text("mine")
    result = run("select", "-", "--down", "-o", tmp_path / "out.pbn", stdin=ODD)
    assert (result.exit_code, (tmp_path / "out.pbn").read_text()) == (0, "")
    assert json.loads(run("select", "-", "--down", "--to", "json", stdin=ODD).stdout)["games"] == []
    assert "Selected none of 1 game" in result.stderr


def test_names_come_from_a_game_that_is_not_picked(run):
    text = '[Board "1"][TotalScoreTable "PairId;Names"]\n5 "Wren;Lark"\n\n[Board "2"][ScoreTable "PairId_NS"]\n5\n'
    assert '[Board "2"]' in run("select", "-", "--board", 2, "--player", "Lark", stdin=text).stdout


def test_split(run, tmp_path):
    result = run("select", "-", "--split", "board", "--into", tmp_path, stdin=ODD)
    assert (result.exit_code, result.stdout, [path.name for path in tmp_path.iterdir()]) == (0, "", ["board-7.pbn"])
    again = run("select", "-", "--split", "board", "--into", tmp_path, stdin=ODD)
    assert (again.exit_code, "is already there" in again.stderr) == (2, True)


def test_the_output_files_name_gives_its_format(run, tmp_path):
    (made,) = random_games(1, 1)
    run("select", "-", "-o", tmp_path / "out.lin", stdin=made.text)
    assert "md|" in (tmp_path / "out.lin").read_text()
    (game,) = pbn.loads(run("select", tmp_path / "out.lin", "--rotate", 1).stdout)
    assert (game.deal, game.player(pbn.Seat.EAST)) == (pbn.parse_deal("E" + made.deal[1:]), "North 1")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--north", "many"], "'many' is not a limit"),
        (["--rotate", "90"], "'90' is not a rotation"),
        (["--split", "Board"], "go together"),
        (["--split", "../x", "--into", "x"], "neither a number of games nor the name of a tag"),
        (["--split", "1", "--into", "x", "-o", "y"], "leave out -o"),
    ],
)
def test_wrong_usage(run, options, message):
    result = run("select", "-", *options, stdin=ODD)
    assert (result.exit_code, result.stdout, message in result.stderr) == (2, "", True)
