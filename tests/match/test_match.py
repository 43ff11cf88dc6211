import pytest

import pbntools as pbn
from pbntools import Seat, Side
from pbntools.checks.report import Report
from pbntools.match.assistance import Assistance
from pbntools.match.match_file import MatchFile, matches_folder, newest_matches, saved_match
from pbntools.match.terms import plain_seed
from pbntools.scoring.rubber import Form
from tests.support.matches import data_folder, enter, fresh_match  # noqa: F401


def test_at_chicago_the_deal_passes_left_and_a_passed_out_deal_is_dealt_again():
    match = fresh_match()
    results = [("2H", "S", 8), ("Pass",), ("4S", "E", 9), ("3NT", "W", 9), ("2D", "N", 8)]
    assert [enter(match, *result) for result in results] == ["N None", "E EW", "E EW", "S NS", "W All"]
    assert len({deal.report.game.deal for deal in match.played}) == 5
    assert (match.finished, match.total(Side.NS), match.total(Side.EW)) == (True, 110 + 100 + 90, 400)


def test_a_rubber_lasts_until_two_games_and_a_game_makes_a_side_vulnerable():
    match = fresh_match(form=Form.RUBBER)
    results = [("4S", "E", 10), ("Pass",), ("2H", "S", 8), ("2D", "N", 8), ("3NT", "W", 9)]
    assert [enter(match, *result) for result in results] == ["N None", "E EW", "S EW", "W EW", "N All"]
    assert match.finished
    assert (500, "rubber, by 2 games to 1") in [(entry.points, entry.label) for entry in match.played[-1].entries]


def test_a_seed_keeps_its_deals():
    hand = fresh_match("1").next_deal().deal[Seat.NORTH]
    assert hand == pbn.parse_deal("N:AQ9852.AK.K632.Q - - -")[Seat.NORTH]
    assert fresh_match("2").next_deal().deal[Seat.NORTH] != hand


@pytest.mark.parametrize("seed", ["", "?", 'a "b"\n; c ♠', "x" * 400])
def test_a_match_is_rebuilt_from_its_file_whatever_its_seed(seed, tmp_path):
    match = fresh_match(plain_seed(seed), Form.CLASSIC, Seat.WEST)
    enter(match, "2H", "S", 8)
    match.enter(Report(Assistance(2, 1, 5).noted_on(match.next_deal())))
    MatchFile(path := tmp_path / "match.pbn").save(match)
    again = saved_match(path, None)
    assert (again.terms, again.total(Side.NS)) == (match.terms, match.total(Side.NS))
    assert Assistance.of(again.in_hand.game) == Assistance(2, 1, 5)
    assert not any(pbn.check(game, strict=True).has_errors for game in pbn.load(path))


def test_a_file_that_was_changed_or_is_no_match_is_not_resumed(tmp_path, examples):
    match = fresh_match()
    enter(match, "2H", "S", 8)
    MatchFile(path := tmp_path / "match.pbn").save(match)
    path.write_bytes(path.read_bytes().replace(b"seed 1", b"seed 2"))
    (junk := tmp_path / "junk.pbn").write_bytes(bytes(range(256)))
    for other in (path, junk, examples / "rubber.pbn", tmp_path / "missing.pbn", tmp_path):
        assert saved_match(other, None) is None


def test_two_matches_begun_in_one_second_have_a_file_each():
    match = fresh_match()
    enter(match, "Pass")
    files = [MatchFile() for _ in range(3)]
    for file in files:
        file.save(match)
    assert sorted(newest_matches()) == sorted(file.path for file in files)


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("linux", ".local/share"), ("darwin", "Library/Application Support"), ("win32", "Local")],
)
def test_the_data_folder_is_where_each_platform_keeps_it(platform, folder, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(tmp_path))
        patch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
        patch.setenv("XDG_DATA_HOME", "relative")
        patch.setattr("sys.platform", platform)
        found = matches_folder()
    assert found == tmp_path / folder / "pbntools" / "matches"
