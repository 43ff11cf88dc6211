"""What names tell about who is the same pair from one session to the next."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.records.people import BETWEEN_PARTNERS

Number = tuple[str, Side | None]
"""An id, with its direction where North-South and East-West are numbered apart."""


class Entry(NamedTuple):
    """The number and the name under which someone played in one session. The name may be empty."""

    session: int
    number: Number
    name: str


def tidy_names(names: str) -> str:
    """A pair's names with ` - ` between them, however the file parts them."""
    partners = filter(None, BETWEEN_PARTNERS.split(names.strip()))
    return " - ".join(dict.fromkeys(partners))


def people_in(names: str) -> frozenset[str]:
    """The people in a pair's name, in no order or case: a pair is the same whichever of them sits North."""
    return frozenset(BETWEEN_PARTNERS.split(names.casefold()))


def is_renumbered(entries: list[Entry]) -> bool:
    """Whether the sessions give the same people different numbers, or most numbers to different people."""
    by_number: dict[Number, dict[int, frozenset[str]]] = defaultdict(dict)
    by_people: dict[frozenset[str], dict[int, Number]] = defaultdict(dict)
    for session, number, name in entries:
        if name:
            people = people_in(name)
            by_number[number][session] = people
            by_people[people][session] = number
    if any(len(set(numbers.values())) > 1 for numbers in by_people.values()):
        return True
    # A substitute changes one of a number's names, and a pair that drops out frees its number. Neither proves anything.
    kept = [list(holders.values()) for holders in by_number.values() if len(holders) > 1]
    passed_on = [holders for holders in kept if not frozenset.intersection(*holders)]
    return 2 * len(passed_on) > len(kept)


def holder_suffixes(entries: list[Entry], warnings: list[str]) -> dict[tuple[int, Number], str]:
    """For each number that passes to other people, a warning, and what tells its holders apart by session: `/1`, `/2`.

    One name that stays makes the other a substitute. A session that gives no name keeps the holder before it.
    """
    named: dict[Number, dict[int, str]] = defaultdict(dict)
    for session, number, name in entries:
        named[number][session] = named[number].get(session) or name
    suffixes = {}
    for number, names in named.items():
        holders: list[tuple[str, set[str]]] = []
        holder, own = 0, {}
        for session, name in names.items():
            if name:
                people = people_in(name)
                holder = next((at for at, (_, seen) in enumerate(holders) if people & seen), len(holders))
                if holder == len(holders):
                    holders.append((name, set()))
                holders[holder][1].update(people)
            own[session, number] = f"/{holder + 1}"
        if len(holders) > 1:
            suffixes.update(own)
            id_, _ = number
            each = ", ".join(f"{name} is {id_}/{at}" for at, (name, _) in enumerate(holders, 1))
            warnings.append(f"number {id_} passes to other people, who are ranked apart: {each}")
    return suffixes
