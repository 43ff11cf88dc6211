import pytest

import pbntools as pbn
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.seated.player_session import PlayerSession
from pbntools.replay.seated.seat_session import SeatSession
from pbntools.review.player_review import PlayerReview, boards_of
from pbntools.views.screen.canvas import Canvas
from tests.support.evening import EVENING
from tests.support.events import DEAL, tags
from tests.support.minimax import needs_solver


def press(session, keys=""):
    """The screen's words after these keys. No job of the solver's thread is run."""
    for key in keys.split():
        session.press(key)
    canvas = Canvas(80, 24, ascii_only=False, colour=False)
    session.draw(canvas)
    return " ".join(" ".join("".join(part.text for part in canvas.segments(y)) for y in range(24)).split())


def finish_jobs(session):
    while session.background_tasks:
        if deliver := session.background_tasks.pop(0)():
            deliver()


def swift(*, with_solver):
    return PlayerSession(PlayerReview(boards_of("swift", map(pbn.check, pbn.loads(EVENING))), with_solver=with_solver))


def test_a_seat_is_told_nothing_before_its_time(lesson):
    session = SeatSession(LazyGames(pbn.load(lesson)), 0, COMMANDS, pbn.Seat.WEST)
    screen = press(session)
    assert "♠ K Q J 9 5" in screen
    assert screen.count("hidden") == 3
    assert not any(spoiler in screen for spoiler in ("3NT", "hold-up", "430"))
    assert "♦ K 9 8 4 3" in press(session, "l")
    assert press(session, "h b n").count("hidden") == 3
    assert session.scene().bottom is pbn.Seat.WEST
    listing = press(session, "g")
    assert "2 2 Open East NS Nightjar" in listing
    assert not any(spoiler in listing for spoiler in ("3NT", "4♥", "430"))
    assert "0 of 5 games" in press(session, "3 N T")


@pytest.mark.parametrize(("hidden", "keys"), [("EW", "h h"), ("N", "h h h h"), ("", "h b h")])
def test_a_seat_gets_its_own_view_back(hidden, keys):
    games = LazyGames(pbn.loads(tags(Dealer="N", Deal=DEAL, Hidden=hidden)))
    session = SeatSession(games, 0, COMMANDS, pbn.Seat.WEST)
    press(session, keys)
    assert session.scene().shown == {pbn.Seat.WEST}


def test_the_table_turns_to_the_player_on_every_board():
    session = swift(with_solver=False)
    for seat in (pbn.Seat.EAST, pbn.Seat.SOUTH):
        assert (session.scene().bottom, session.scene().shown) == (seat, {seat})
        session.press("n")
    assert "This is the last game" in press(session)
    assert "Only the boards of Sam Swift are open" in press(session, "o")


def test_without_the_solver_the_calls_can_be_tried_again(no_solver):
    session = swift(with_solver=False)
    finish_jobs(session)
    assert "no card is judged" in press(session)
    assert "Pass as dealer unlike SAYC" in press(session, "M")
    assert "East called Pass here" in press(session, "1")
    assert "That was the call made" in press(session, "p enter")
    assert "Right, 2♣!" in press(session, "2 c enter")
    assert "* 1 1 3NT by E" in press(session, "M")


@needs_solver
def test_mistakes_come_costliest_first_and_no_key_waits_for_them():
    session = swift(with_solver=True)
    assert "Looking through board 1 of 2" in press(session, "x")
    assert len(session.background_tasks) == 1
    finish_jobs(session)
    assert "1 2 4♥ by S ♥K at trick 2 1 trick, 720 points mistake 2 1 3NT by E ♣A at trick 1" in press(session)
    screen = press(session, "escape x")
    assert "mistake 1 of 2" in screen
    assert session.scene().shown == {pbn.Seat.SOUTH, pbn.Seat.NORTH}
    assert "Right! At the table South played ♥K" in press(session, "d k enter")
    assert "mistake 2 of 2" in press(session, "x")
    assert session.scene().bottom is pbn.Seat.EAST
    assert "♣Q is better" in press(session, "right")
