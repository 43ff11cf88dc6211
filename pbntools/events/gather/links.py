"""Links the entries of each session into contestants, by their numbers if those stay, and else by their names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable

from pbntools.events.contestant import Contestant
from pbntools.events.event import Event
from pbntools.events.gather.names import Enrolment, Number, Origin, people_in


def link(event: Event, entries: list[Enrolment]) -> dict[Enrolment, Contestant]:
    """Whom each entry means."""
    by_name = _is_renumbered(entries)
    suffixes = {} if by_name else _holder_suffixes(entries, event.doubts_of_pairs)
    known: dict[Hashable, Contestant] = {}
    found = {}
    # Those with numbers come first, so that a session that gives only names finds them.
    for entry in sorted(entries, key=lambda entry: entry.number is None):
        people = people_in(entry.known_as)
        if entry.number and not (by_name and entry.known_as):
            id_, direction = entry.number
            id_ += f"/{entry.origin[0]}" if by_name else suffixes.get((entry.origin, entry.number), "")
            contestant = known.setdefault((id_, direction), Contestant(id_, None, direction, entry.section, entry.id))
            if entry.known_as:
                known.setdefault(people, contestant)
        else:
            stated = None if entry.number else entry.id or None
            contestant = known.setdefault(people, Contestant(entry.known_as, number=stated))
        contestant.name = contestant.name or entry.name or None
        found[entry] = contestant
    _tell_how(event, entries, by_name=by_name)
    return found


def _tell_how(event: Event, entries: list[Enrolment], *, by_name: bool) -> None:
    numbers: dict[int, set[Number]] = defaultdict(set)
    for entry in entries:
        if entry.number:
            numbers[entry.origin[0]].add(entry.number)
    nameless = sorted({entry.origin[0] for entry in entries if not entry.known_as})
    if by_name:
        event.links = "the numbers differ, so contestants are matched by name"
        if nameless:
            event.doubts_of_pairs.append(
                f"some numbers in session {nameless[0]} have no names, so they are linked to no other session, "
                f"and have /{nameless[0]} after them; a list of names with a Date column links them"
            )
    elif len(numbers) > 1:
        event.links = "a number means the same contestant in every session"
        if nameless and len(set(map(frozenset, numbers.values()))) > 1:
            event.doubts_of_pairs.append(
                "the sessions do not have the same numbers, and without names only equal numbers are linked; "
                "if the numbers changed, give a list of names with a Date column"
            )


def _is_renumbered(entries: list[Enrolment]) -> bool:
    """Whether the sessions give the same people different numbers, or most numbers to different people."""
    by_number: dict[Number, dict[Origin, frozenset[str]]] = defaultdict(dict)
    by_people: dict[frozenset[str], dict[Origin, Number]] = defaultdict(dict)
    for origin, number, name, *_ in entries:
        if number and name:
            people = people_in(name)
            by_number[number][origin] = people
            by_people[people][origin] = number
    if any(len(set(numbers.values())) > 1 for numbers in by_people.values()):
        return True
    # A substitute changes one of a number's names, and a pair that drops out frees its number. Neither proves anything.
    kept = [list(holders.values()) for holders in by_number.values() if len(holders) > 1]
    passed_on = [holders for holders in kept if not frozenset.intersection(*holders)]
    return 2 * len(passed_on) > len(kept)


def _holder_suffixes(entries: list[Enrolment], warnings: list[str]) -> dict[tuple[Origin, Number], str]:
    """For each number that passes to other people, a warning, and what tells its holders apart by session: `/1`, `/2`.

    One name that stays makes the other a substitute. A session that gives no name keeps the holder before it.
    """
    named: dict[Number, dict[Origin, str]] = defaultdict(dict)
    for origin, number, name, *_ in entries:
        if number:
            named[number][origin] = named[number].get(origin) or name
    suffixes = {}
    for number, names in named.items():
        holders: list[tuple[str, set[str]]] = []
        holder, own = 0, {}
        for origin, name in names.items():
            if name:
                people = people_in(name)
                holder = next((at for at, (_, seen) in enumerate(holders) if people & seen), len(holders))
                if holder == len(holders):
                    holders.append((name, set()))
                holders[holder][1].update(people)
            own[origin, number] = f"/{holder + 1}"
        if len(holders) > 1:
            suffixes.update(own)
            id_, _ = number
            each = ", ".join(f"{name} is {id_}/{at}" for at, (name, _) in enumerate(holders, 1))
            warnings.append(f"number {id_} passes to other people, who are ranked apart: {each}")
    return suffixes
