"""Who played which boards in some results, and what two lots of results have in common."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice, product
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.gather.boards import form_of, number_of
from pbntools.events.gather.counterparts import is_turned
from pbntools.events.gather.mentions import is_individual, mentions_in
from pbntools.events.gather.names import is_name, people_in
from pbntools.events.gather.rolls import Roll
from pbntools.events.travellers import Board, Line

_MOST_SLIPS = 2
_MOST_COMPARED = 4


class _Presence(NamedTuple):
    """That someone sat at a table. In a match it is the table as a whole that is known, and `side` is empty."""

    line: Line
    side: str
    keys: tuple[Hashable, ...]
    """Each way in which they are known."""
    people: frozenset[str] = frozenset()


class Overlap(NamedTuple):
    """What two registers have in common."""

    boards: int
    """How many board numbers."""
    same_deals: bool
    """Whether most of those are known to hold the same cards."""
    other_deals: bool
    """Whether most of those are known to differ, in cards or in vulnerability."""
    any_replay: bool
    """Whether a result would be someone's second on a board."""
    played_again: bool
    """Whether too many would be, for that to be a slip."""
    entrants: bool
    """Whether anyone played in both."""
    renumbered: bool
    """Whether the same people have different numbers."""


class Register:
    """Who played which boards in some games."""

    def __init__(self, games: list[list[Line]]) -> None:
        self.boards: dict[Hashable, Board] = {}
        self.forms: dict[Hashable, Hashable] = {}
        """The `form_of` each board, which every comparison of two registers needs."""
        self.sizes = Counter[Hashable]()
        self.seats: dict[tuple[Hashable, Hashable], list[_Presence]] = defaultdict(list)
        self.entrants: set[Hashable] = set()
        self.numbers: dict[frozenset[str], str] = {}
        self.shares_numbers = False
        """Whether one number sits both ways on a board."""
        roll = Roll(lines[0] for lines in games if "TotalScoreTable" in lines[0].game.tables)
        by_direction = roll.numbers_each_direction
        for lines in games:
            board = lines[0].board
            form = form_of(board)
            number = number_of(board) or form or board
            self._hold(number, board, form)
            self.sizes[number] += len(lines)
            for presence in self._presences(lines, roll, by_direction):
                for key in presence.keys:
                    here = self.seats[number, key]
                    self.shares_numbers |= bool(here) and _is_number(key) and here[0].side != presence.side
                    here.append(presence)
                    if key != ("", ""):
                        self.entrants.add(key)

    def _hold(self, number: Hashable, board: Board, form: Hashable) -> None:
        if number not in self.boards or form:
            self.boards[number], self.forms[number] = board, form

    def _presences(self, lines: list[Line], roll: Roll, by_direction: bool) -> Iterator[_Presence]:
        if any(map(lines[0].stated, ("Room", "HomeTeam"))):
            for line in lines:
                room, home, away = ((line.stated(tag) or "").casefold() for tag in ("Room", "HomeTeam", "VisitTeam"))
                match = frozenset((home, away)), line.stated("Round"), None if home else line.stated("Table")
                self.entrants.add(match)
                yield _Presence(line, "", ((match, room or home),))
            return
        for side in Side:
            for column in mentions_in(lines, side, is_individual(lines[0].game)):
                for line, (_, section, letters, id_, name) in zip(lines, column, strict=True):
                    if is_name(id_):
                        id_, name = "", id_
                    name = name or (id_ and roll.name(section, id_, letters if by_direction else None))
                    people = people_in(name) if name else frozenset()
                    keys: list[Hashable] = [people] if people else []
                    if id_ or not people:
                        keys.append((section, id_.casefold().lstrip("0")))
                    if id_ and people:
                        self.numbers[people] = id_
                    yield _Presence(line, letters, tuple(keys), people)

    def absorb(self, other: Register) -> None:
        """Take in what another register holds."""
        for number, board in other.boards.items():
            self._hold(number, board, other.forms[number])
        self.sizes += other.sizes
        for place, presences in other.seats.items():
            self.seats[place] += presences
        self.entrants |= other.entrants
        self.numbers |= other.numbers

    def has_other_deals(self, other: Register) -> bool:
        """Whether most of the board numbers that both have are known to differ, in cards or in vulnerability."""
        both = self.boards.keys() & other.boards.keys()
        return 2 * sum(self._differs(other, number) for number in both) > len(both)

    def _differs(self, other: Register, number: Hashable) -> bool:
        one, two = self.boards[number], other.boards[number]
        if self.forms[number] and other.forms[number]:
            return self.forms[number] != other.forms[number] and not is_turned(one, two)
        return len({one.vulnerable, two.vulnerable} - {None}) > 1

    def has_same_deals(self, other: Register) -> bool:
        """Whether most of the board numbers that both have are known to hold the same cards."""
        both = self.boards.keys() & other.boards.keys()
        same = [number for number in both if self.forms[number] and self.forms[number] == other.forms[number]]
        return 2 * len(same) > len(both)

    def overlap(self, other: Register, *, shared_numbers: bool) -> Overlap:
        """What it has in common with another. With `shared_numbers`, North-South 1 is not East-West 1."""
        small, large = sorted((self, other), key=lambda register: len(register.seats))
        # A few results that repeat others may be slips, but more make another session.
        results = min(small.sizes.total(), large.sizes.total())
        enough = min((results + 1) // 2, max(_MOST_SLIPS, results // 20) + 1)
        replays = len(list(islice(_replays(small, large, shared_numbers=shared_numbers), enough)))
        return Overlap(
            boards=len(self.boards.keys() & other.boards.keys()),
            same_deals=self.has_same_deals(other),
            other_deals=self.has_other_deals(other),
            any_replay=replays > 0,
            played_again=replays == enough,
            entrants=not small.entrants.isdisjoint(large.entrants),
            renumbered=any(large.numbers.get(people, id_) != id_ for people, id_ in small.numbers.items()),
        )


def _is_number(key: Hashable) -> bool:
    return isinstance(key, tuple) and isinstance(key[0], str) and bool(key[1])


def _replays(small: Register, large: Register, *, shared_numbers: bool) -> Iterator[Line]:
    """Each result of the one that would be someone's second on its board, if it were added to the other."""
    blamed: dict[Line, set[str]] = defaultdict(set)
    for place, presences in small.seats.items():
        for there, here in product(large.seats.get(place, ())[:_MOST_COMPARED], presences):
            sides = blamed[here.line]
            if len(sides) < 2 and _is_replay(here, there, place[1], shared_numbers=shared_numbers):
                sides.update(_sides_to_blame(here, there))
                if len(sides) == 2:
                    yield here.line


def _is_replay(here: _Presence, there: _Presence, key: Hashable, *, shared_numbers: bool) -> bool:
    """Whether two presences under one key on one board number are the same people, and not a match's two tables."""
    if here.people and there.people and here.people.isdisjoint(there.people):
        return False
    one, other = here.line, there.line
    if here.side == there.side:
        nameless_on_one_deal = key == ("", "") and _same_deal(one, other)
        return not (nameless_on_one_deal or is_turned(one.board, other.board))
    changed_sides = (one.result.ns, one.result.ew) == (other.result.ew, other.result.ns)
    return not (changed_sides or (shared_numbers and _is_number(key)))


def _sides_to_blame(here: _Presence, there: _Presence) -> list[str]:
    """One robot may hold the same cards at many tables, so on a known deal it takes both sides to make a replay."""
    if here.side and _same_deal(here.line, there.line):
        return [here.side]
    return ["NS", "EW"]


def _same_deal(one: Line, other: Line) -> bool:
    return bool(form_of(one.board)) and form_of(one.board) == form_of(other.board)
