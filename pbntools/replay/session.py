"""The whole state of the replayer. Keys and clicks go in, and frames come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay import story
from pbntools.replay.activities.base import Activity, Trial
from pbntools.replay.coach import Coach
from pbntools.replay.lazy_games import Shelf
from pbntools.replay.move_input import begins_move, is_key, question
from pbntools.replay.pages import GameList, TextPage, edited, moved
from pbntools.replay.stage import Job, RefusedError, Stage
from pbntools.replay.suggested_keys import offers
from pbntools.timeline.cursor import Cursor
from pbntools.views.screen.canvas import Canvas, Target
from pbntools.views.screen.frame import draw_table, draw_too_small
from pbntools.views.screen.scene import SMALLEST, Button, Scene

PACES = (3.0, 2.0, 1.4, 1.0, 0.7, 0.4, 0.2, 0.05)
"""Seconds to a step of autoplay, from the slowest speed to the fastest."""
_COUNTED = 1000
"""How many games are read unasked, to show how many there are."""


class Question(NamedTuple):
    text: str
    answer: Callable[[str], None]
    buttons: tuple[Button, ...] = ()
    """If there are any, one of their keys is the whole answer."""


class Session:
    def __init__(self, shelf: Shelf, index: int, commands: dict[str, Callable[[Session], None]]) -> None:
        self.shelf, self.index = shelf, index
        self._commands = commands
        self._cursors = {index: Cursor(shelf.games[index])}
        self.jobs: list[Job] = []
        """Work for the solver's thread, which the shell takes away."""
        self.stage = Stage(self._cursors[index], self.jobs.append)
        self.coach = Coach(self.stage)
        self.activity = Activity(self.stage)
        self.page: TextPage | GameList | None = None
        self.question: Question | None = None
        self.typed = ""
        self.selected_call: int | None = None
        self.autoplay = self.finished = False
        self.speed = 3
        self.met_errors = bool(self.stage.cursor.record.errors)
        self._scroll = self._story_height = self._overflow = 0
        self._too_small = False

    def open(self, index: int) -> None:
        """Turn to another game. One in which the user has tried a line is kept as it was left."""
        self.start(Activity)
        self._cursors = {at: cursor for at, cursor in self._cursors.items() if cursor.has_own_line}
        self.stage.cursor = self._cursors[index] = self._cursors.get(index) or Cursor(self.shelf.games[index])
        self.stage.sight = replace(self.stage.sight, all_hands=False)
        self.index = index
        self.met_errors |= bool(self.stage.cursor.record.errors)

    def unsaved_game(self) -> int | None:
        """The index of a game with a line that quitting would lose: this game, if it has one."""
        return next((at for at in (self.index, *self._cursors) if self._cursors[at].has_unsaved_line), None)

    def start(self, activity: Callable[[Stage], Activity]) -> None:
        self.activity.leave()
        self.activity, self.typed, self.autoplay = Activity(self.stage), "", False
        self.activity = activity(self.stage)
        self.coach.solver_view &= not self.activity.is_a_test

    def press(self, key: str) -> None:
        """A key is a character, or a name such as `left`, `enter` or `space`."""
        if self._too_small:
            self.finished = key == "q"
            return
        with self.changing():
            if self.page:
                self.page = self.page if self.page.press(key) else None
            elif key in ("pageup", "pagedown"):
                self.scroll(key)
            elif self.question:
                self._answer(self.question, key)
            elif self.activity.asks_for_moves and (self.typed or begins_move(key)):
                self._type(key, self._enter)
            elif key in self._commands:
                self._fresh_story()
                self._commands[key](self)

    def _enter(self, text: str) -> None:
        if text in self._commands and is_key(text, self.stage):
            self._commands[text](self)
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
        self.typed = "" if key in ("enter", "escape") else edited(self.typed, key)
        if key == "enter":
            self._fresh_story()
            take(text)

    def paste(self, text: str) -> None:
        if self.page is None and (self.activity.asks_for_moves or (self.question and not self.question.buttons)):
            self.typed += " ".join(filter(str.isprintable, text.split()))

    def click(self, target: Target) -> None:
        if isinstance(target, str):
            self.typed = self.typed if self.question or target == "enter" else ""
            self.press(target)
            return
        with self.changing():
            if isinstance(self.page, GameList) and isinstance(target, int):
                self.page = self.page if self.page.click(target) else None
            elif isinstance(target, Call | Card) and not self.question:
                self._fresh_story()
                self.activity.attempt(target)
                if not (self.activity.asks_for_moves or self.activity.badge or self.stage.cursor.on_record):
                    self.start(Trial)
            elif isinstance(target, int):
                self._fresh_story()
                self.selected_call = target

    def scroll(self, key: str) -> None:
        """Move a page, or else the story, as this key moves a page."""
        if self.page:
            self.page.press(key)
        else:
            self._scroll = moved(key, self._scroll, max(1, self._story_height - 1), self._overflow) or 0

    def _fresh_story(self) -> None:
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
        with self.changing():
            if self.activity.waits_for_computer:
                self.activity.tick()
            elif self.autoplay:
                self._fresh_story()
                self.stage.cursor.move(1)
                self.autoplay = not self.stage.position.is_last

    @property
    def has_reading_to_do(self) -> bool:
        if isinstance(self.page, GameList):
            return not self.shelf.all_listed
        return not self.shelf.all_read and len(self.shelf.games) < self.index + _COUNTED

    def read_on(self) -> None:
        """Read a few more games: so few that no key is kept waiting."""
        if isinstance(self.page, GameList):
            self.shelf.list_more(60)
        else:
            self.shelf.has(len(self.shelf.games) + 30)

    def draw(self, canvas: Canvas) -> None:
        self._too_small = canvas.width < SMALLEST[0] or canvas.height < SMALLEST[1]
        if self._too_small:
            draw_too_small(canvas)
        elif self.page:
            self.page.draw(canvas)
        else:
            self._story_height, self._overflow = draw_table(canvas, self._scene())

    def _scene(self) -> Scene:
        stage, activity, asked = self.stage, self.activity, self.question
        position, sight = stage.position, stage.sight
        selected = [] if self.selected_call is None else [story.explanation(position.moves, self.selected_call)]
        prompt = asked.text if asked else question(stage) if activity.asks_for_moves else None
        buttons = [*asked.buttons, Button("escape", "Esc", "cancel")] if asked else activity.buttons()
        is_text_alone = prompt is None and story.is_text_alone(position)
        return Scene(
            position=position,
            shown=sight.shown(position),
            bottom=sight.bottom_seat(position),
            counter=f"game {self.index + 1:,}/{len(self.shelf.games):,}{'' if self.shelf.all_read else '+'}",
            badge=activity.badge or ("" if stage.cursor.on_record else "Your line"),
            status=activity.status() or self._status(),
            story=[
                *stage.remarks,
                *selected,
                *activity.story(),
                *story.events(position, sight),
                *self.coach.story(),
                *story.commentary(position, sight),
                *(story.way_on(position, has_next_game=self.shelf.has(self.index + 1)) if is_text_alone else ()),
            ],
            has_commentary=bool(story.comments_at(position)),
            scroll=self._scroll,
            buttons=buttons,
            offers=[] if asked or activity.badge else offers(self.shelf, self.index, stage.cursor.record),
            prompt=None if prompt is None else (prompt, self.typed),
            selected_call=self.selected_call,
            bidding_box=activity.asks_for_moves and position.is_bidding and not position.timeline.deal.is_ending,
            best_cards=self.coach.best_cards(),
            is_text_alone=is_text_alone,
        )

    def _status(self) -> str:
        sight = self.stage.sight
        states = {
            f"as {sight.viewer} saw it": sight.viewer and not sight.all_hands,
            "solver's view, with all four hands known": self.coach.solver_view,
            f"autoplay, speed {self.speed + 1}": self.autoplay,
        }
        return " · ".join(text for text, holds in states.items() if holds)
