"""A session takes boards, players and activities that the replayer itself does not know."""

import pytest

import pbntools as pbn
from pbntools.replay.activities.base import HELP, LEAVE, Activity
from pbntools.replay.key import Key
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.session import Session
from pbntools.views.screen.canvas import Canvas
from pbntools.views.screen.scene import Button
from tests.support.replaying import BID, HEAD, session_of


def shown(session):
    canvas = Canvas(80, 24)
    session.draw(canvas)
    return " ".join(" ".join(canvas.lines()).split())


def press(session, *keys):
    """Press keys, and after each let the computer do all that it has to."""
    for key in keys:
        session.press(key)
        while session.background_tasks or session.activity.waits_for_computer:
            if not session.background_tasks:
                session.tick()
            elif deliver := session.background_tasks.pop(0)():
                with session.changing():
                    deliver()
    return shown(session)


def board(number):
    deal = next(iter(pbn.loads(HEAD))).deal
    return pbn.Game(tags={"Board": str(number)}, board=str(number), deal=deal, dealer=pbn.Seat.NORTH)


def test_boards_need_no_file():
    session = Session(LazyGames([board(1), board(2)]), 0, COMMANDS)
    assert "North's call" in press(session, "enter")
    assert "1NT by North" in press(session, *"1NT P P P", "enter")
    assert session.games.has(1)
    session.open(1)
    assert "game 2/2" in shown(session)
    assert "Board 2" in shown(session)
    assert "2 games" in press(session, "g")
    assert "1NT by North" in press(session, "up", "enter")


def test_a_session_needs_a_game():
    with pytest.raises(IndexError, match="no game"):
        Session(LazyGames(), 0, COMMANDS)


class LowestCard:
    def require_playable(self, timeline):
        pass

    def choose(self, position):
        return min(position.play.legal_cards(), key=lambda card: card.rank)


def test_another_player_plays_a_hand_out_with_no_solver(monkeypatch):
    monkeypatch.setattr("pbntools.replay.coach.problem.solver_available", lambda: False)
    session = Session(LazyGames(pbn.loads(BID)), 0, COMMANDS, LowestCard())
    assert "West leads ♦2" in press(session, "y", "s")
    while session.stage.position.turn:
        card = session.stage.position.play.legal_cards()[0]
        press(session, *card.suit.letter, card.rank.letter, "enter")
    assert len(session.stage.position.play.cards) == 52
    assert "Par: unknown" in shown(session)


class Knock(Activity):
    title = "Knock"
    asks_for_moves = True
    barred_keys = frozenset("h")

    def keys(self):
        return [Key("k", "knock on the table", {"k": lambda session: session.stage.say("Who is there?")})]

    def buttons(self):
        return [Button("k", "k", "knock"), HELP, LEAVE]


def test_an_activity_brings_its_own_keys_help_and_footer():
    session = session_of(BID)
    session.start(Knock)
    assert "k knock ? help Esc leave" in shown(session)
    assert "Who is there?" in press(session, "k")
    assert "does nothing here" in press(session, "h", "enter")
    assert "Knock k knock on the table" in press(session, "?")
    assert "show all hands" not in shown(session)
    assert "Who is there?" not in press(session, "escape", "escape", "k")
    assert "show all hands" in press(session, "?")
