"""Matches on the real screen: from the last deal, or, when PBN_SLOW is set, all four with and without the solver."""

import os

import pytest

import pbntools as pbn
from pbntools.match.match_file import MatchFile, saved_match
from pbntools.replay.match.session import MatchSession
from pbntools.replay.players import FairPlayer
from tests.support.matches import data_folder, enter, fresh_match  # noqa: F401
from tests.support.minimax import needs_solver
from tests.support.replaying import showing

LONG = pytest.mark.skipif(not os.environ.get("PBN_SLOW"), reason="PBN_SLOW is not set")


class Keyboard:
    def __init__(self, screen):
        self.screen = screen

    def go_on(self, label):
        self.screen.press("end" if label == "skip" else "enter")

    def move(self):
        self.screen.press("i enter")

    def quit(self):
        self.screen.press("escape")
        self.screen.press_without_waiting("q")


class Mouse(Keyboard):
    def go_on(self, label):
        self.screen.click(label, moving=False)

    def move(self):
        self.screen.click_move(FairPlayer().choose(self.screen.app.session.stage.position))

    def quit(self):
        self.screen.click("Esc quit")
        self.screen.click("q quit ")


def play(screen, hands, until):
    """Do whatever the screen asks for, until it shows these words."""
    screen.wait_until(lambda: any(words in screen.text for words in ("Your turn", "skip", "next deal")))
    while until not in (words := screen.words):
        if "Your turn" in words:
            hands.move()
        else:
            hands.go_on(next(label for label in ("skip", "next deal", "who won?") if label in words))


@pytest.mark.parametrize(
    ("deals", "solver"),
    [(1, False), pytest.param(4, False, marks=LONG), pytest.param(4, True, marks=[LONG, needs_solver])],
)
@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_match_through_a_resize_a_quit_and_a_resume(hands, deals, solver, request, monkeypatch, tmp_path):
    if not solver:
        request.getfixturevalue("no_solver")
    monkeypatch.setattr("pbntools.replay.match.session.PACES", [0.001] * 8)
    path = tmp_path / "match.pbn"
    match = fresh_match()
    while match.sheets[0].deals < 4 - deals:
        enter(match, "2H", "S", 8)
    with showing(session := MatchSession(match, MatchFile(path))) as screen:
        play(screen, hands(screen), until="deal 4 of 4")
        screen.wait_until(lambda: "Your turn" in screen.text)
        screen.resize(60, 20)
        assert "The table needs 80×24" in screen.words
        screen.resize(90, 28)
        hands(screen).move()
        stopped_at = session.stage.position.moves
        hands(screen).quit()
        assert session.finished
    with showing(session := MatchSession(saved_match(path, None), MatchFile(path))) as screen:
        assert session.stage.position.moves == stopped_at
        play(screen, hands(screen), until="The match is over")
        last_screen = screen.words
    assert not any(pbn.check(game, export=True).findings for game in pbn.load(path))
    ns, ew = (pbn.score_event(pbn.load(path)).totals[side] for side in pbn.Side)
    winners = "You and your partner" if ns > ew else "East-West"
    assert f"{winners} win the match by {abs(ns - ew)}: {max(ns, ew)} to {min(ns, ew)}." in last_screen
