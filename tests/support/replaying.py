"""Drives the real replayer through Textual's pilot, from tests that are not coroutines."""

import asyncio
from contextlib import contextmanager
from pathlib import Path

from textual.events import MouseScrollDown

import pbntools as pbn
from pbntools.replay.app import Replayer
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.session import Session

PATIENCE = 300
"""How many seconds a screen is waited for. It only ends a hang, so it is far more than a busy machine needs."""
DEAL = "N:84.Q62.K9843.A62 T62.J975.A6.QJ54 A73.AK4.QJT5.K83 KQJ95.T83.72.T97"
HEAD = f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]\n'
BID = f'{HEAD}[Declarer "S"]\n[Contract "3NT"]\n[Auction "N"]\nPass Pass 1NT Pass\n3NT Pass Pass Pass\n'
"""The first deal of examples/lesson.pbn: alone, and with its auction."""


def session_of(source, game=1):
    games = LazyGames(pbn.load(source) if isinstance(source, Path) else pbn.loads(source))
    assert games.has(game - 1)
    return Session(games, game - 1, COMMANDS)


def lines_of(canvas):
    return ["".join(segment.text for segment in canvas.segments(y)) for y in range(canvas.height)]


class HastyReplayer(Replayer):
    """The computer moves with no pause for a person to follow it. Autoplay keeps its pace."""

    def _after(self, seconds, action):
        if action == self._tick and self.session.activity.waits_for_computer:
            seconds = 0
        return super()._after(seconds, action)


class Screen:
    def __init__(self, runner, pilot):
        self._run, self._pilot, self.app = runner.run, pilot, pilot.app

    @property
    def lines(self):
        return [self.app.table.render_line(y).text for y in range(self.app.size.height)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen with its line breaks and runs of spaces as single spaces."""
        return " ".join(self.text.split())

    def press(self, keys):
        """Press keys, named between spaces. Each waits for the solver and for the computer's cards."""
        for key in keys.split():
            self.press_without_waiting(key)
            self.wait_until(self._is_at_rest)
        return self.words

    def press_without_waiting(self, key):
        self._run(self._pilot.press(key))

    def enter(self, text):
        self._run(self._pilot.press(*["space" if letter == " " else letter for letter in text]))
        return self.press("enter")

    def _place_of(self, text, offset):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        return line.index(text) + offset, y

    def point_at(self, text, offset=0):
        """Move the mouse to the first place where the screen shows this text."""
        self._run(self._pilot.hover(offset=self._place_of(text, offset)))
        self._let_messages_bubble()
        return self.words

    def click(self, text, offset=0, *, moving=True):
        """Click on the first place where the screen shows this text. Some terminals do not report the move there."""
        place = self._place_of(text, offset)
        if moving:
            self.point_at(text, offset)
        self._run(self._pilot.click(offset=place))
        self._let_messages_bubble()
        self.wait_until(self._is_at_rest)
        return self.words

    def click_move(self, move):
        """Click on a call of the bidding box, or on a card."""
        canvas = self.app.table.canvas
        cells = ((x, y) for y in range(canvas.height) for x in range(canvas.width))
        place = next(cell for cell in cells if canvas.target_at(*cell) is move)
        self._run(self._pilot.hover(offset=place))
        self._run(self._pilot.click(offset=place))
        self._let_messages_bubble()
        self.wait_until(self._is_at_rest)

    def turn_wheel(self):
        self.app.post_message(MouseScrollDown(None, 1, 1, 0, 0, 0, False, False, False))
        self._let_messages_bubble()
        return self.words

    def resize(self, width, height):
        self._run(self._pilot.resize_terminal(width, height))
        self.wait_until(lambda: self.app.table.size == (width, height))

    def _let_messages_bubble(self):
        """Each pause empties every queue once, and a message passes through the app, the screen, the table and back."""
        for _ in range(5):
            self._run(self._pilot.pause(0))

    def wait_until(self, condition):
        async def wait():
            while not condition():
                await asyncio.sleep(0.002)

        self._run(asyncio.wait_for(wait(), PATIENCE))

    def _is_at_rest(self):
        return not self.app.unanswered and not self.app.session.activity.waits_for_computer


def replaying(source, game=1, size=(80, 24), **options):
    """The screen of a replayer that has a path or a text open."""
    return showing(session_of(source, game), size, **options)


@contextmanager
def showing(session, size=(80, 24), **options):
    """The screen of any session."""

    async def keep_open():
        async with HastyReplayer(session, **options).run_test(size=size) as pilot:
            opened.set_result(pilot)
            await closing.wait()

    async def until_open():
        await asyncio.wait([opened, running], return_when=asyncio.FIRST_COMPLETED)
        return opened.result() if opened.done() else running.result()

    with asyncio.Runner() as runner:
        opened, closing = runner.get_loop().create_future(), asyncio.Event()
        running = runner.get_loop().create_task(keep_open())
        try:
            yield Screen(runner, runner.run(until_open()))
        finally:
            closing.set()
            runner.get_loop().run_until_complete(running)
