"""Finds the board, the result or the contestant that a ruling means. One that fits none, or two, is refused."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from pbntools.engine.seats import Side
from pbntools.engine.words import listed
from pbntools.events.contestant import Contestant, squeezed
from pbntools.events.gather.boards import Event, number_of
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
        """The boards with the number under a key, in the ruling's session if it names one."""
        label, session = ruling.text(key) or ruling.refuse("say which board"), ruling.text("session")
        mark = self._session_mark(ruling)
        boards = [
            board
            for board in self._boards.get(_number(label), ())
            if not mark or any(mark[0] in _origin(line) for line in board.lines)
        ]
        return boards or ruling.refuse(f"there is no board {label}" + (f" in session {session}" if session else ""))

    def _session_mark(self, ruling: Ruling) -> list[_Mark]:
        """Where several files of results make one session, as sections do, `session` may tell which file is meant."""
        session = ruling.text("session")
        if not session:
            return []
        return [("file" if self._files_share_session and session in self._files else "session", session)]

    @cached_property
    def _files(self) -> set[str]:
        return {str(line.file) for line in self.event.firsts()}

    @property
    def _files_share_session(self) -> bool:
        return self.event.sessions == 1 and len(self._files) > 1

    def note_board(self, board: Board) -> None:
        """Take in a board that a ruling made."""
        self._boards[number_of(board)].append(board)

    def note_line(self, line: Line) -> None:
        """Take in a line that is new, or has other pairs or another board."""
        if (marked := self._marked.get(number_of(line.board))) is not None:
            for mark in _marks(line):
                marked[mark][line] = None

    def fitting(self, ruling: Ruling, who: str | None) -> list[Line]:
        """Every result on the ruling's board that fits what it says of the table."""
        boards, wanted = self.boards(ruling), _wanted(ruling, who) + self._session_mark(ruling)
        if not wanted:
            return [line for board in boards for line in board.lines]
        number = number_of(boards[0])
        if number not in self._marked:
            self._marked[number] = defaultdict(dict)
            for line in (line for board in self._boards[number] for line in board.lines):
                self.note_line(line)
        fewest = min((self._marked[number][mark] for mark in wanted), key=len)
        # A line stays under its old marks when a ruling changes it, so each is checked again.
        return [line for line in fewest if number_of(line.board) == number and set(wanted) <= set(_marks(line))]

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
            'say which, with pair (as in "3" or "3NS"), with team and room, or with session, game or row'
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


def _number(label: str) -> str:
    return label.lstrip("0").casefold()


def _wanted(ruling: Ruling, who: str | None) -> list[_Mark]:
    wanted = [("who", squeezed(who))] if who else []
    return wanted + [(key, value.lower()) for key in ("room", "game", "row") if (value := ruling.text(key))]


def _origin(line: Line) -> tuple[_Mark, _Mark]:
    return ("session", str(line.session)), ("file", str(line.file))


def _marks(line: Line) -> Iterator[_Mark]:
    for share in (line.ns, line.ew):
        yield from (("who", name) for contestant in share.contestants for name in contestant.aliases(share.side))
    yield from _origin(line)
    yield "room", (line.stated("Room") or line.room or "").lower()
    yield "game", str(line.result.game)
    if line.result.row is not None:
        yield "row", str(line.result.row + 1)


def _place(line: Line) -> str:
    if line.result.row is not None:
        return f"game {line.result.game} row {line.result.row + 1}"
    return f"game {line.result.game}"
