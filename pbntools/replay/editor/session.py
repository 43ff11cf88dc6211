"""The replayer's session with a lesson behind it: the edits so far, their file, and the box that is typed in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pbntools.engine.seats import Seat
from pbntools.records.game import Game
from pbntools.replay import commands
from pbntools.replay.editor import boards, saving
from pbntools.replay.editor.activity import Edit
from pbntools.replay.editor.text_box import TextBox
from pbntools.replay.key import Command
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.session import Question, Session
from pbntools.replay.stage import RefusedError
from pbntools.teaching.lesson.change import Change, EditError
from pbntools.teaching.lesson.lesson import Lesson, Spot
from pbntools.teaching.lesson.lesson_file import LessonFile
from pbntools.timeline.cursor import Cursor
from pbntools.views.screen.canvas import Canvas, Target
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import SMALLEST, Button, Layout, Scene
from pbntools.views.screen.typing_box import draw_typing, text_width
from pbntools.views.text import harmless


class EditorSession(Session):
    """A session whose games can be edited. `path` is the one file that they come from, if they do."""

    def __init__(
        self, games: LazyGames, index: int, keys: dict[str, Command], path: Path | None, encoding: str | None = None
    ) -> None:
        super().__init__(games, index, {**keys, "e": lambda _: self.begin_editing(), "q": lambda _: self.quit()})
        self._path, self._encoding = path, encoding
        self.lesson: Lesson = Lesson(())
        """Empty until the editing begins, as only then are all the games read."""
        self.file = LessonFile()
        self.box: TextBox | None = None
        self.last_typed: dict[Seat, str] = {}
        """What each hand was last asked to be, since a lesson's boards often share their limits."""
        self._warned = False

    def begin_editing(self) -> None:
        """Enter the editing mode, after asking about any line that it would lose."""
        if self.activity.holds_cursor:
            raise RefusedError("Not now: Esc leaves this first.")
        if self.unsaved_game() is None:
            self._edit()
        else:
            text = "Editing drops the line that you tried, which f saves. e edits anyway"
            self.question = Question(text, lambda _: self._edit(), (Button("e", "e", "edit"),))

    def _edit(self) -> None:
        self.stage.cursor.return_to_record()
        if not self.lesson.games:
            self.file = LessonFile(self._path, self._encoding)
            self.games.find(lambda _: bool(self.file.games))
            self.lesson = Lesson(self.file.games or self.games.read)
        self.show(Spot(min(self.index, len(self.lesson.games) - 1), self.stage.position.step))
        if self.file.obstacle:
            self.stage.say(f"{self.file.obstacle} Saving will ask for another name.", ACCENT)

    def show(self, spot: Spot) -> None:
        """Put the lesson as it now is on the table, at this spot, in the editing mode."""
        self.games = LazyGames(self.lesson.games)
        self.games.has(len(self.lesson.games))
        self._cursors = {spot.board: Cursor(self.games[spot.board])}
        self.open(spot.board)
        self.stage.cursor.go(spot.step)
        self.start(lambda _: Edit(self))

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.lesson.games[self.index]

    @property
    def spot(self) -> Spot:
        """Where in the lesson the table is."""
        return Spot(self.index, self.stage.position.step)

    def change(self, name: str, change: Change, step: int | None = None) -> None:
        """Put a changed game in place of this one, as one step of undo, and tell what else it changed."""
        games = list(self.lesson.games)
        games[self.index] = change.game
        self.rearrange(name, games, self.spot if step is None else Spot(self.index, step))
        if change.effects:
            self.stage.say(" ".join([*change.effects, "u undoes it."]), "bold", ACCENT)

    def rearrange(self, name: str, games: Iterable[Game], spot: Spot) -> None:
        """Put other games in place of the lesson's, as one step of undo, and go to a spot among them."""
        self.lesson.edit(name, games, self.spot, spot)
        self.show(spot)

    def quit(self) -> None:
        """Quit, after asking about edits or a line that are not saved."""
        if self.lesson.is_saved:
            commands.finish(self)
        else:
            saving.ask_before_quitting(self)

    @contextmanager
    def changing(self) -> Iterator[None]:
        with super().changing():
            try:
                yield
            except EditError as error:
                raise RefusedError(str(error)) from None

    def press(self, key: str) -> None:
        if self._too_small and not self.lesson.is_saved:
            return  # there is no room to ask, so q must not quit
        if self.box is None or self._too_small:
            super().press(key)
            return
        box, warned, self._warned = self.box, self._warned, False
        self._reset_caption()
        with self.changing():
            if key == "enter":
                box.take(box.text)
                if self.box is box:
                    self.box = None
            elif key != "escape":
                box.press(key)
            elif box.has_lines and box.text != box.first_text and not warned:
                self._warned = True
                raise RefusedError("Esc again drops what you have typed. Enter keeps it.")
            else:
                self.box = None

    def paste(self, text: str) -> None:
        if self.box:
            self.box.insert(text)
        elif isinstance(self.activity, Edit) and not (self.page or self.question):
            self._reset_caption()
            with self.changing():
                if not boards.take_whole_deal(self, text):
                    raise RefusedError("That is not a deal. To paste a comment, press c first.")
        else:
            super().paste(text)

    def click(self, target: Target) -> None:
        if self.box is None or isinstance(target, str):
            super().click(target)

    def scene(self) -> Scene:
        scene = super().scene()
        if isinstance(self.activity, Edit):
            scene = replace(scene, card_in_mind=self.activity.picked)
        if self.box is None:
            return scene
        buttons = [Button("ctrl+u", "Ctrl-U", "clear"), Button("enter", "Enter", "done")]
        if self.box.has_lines:
            buttons.insert(0, Button("ctrl+n", "Ctrl-N", "new line"))
        buttons.append(Button("escape", "Esc", "cancel"))
        return replace(scene, status=harmless(self.box.title), caption=(), buttons=buttons, is_text_alone=False)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.box and canvas.width >= SMALLEST[0] and canvas.height >= SMALLEST[1]:
            place, remarks = Layout.of(canvas.width, canvas.height).caption, self.stage.remarks
            self.box.width = text_width(place)
            beneath = remarks[-1] if remarks else said(harmless(self.box.help), QUIET)
            draw_typing(canvas, place, self.box.text, self.box.caret, beneath)
