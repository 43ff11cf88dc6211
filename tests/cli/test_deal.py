import pytest

import pbntools as pbn


def test_the_boards_are_in_the_export_format(run, tmp_path):
    result = run("deal", "--boards", "17-20", "--west", "15-17 balanced", "--event", "Owls", "-o", tmp_path / "a.pbn")
    games = list(pbn.load(tmp_path / "a.pbn"))
    assert (result.exit_code, [game.board for game in games]) == (0, ["17", "18", "19", "20"])
    assert all(15 <= game.deal[pbn.Seat.WEST].hcp <= 17 and game.tag("Event") == "Owls" for game in games)
    assert list(pbn.validate(tmp_path / "a.pbn", export=True)) == []


def test_a_seed_gives_the_same_file(run):
    assert run("deal", "--seed", "é").stdout == run("deal", "--seed", "é").stdout != run("deal").stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--north", "21+", "--south", "20+"], "cannot be met together"),
        (["--east", "14S"], "no hand meets"),
        (["--boards", "0"], "neither a number of boards"),
        (["--boards", "9-3"], "neither a number of boards"),
    ],
)
def test_nothing_is_written_where_nothing_can_be_dealt(run, tmp_path, options, message):
    result = run("deal", *options, "-o", tmp_path / "a.pbn")
    assert (result.exit_code, message in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
