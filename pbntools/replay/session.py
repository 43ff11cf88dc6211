"""The whole state of the replayer. Keys and clicks go in, and frames come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.replay.activities.base import Activity
from pbntools.replay.activities.browse import Browse
from pbntools.replay.activities.other_line import OtherLine
from pbntools.replay.coach.coach import Coach
from pbntools.replay.current_scene import current_scene
from pbntools.replay.key import Command
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.move_input import begins_move, is_key
from pbntools.replay.pages import GameList, ListPage, TextPage, place_after_key, text_after_key
from pbntools.replay.players import ComputerPlayer, FairPlayer, is_call_next
from pbntools.replay.stage import BackgroundTask, RefusedError, Stage
from pbntools.timeline.cursor import Cursor
from pbntools.views.screen.canvas import Canvas, Target
from pbntools.views.screen.frame import draw_table_page, draw_too_small
from pbntools.views.screen.scene import SMALLEST, Button, Scene

PACES = (3.0, 2.0, 1.4, 1.0, 0.7, 0.4, 0.2, 0.05)
"""Seconds to a step of autoplay, from the slowest speed to the fastest."""
_COUNTED = 1000
"""How many games are read unasked, to show how many there are."""


class Question(NamedTuple):
    """What the prompt asks in place of a move, and what takes the answer."""

    text: str
    answer: Callable[[str], None]
    buttons: tuple[Button, ...] = ()
    """If there are any, one of their keys is the whole answer."""


class Session:
    """The games, the activity, the prompt and the clock, open at one game. `commands` are the shared keys."""

    def __init__(
        self, games: LazyGames, index: int, commands: dict[str, Command], computer: ComputerPlayer | None = None
    ) -> None:
        self.games, self.index = games, index
        if not games.has(index):
            raise IndexError(f"there is no game at index {index}")
        self._commands = commands
        self.computer = computer or FairPlayer()
        """Who plays the other seats in Play it out."""
        self._cursors = {index: Cursor(games[index])}
        self.background_tasks: list[BackgroundTask] = []
        """Work for the solver's thread, which the shell takes away."""
        self.stage = Stage(self._cursors[index], self.background_tasks.append)
        self.coach = Coach(self.stage)
        self.activity: Activity = Browse(self.stage)
        self.page: TextPage | ListPage | None = None
        self.question: Question | None = None
        self.typed = ""
        self.selected_call: int | None = None
        self.pointed_call: Call | None = None
        """The call in the bidding box that the mouse is on."""
        self.autoplay = self.finished = False
        self.speed = 3
        self.met_errors = bool(self.stage.cursor.record.errors)
        self._scroll = self._caption_height = self._overflow = 0
        self._too_small = False

    def open(self, index: int) -> None:
        """Turn to another game. One in which the user has tried a line is kept as it was left."""
        self.start(Browse)
        self._cursors = {at: cursor for at, cursor in self._cursors.items() if cursor.has_own_line}
        self.stage.cursor = self._cursors[index] = self._cursors.get(index) or Cursor(self.games[index])
        self.stage.sight = replace(self.stage.sight, all_hands=False)
        self.index = index
        if self.stage.cursor.record.errors:
            self.met_errors = True

    @property
    def own_viewer(self) -> Seat | None:
        """Whose view comes back when the hands are hidden again. With None it is the record's."""
        return None

    def unsaved_game(self) -> int | None:
        """The index of a game with a line that quitting would lose: this game, if it has one."""
        return next((at for at in (self.index, *self._cursors) if self._cursors[at].has_unsaved_line), None)

    @property
    def has_unsaved_work(self) -> bool:
        """Whether quitting would lose anything that the user has made."""
        return self.unsaved_game() is not None

    def start(self, activity: Callable[[Stage], Activity]) -> None:
        """Leave the activity and begin another. If that refuses to begin, the user is left browsing."""
        self.activity.leave()
        self.activity, self.typed, self.autoplay = Browse(self.stage), "", False
        self.activity = activity(self.stage)
        if self.activity.awaits_answer:
            self.coach.solver_view = False

    def press(self, key: str) -> None:
        """Take a key: a character, or a name such as `left`, `enter` or `space`."""
        if self._too_small:
            self.finished = key == "q" and not self.has_unsaved_work  # there is no room to ask
            return
        with self.changing():
            if self.page:
                if not self.page.press(key):
                    self.page = None
            elif key in ("pageup", "pagedown"):
                self.scroll(key)
            elif self.question:
                self._answer(self.question, key)
            elif not self.typed and (own := self._own_command(key)):
                self._reset_caption()
                own(self)
            elif self.activity.asks_for_moves and (self.typed or begins_move(key)):
                self._type(key, self._enter)
            elif key in self._commands:
                self._reset_caption()
                self._run_shared(key)

    def _own_command(self, name: str) -> Command | None:
        own_keys = self.activity.keys()
        return next((key.commands[name] for key in own_keys if name in key.commands), None)

    def _run_shared(self, key: str) -> None:
        if key in self.activity.barred_keys:
            raise RefusedError("That key does nothing here: ? lists those that do.")
        self._commands[key](self)

    def _enter(self, text: str) -> None:
        if text in self._commands and is_key(text, self.stage):
            self._run_shared(text)
        elif text:
            self.activity.enter(text)

    def _answer(self, asked: Question, key: str) -> None:
        if asked.buttons or key in ("enter", "escape"):
            self.question = None
        if not asked.buttons:
            self._type(key, asked.answer)
        elif key.lower() in (button.key for button in asked.buttons):
            asked.answer(key.lower())

    def _type(self, key: str, take: Callable[[str], None]) -> None:
        text = self.typed.strip()
        self.typed = "" if key in ("enter", "escape") else text_after_key(self.typed, key)
        if key == "enter":
            self._reset_caption()
            take(text)

    def paste(self, text: str) -> None:
        """Add pasted text to what is being typed, if anything is."""
        if self.page is None and (self.activity.asks_for_moves or (self.question and not self.question.buttons)):
            self.typed += " ".join(filter(str.isprintable, text.split()))

    @property
    def previews_calls(self) -> bool:
        """Whether a call's meaning shows before it is made. It does not where it would give an answer away."""
        asks = self.activity.asks_for_moves and not (self.activity.awaits_answer or self.question or self.page)
        return asks and is_call_next(self.stage.position)

    def point_at(self, target: Target | None) -> bool:
        """Take the place of the mouse, and return whether that changes which call's meaning is shown."""
        before, self.pointed_call = self.pointed_call, target if isinstance(target, Call) else None
        return self.previews_calls and self.pointed_call is not before

    def click(self, target: Target) -> None:
        """Take a click on a key, a call, a card or a row."""
        if isinstance(target, str):
            if not self.question and target != "enter":
                self.typed = ""
            self.press(target)
            return
        with self.changing():
            if isinstance(self.page, ListPage) and isinstance(target, int):
                if not self.page.click(target):
                    self.page = None
            elif isinstance(target, Call | Card) and not self.question:
                self._reset_caption()
                self.activity.attempt(target)
                if self.activity.is_browsing and not self.stage.cursor.on_record:
                    self.start(OtherLine)
            elif isinstance(target, int):
                self._reset_caption()
                self.selected_call = target

    def scroll(self, key: str) -> None:
        """Move a page, or else the caption, as this key moves a page."""
        if self.page:
            self.page.press(key)
        else:
            self._scroll = place_after_key(key, self._scroll, max(1, self._caption_height - 1), self._overflow) or 0

    def _reset_caption(self) -> None:
        self.stage.remarks, self._scroll = [], 0

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wraps every change: a refusal is shown, and the solver follows the cursor."""
        before = self.stage.position
        try:
            yield
        except (RefusedError, UnsolvableError) as error:
            self.stage.refuse(error)
        if self.stage.position is not before:
            self.selected_call, self._scroll = None, 0
        self.coach.watch(offer_claim=self.activity.offers_claim)

    @property
    def pause(self) -> float | None:
        """How long to wait before `tick`; None if nothing moves by itself."""
        if self.page or self.question:
            return None
        if self.activity.waits_for_computer:
            return PACES[self.speed] / 2
        return PACES[self.speed] if self.autoplay else None

    def tick(self) -> None:
        """Make the next move of the computer or of autoplay."""
        with self.changing():
            if self.activity.waits_for_computer:
                self.activity.tick()
            elif self.autoplay:
                self._reset_caption()
                self.stage.cursor.move(1)
                self.autoplay = not self.stage.position.is_last

    @property
    def has_reading_to_do(self) -> bool:
        """Whether `read_on` has games to read, for the counter or for the list."""
        if isinstance(self.page, GameList):
            return not self.games.all_listed
        return not self.games.all_read and len(self.games.read) < self.index + _COUNTED

    def read_on(self) -> None:
        """Read a few more games: so few that no key is kept waiting."""
        if isinstance(self.page, GameList):
            self.games.list_more(60)
        else:
            self.games.has(len(self.games.read) + 30)

    def draw(self, canvas: Canvas) -> None:
        """Draw the open page, or else the table."""
        self._too_small = canvas.width < SMALLEST[0] or canvas.height < SMALLEST[1]
        if self._too_small:
            draw_too_small(canvas, may_quit=not self.has_unsaved_work)
        elif self.page:
            self.page.draw(canvas)
        else:
            self._caption_height, self._overflow = draw_table_page(canvas, self.scene())

    def scene(self) -> Scene:
        """All that the next frame of the table shows."""
        return current_scene(self, self._scroll)
