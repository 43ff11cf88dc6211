"""Matches for tests, and a user who plays one with no terminal and no clock."""

from dataclasses import replace

import pytest

import pbntools as pbn
from pbntools.checks.report import Report
from pbntools.match.match import ComputerMatch
from pbntools.match.match_file import MatchFile
from pbntools.match.set_boards import board_set
from pbntools.match.terms import Terms
from pbntools.records.values import StatedTricks
from pbntools.replay.match.session import MatchSession
from pbntools.scoring.rubber import Form
from pbntools.views.screen.canvas import Canvas
from tests.support.replaying import lines_of


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Where matches are saved. A module that imports this never touches the real folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data" / "pbntools" / "matches"


def fresh_match(seed="1", form=Form.CHICAGO, seat=pbn.Seat.SOUTH):
    return ComputerMatch(Terms(form=form, seat=seat, seed=seed))


def enter(match, contract, declarer=None, tricks=None):
    """Give the next deal a result, and return its dealer and vulnerability."""
    game = match.next_deal()
    result = {"declarer": pbn.Seat.parse(declarer), "result": StatedTricks(tricks)} if declarer else {}
    match.enter(Report(replace(game, auction=None, contract=pbn.parse_contract(contract), **result)))
    return f"{game.dealer.letter} {game.vulnerable}"


def boards_of(text, **options):
    return board_set(map(Report, pbn.loads(text)), **options)


def file_match(text, seat=pbn.Seat.SOUTH, **options):
    boards = boards_of(text, **options)
    return ComputerMatch(Terms(form=None, seat=seat, boards=boards.fingerprint), boards.boards)


class User:
    def __init__(self, session):
        self.session = session
        self.wait()

    @classmethod
    def of(cls, match, path=None, computer=None):
        return cls(MatchSession(match, MatchFile(path), computer))

    def wait(self):
        """Until the computer has nothing left to do."""
        session = self.session
        while session.background_tasks or session.pause is not None:
            if not session.background_tasks:
                session.tick()
            elif deliver := session.background_tasks.pop(0)():
                with session.changing():
                    deliver()

    @property
    def words(self):
        canvas = Canvas(80, 24)
        self.session.draw(canvas)
        return " ".join(" ".join(lines_of(canvas)).split())

    def press(self, keys):
        for key in keys.split():
            self.session.press(key)
            self.wait()
        return self.words

    def enter(self, text):
        return self.press(" ".join([*text, "enter"]))

    def play_on(self):
        """Make the computer's own choices, with no hint, until the deal is over."""
        session = self.session
        while session.stage.position.turn:
            if session.activity.is_users_turn:
                session.click(session.computer.choose(session.stage.position))
            else:
                session.press("enter")
            self.wait()
        return self.words
