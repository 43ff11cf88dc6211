"""Finds the board, the result or the contestant that a ruling means. One that fits none, or two, is refused."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePath

from pbntools.engine.seats import Side
from pbntools.engine.words import listed
from pbntools.events.contestant import Contestant, squeezed
from pbntools.events.event import Event
from pbntools.events.gather.boards import number_of, plain_label
from pbntools.events.rulings.ruling import Ruling
from pbntools.events.travellers import Board, Line

_Mark = tuple[str, str]
"""A key of a ruling, and a value of it that fits a line."""


class EventIndex:
    """An event's lines and contestants by what rulings call them, so that many rulings cost no more each."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self._marked: dict[str, dict[_Mark, dict[Line, None]]] = {}

    @cached_property
    def _boards(self) -> dict[str, list[Board]]:
        boards = defaultdict(list)
        for board in self.event.boards:
            boards[number_of(board)].append(board)
        return boards

    @cached_property
    def _named(self) -> dict[str, list[Contestant]]:
        named = defaultdict(list)
        for contestant in self.event.contestants:
            for name in contestant.aliases(Side.NS) | contestant.aliases(Side.EW):
                named[name].append(contestant)
        return named

    def boards(self, ruling: Ruling, key: str = "board") -> list[Board]:
        """The boards with the number under a key, in the ruling's session, date or file if it names one."""
        return self._boards_with(ruling, key, self._occasion(ruling, ruling.who))

    def _boards_with(self, ruling: Ruling, key: str, marks: list[_Mark]) -> list[Board]:
        label = ruling.text(key) or ruling.refuse("say which board")
        boards = [
            board
            for board in self._boards.get(plain_label(label), ())
            if not marks or any(set(marks) <= set(self._origin(line)) for line in board.lines)
        ]
        if key == "board":  # corrections may have moved all its results away
            boards = [board for board in boards if board.lines]
        named = {"session": ruling.text("session"), "date": ruling.day, "file": ruling.text("file")}
        where = "".join(f" in {name} {value}" for name, value in named.items() if value)
        return boards or ruling.refuse(f"there is no board {label}{where}")

    def _occasion(self, ruling: Ruling, who: str | None) -> list[_Mark]:
        """What a ruling says of when its board was played."""
        marks = [(key, value) for key, value in (("date", ruling.day), ("name", ruling.text("file"))) if value]
        session = ruling.text("session")
        if not session:
            return marks
        if marks or ruling.is_listed or not self._counts_files(ruling, who, session):
            return [*marks, ("session", session)]
        return [("file", session)]

    def _counts_files(self, ruling: Ruling, who: str | None, number: str) -> bool:
        """Whether `session` is the place of a file among the inputs, as it is in rulings that users have stored.

        It is if that finds a result, and the session of that number has the same or lacks the board.
        """
        if self._files_are_sessions:
            return False
        label = ruling.text("board") or ""
        in_file, in_session = ("file", number), ("session", number)
        if not self._with_marks(label, [in_session]):
            return bool(self._with_marks(label, [in_file]))
        found = self._with_marks(label, [in_file, *_wanted(ruling, who)])
        if not found or (len(found) > 1 and ruling.kind not in ("datum", "fouled")):
            return False
        other = next((line for line in found if str(line.session) != number), None)
        if other is None:
            return True
        # No stored rulings go with a list of names, or are of the other kinds.
        if self.event.lists or ruling.kind not in ("adjustment", "datum", "fouled"):
            return False
        if ruling.kind == "fouled" and who is None:
            return False
        name = self.event.files[other.file - 1]
        return ruling.refuse(
            f"session {number} may be input {number}, which has this result in session {other.session}, or else the "
            f'session of that number; say which, with date, or with file (as in file = "{PurePath(name).name}")'
        )

    @cached_property
    def _files_are_sessions(self) -> bool:
        return all(line.file == line.session for line in self.event.firsts())

    def note_board(self, board: Board) -> None:
        """Take in a board that a ruling made."""
        self._boards[number_of(board)].append(board)

    def note_line(self, line: Line) -> None:
        """Take in a line that is new, or has other pairs or another board."""
        if (marked := self._marked.get(number_of(line.board))) is not None:
            for mark in self._marks(line):
                marked[mark][line] = None

    def fitting(self, ruling: Ruling, who: str | None) -> list[Line]:
        """Every result on the ruling's board that fits what it says of the table."""
        occasion = self._occasion(ruling, who)
        boards, wanted = self._boards_with(ruling, "board", occasion), _wanted(ruling, who) + occasion
        if not wanted:
            return [line for board in boards for line in board.lines]
        return self._with_marks(boards[0].label or "", wanted)

    def _with_marks(self, label: str, wanted: list[_Mark]) -> list[Line]:
        number = plain_label(label)
        if number not in self._marked:
            self._marked[number] = defaultdict(dict)
            for line in (line for board in self._boards.get(number, ()) for line in board.lines):
                self.note_line(line)
        fewest = min((self._marked[number][mark] for mark in wanted), key=len)
        # A line stays under its old marks when a ruling changes it, so each is checked again.
        return [line for line in fewest if number_of(line.board) == number and set(wanted) <= set(self._marks(line))]

    def _origin(self, line: Line) -> Iterator[_Mark]:
        path = self.event.files[line.file - 1]
        yield from (("session", str(line.session)), ("file", str(line.file)), ("name", path))
        yield "name", PurePath(path).name
        yield from (("date", day) for day in self.event.days[line.session - 1])

    def _marks(self, line: Line) -> Iterator[_Mark]:
        for share in (line.ns, line.ew):
            yield from (("who", name) for contestant in share.contestants for name in contestant.aliases(share.side))
        yield from self._origin(line)
        yield "room", (line.stated("Room") or line.room or "").lower()
        yield "game", str(line.result.game)
        if line.result.row is not None:
            yield "row", str(line.result.row + 1)

    def line(self, ruling: Ruling, who: str | None) -> Line:
        """The one result that a ruling means."""
        lines = self.fitting(ruling, who)
        if len(lines) == 1:
            return lines[0]
        where = where_in_words(ruling, who)
        if not lines:
            ruling.refuse(f"there is no result {where}")
        if len(lines) == 2:
            where += f" ({listed([_place(line) for line in lines])})"
        return ruling.refuse(
            f"there are {len(lines)} results {where}; "
            'say which, with pair (as in "3" or "3NS"), with team and room, or with session, date, file, game or row'
        )

    def named(self, who: str) -> list[Contestant]:
        """Everyone who answers to a name or an id."""
        return [contestant for contestant in self._named.get(squeezed(who), ()) if contestant.answers_to(who)]

    def contestant(self, ruling: Ruling, who: str | None) -> Contestant:
        """The one contestant that a ruling means."""
        if who is None:
            ruling.refuse("say who, with pair, player or team")
        return the_one(ruling, who, self.named(who))


def the_one(ruling: Ruling, who: str, found: list[Contestant]) -> Contestant:
    """The only contestant that was found for `who`. With none or several, the ruling is refused."""
    if len(found) > 1:
        ruling.refuse(f"{who} could be {' or '.join(contestant.label for contestant in found)}")
    return found[0] if found else ruling.refuse(f"{who} is not in this event")


def where_in_words(ruling: Ruling, who: str | None) -> str:
    """The table that a ruling names, as in `on board 4 for 2`."""
    where = f"on board {ruling.text('board')}" + (f" for {who}" if who else "")
    return where + "".join(f" in {key} {value}" for key in ("room", "game", "row") if (value := ruling.text(key)))


def _wanted(ruling: Ruling, who: str | None) -> list[_Mark]:
    wanted = [("who", squeezed(who))] if who else []
    return wanted + [(key, value.lower()) for key in ("room", "game", "row") if (value := ruling.text(key))]


def _place(line: Line) -> str:
    if line.result.row is not None:
        return f"game {line.result.game} row {line.result.row + 1}"
    return f"game {line.result.game}"
