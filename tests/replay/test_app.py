import pytest

from pbntools.replay.app import Replayer
from pbntools.views.screen.canvas import Canvas
from tests.support.replaying import BID, lines_of, replaying, session_of


def test_a_row_that_the_smaller_terminal_lacks_is_blank():
    with replaying(BID, size=(120, 40)) as screen:
        screen.resize(80, 24)
        assert screen.app.table.render_line(39).text == " " * 80
        assert "Board 1" in screen.words


@pytest.mark.parametrize("keys", ["", "end", "?", "l z"])
def test_any_size_can_be_drawn_between_any_two_keys(lesson, keys):
    session = session_of(lesson)
    for key in keys.split():
        session.press(key)
    for size in [(0, 0), (1, 1), (200, 0), (0, 60), (79, 24), (80, 23), (80, 24), (300, 24), (80, 100), (2, 2)]:
        canvas = Canvas(*size)
        session.draw(canvas)
        assert len(lines_of(canvas)) == size[1]
        session.press("down")


@pytest.mark.parametrize(("value", "without_colour"), [("", False), ("1", True)])
def test_an_empty_no_color_is_as_good_as_none(monkeypatch, value, without_colour):
    monkeypatch.setenv("NO_COLOR", value)
    assert Replayer(session_of(BID)).no_color is without_colour


def test_a_pause_that_is_over_before_it_begins_still_ends(lesson, monkeypatch):
    """As on a busy machine, which may hold the program up for longer than the pause."""
    monkeypatch.setattr("pbntools.replay.session.PACES", [1e-12] * 8)
    with replaying(lesson, game=5) as screen:
        screen.press("down down space")
        screen.wait_until(lambda: "Win the ♥A" in screen.words)


def test_the_games_are_counted_with_no_key_pressed(lesson):
    with replaying(lesson) as screen:
        screen.wait_until(lambda: "game 1/5 " in f"{screen.words} ")
