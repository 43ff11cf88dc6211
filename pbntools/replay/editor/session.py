"""The replayer's session with a lesson behind it: the edits so far, their file, and the box that is typed in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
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
from pbntools.views.game.labels import board_of
from pbntools.views.screen.canvas import Canvas, Target
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Layout, Scene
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
            self.lesson = Lesson(self.file.games or self.games.read_all())
        self.show(Spot(min(self.index, len(self.lesson.games) - 1), self.stage.position.step))
        if self.file.obstacle:
            self.stage.say(f"{self.file.obstacle} Saving will ask for another name.", ACCENT)

    def show(self, spot: Spot) -> None:
        """Put the lesson as it now is on the table, at this spot, in the editing mode."""
        self.games = LazyGames(self.lesson.games)
        self.games.read_all()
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
        self._tell(change.effects)

    def change_boards(self, name: str, indexes: Iterable[int], edit: Callable[[Game], Change]) -> None:
        """Make one edit to each of several games, as one step of undo, and tell what else it changed."""
        games, effects = list(self.lesson.games), []
        for index in indexes:
            games[index], more = edit(games[index])
            effects += [effect if index == self.index else f"{board_of(games[index])}: {effect}" for effect in more]
        self.rearrange(name, games, self.spot)
        self._tell(effects)

    def _tell(self, effects: Sequence[str]) -> None:
        if effects:
            self.stage.say(" ".join([*effects, "u undoes it."]), "bold", ACCENT)

    def rearrange(self, name: str, games: Iterable[Game], spot: Spot) -> None:
        """Put other games in place of the lesson's, as one step of undo, and go to a spot among them."""
        self.lesson.edit(name, games, self.spot, spot)
        self.show(spot)

    def undo(self) -> None:
        """Take back the last edit, and go to where it was made."""
        name, spot = self.lesson.undo()
        self.show(spot)
        self.stage.say(f"Undone: {name}.")

    def redo(self) -> None:
        """Make the last edit that was undone again."""
        name, spot = self.lesson.redo()
        self.show(spot)
        self.stage.say(f"Done again: {name}.")

    @property
    def has_unsaved_work(self) -> bool:
        return super().has_unsaved_work or not self.lesson.is_saved or bool(self.box and self.box.has_new_words)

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
            elif box.has_new_words and not warned:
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
        if self.box and not self._too_small:
            place, remarks = Layout.of(canvas.width, canvas.height).caption, self.stage.remarks
            self.box.width = text_width(place)
            beneath = remarks[-1] if remarks else said(harmless(self.box.help), QUIET)
            draw_typing(canvas, place, self.box.text, self.box.caret, beneath)
