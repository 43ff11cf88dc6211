import json

import pytest

import pbntools as pbn
from pbntools.cli.output import Output
from pbntools.replay.app import Replayer
from tests.support.matches import User, data_folder  # noqa: F401
from tests.support.replaying import BID, HEAD

AUTO = ("play", "--auto", "--no-solver")


@pytest.mark.parametrize("form", ["chicago", "chicago-classic", "rubber"])
def test_an_auto_match_is_valid_and_scores_as_it_said(form, run, tmp_path):
    played = run(*AUTO, "--seed", "7", "--scoring", form, "-o", path := tmp_path / "match.pbn")
    assert run("validate", "--strict", "--export", path).exit_code == 0
    scores = json.loads(run("score", path, "--format", "json").stdout)
    assert (scores["method"], [sheet["finished"] for sheet in scores["sheets"]]) == (form, [True])
    assert "North-South {ns}, East-West {ew}.".format(**scores["totals"]) in played.stderr
    assert all(len(pbn.check(game).play.cards) == 52 for game in pbn.load(path) if game.declarer)


def test_the_same_seed_gives_the_same_file(run):
    plain, seated = run(*AUTO, "--seed", "x"), run(*AUTO, "--seed", "x", "--seat", "W")
    assert (seated.exit_code, seated.stdout_bytes) == (0, plain.stdout_bytes)
    assert "--seat makes no difference" in seated.stderr


def test_keep_auction_plays_each_records_contract(run):
    contract_alone = HEAD.replace('"1"', '"2"') + '[Declarer "E"]\n[Contract "2HX"]\n[Result "3"]\n'
    result = run(*AUTO, "-", "--keep-auction", stdin=f'{BID}\n{contract_alone}\n[Board "3"]\n')
    first, second = map(pbn.check, pbn.loads(result.stdout))
    assert " ".join(str(call) for _, call in first.auction.calls) == "Pass Pass 1NT Pass 3NT Pass Pass Pass"
    assert (str(second.outcome.contract), second.outcome.declarer, len(second.play.cards)) == ("2HX", pbn.Seat.EAST, 52)
    assert "Board 3 is not played: it has no deal." in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "needs a terminal"),
        (("--keep-auction",), "needs an input"),
        (("--no-solver",), "needs --auto"),
        (("--seat", "X"), "not a seat"),
        (("-", "--auto"), "nothing to play"),
    ],
)
def test_wrong_usage_is_explained(arguments, message, run):
    result = run("play", *arguments, stdin='[Board "1"]\n')
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.fixture
def sit(run, monkeypatch):
    """Runs `pbn play` as on a terminal, and presses keys. Gives the first screen, the last, and the run's result."""
    monkeypatch.setattr("pbntools.replay.coach.problem.solver_available", lambda: False)
    monkeypatch.setattr(Output, "is_interactive", True)

    def play(keys, *arguments):
        screens = []

        def at_table(app):
            user = User(app.session)
            screens.extend([user.words, user.press(keys)])

        monkeypatch.setattr(Replayer, "run", at_table)
        result = run("play", *arguments)
        return *screens, result

    return play


def test_a_match_is_resumed_where_it_stopped_however_it_ended(sit, data_folder):  # noqa: F811
    assert sit("q q", "--seed", "1")[2].stderr == ""
    _, stopped_at, result = sit("i enter", "--seed", "1")
    [path] = data_folder.iterdir()
    assert f"Saved in {path}" in result.stderr
    for arguments in ((), ("--seed", "1"), (path,), ("-o", path)):
        offer, resumed, _ = sit("enter", *arguments)
        assert "This match is unfinished" in offer
        assert resumed.partition("Your turn")[0] == stopped_at.partition("Your turn")[0]
    for arguments in (("--new",), ("--scoring", "rubber"), ("--seat", "W"), ("--seed", "2")):
        assert "unfinished" not in sit("", *arguments)[0]
    saved = path.read_bytes()
    sit("n i enter")
    assert (len(list(data_folder.iterdir())), path.read_bytes()) == (2, saved)


def test_a_files_boards_are_resumed_by_the_same_command(sit, examples):
    sit("p enter", examples / "pairs.pbn")
    assert "unfinished" in sit("", examples / "pairs.pbn")[0]
    assert "unfinished" not in sit("", examples / "lesson.pbn")[0] + sit("")[0]


def test_the_table_replaces_no_other_file_unasked(sit, tmp_path):
    (path := tmp_path / "mine.pbn").write_text(BID)
    for arguments in (("-o", path), (path, "-o", path, "--new"), ("-o", tmp_path / "no" / "a.pbn"), ("-o", "a.lin")):
        [result] = sit("", *arguments)
        assert (result.exit_code, path.read_text()) == (2, BID)
    sit("", "-o", path, "--new")
    assert next(pbn.load(path)).player("S") == "You"
