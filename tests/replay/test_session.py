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
from tests.support.replaying import BID, HEAD, lines_of, session_of


def shown(session):
    canvas = Canvas(80, 24)
    session.draw(canvas)
    return " ".join(" ".join(lines_of(canvas)).split())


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


@pytest.mark.parametrize("secret", ['[Hidden "EW"]\n', '[Student "S"]\n', "{[show S] What do you open? [BID 1NT]}\n"])
def test_neither_the_list_nor_its_search_gives_an_exercises_contract(secret):
    session = session_of(BID.replace("[Auction", secret + "[Auction") + "\n" + BID.replace('"1"', '"17"'))
    assert press(session, "g").count("3NT by South") == 1
    assert "1 of 2 games" in press(session, *"3nt")


def test_the_list_names_no_hand_that_a_student_does_not_see():
    listed = press(session_of('[Student "S"]\n[Deal "N:84.Q62.K9843.A62 - A73.AK4.QJT5.K83 -"]\n'), "g")
    assert ("S ♠A73" in listed, "K9843" in listed) == (True, False)


def test_an_auction_that_asks_for_a_call_keeps_its_contract_back():
    session = session_of(BID.replace("3NT Pass Pass Pass", "+"))
    assert "North to call" in press(session, "end")
    assert "3NT" not in shown(session)


def test_a_note_gives_no_hidden_hand_away():
    game = BID.replace("1NT Pass", "1NT Pass =1=") + '[Note "1:West has \\S KQJ95 \\H T83"]\n'
    session = session_of(game + '[Play "W"]\nSK =1= - - -\n*\n[Note "1:He has the queen too"]\n')
    assert "KQJ95" in press(session, "down")
    for keys in (["v"], ["["], ["w"]):
        assert "a note that may give a hand away" in press(session, *keys)
        assert "KQJ95" not in shown(session)
    assert "the queen too" not in press(session, "l")
    assert "the queen too" in press(session, "h")


def test_why_reads_a_note_as_text():
    session = session_of(BID.replace("1NT Pass", "1NT Pass =1=") + '[Note "1:no \\S\x1b[2J"]\n')
    assert "Why West's Pass? no ♠\ufffd[2J." in press(session, "v", "down", "w")


def test_a_terminal_too_small_to_ask_in_does_not_lose_a_line():
    session = session_of(HEAD)
    press(session, "enter", "p", "enter")
    canvas = Canvas(40, 10)
    session.draw(canvas)
    session.press("q")
    assert ("Enlarge it to save your work." in " ".join(lines_of(canvas)), session.finished) == (True, False)
