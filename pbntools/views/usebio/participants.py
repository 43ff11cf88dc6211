"""The pairs, with their places, their players and the players' member numbers."""

from __future__ import annotations

from itertools import chain, zip_longest
from xml.etree.ElementTree import Element, SubElement

from pbntools.events.contestant import Contestant
from pbntools.events.gather.names import people_in
from pbntools.events.gather.total_rows import different_totals, listed_rows, name_in
from pbntools.events.ranking import Standing
from pbntools.events.rulings.listed_rulings import ruled_cells
from pbntools.events.scores import Scores
from pbntools.records.people import partners_in
from pbntools.records.values import UNKNOWN
from pbntools.scoring.exact import rounded, total
from pbntools.views.usebio.markup import add_settings, add_values, decimal

_Player = tuple[str | None, str | None]
"""A name and a member number."""
_EXACT = 9


def pair_numbers(scores: Scores) -> dict[Contestant, str]:
    """Each ranked pair's number. Where some are known only by name, all are numbered afresh, in order of name."""
    pairs = [standing.contestant for standing in scores.ranking]
    if all(pair.number for pair in pairs):
        return {pair: pair.label for pair in pairs}
    by_name = sorted(pairs, key=lambda pair: pair.name or pair.label)
    return {pair: str(number) for number, pair in enumerate(by_name, 1)}


def add_participants(event: Element, scores: Scores, numbers: dict[Contestant, str]) -> None:
    """Add the PARTICIPANTS, in the order of the ranking."""
    participants, members = SubElement(event, "PARTICIPANTS"), _members(scores)
    for standing in scores.ranking:
        pair = standing.contestant
        side = standing.field
        element = add_values(SubElement(participants, "PAIR"), PAIR_NUMBER=numbers[pair], DIRECTION=side and side.value)
        _add_figures(element, standing, scores)
        for name, member in members.get(pair) or _players(standing.name or "", []):
            add_values(SubElement(element, "PLAYER"), PLAYER_NAME=name or "", NATIONAL_ID_NUMBER=member)


def _add_figures(element: Element, standing: Standing, scores: Scores) -> None:
    unit = "VP" if scores.is_swiss_pairs else scores.unit
    own = [one for one in scores.allowances if one.contestant is standing.contestant and one.unit == unit]
    handicaps = [one.percent or one.points for one in own if one.kind == "handicap" and (one.percent or unit != "MP")]
    add_values(
        element,
        BOARDS_PLAYED=standing.boards,
        TOTAL_SCORE=rounded(standing.total or 0, 2),
        PERCENTAGE=rounded(standing.average or 0, 2) if unit == "MP" else None,
        HANDICAP=decimal(total(handicaps)) if handicaps else None,
        PLACE=standing.rank,
    )
    add_settings(element, {name: decimal(size, _EXACT) for name, size in ruled_cells(own).items()})


def _members(scores: Scores) -> dict[Contestant, list[_Player]]:
    """Each name comes from the same row as its number, since partners may be listed in another order elsewhere."""
    members: dict[Contestant, list[_Player]] = {}
    # A list may spell a pair's number in its own way, and then the names that it gave the pair lead back to the row.
    named = {people_in(pair.name): pair for pair in scores.event.contestants if pair.name}
    rows = (row for _, table in different_totals(scores.event) for row in table)
    by_name = ((named[people], row) for row in rows if (people := people_in(name_in(row))) in named)
    for pair, row in chain(listed_rows(scores.event), by_name):
        ids = [row.get(f"MemberID{place}", "") for place in (1, 2)]
        if not UNKNOWN.issuperset(ids):
            members.setdefault(pair, _players(name_in(row), ids))
    return members


def _players(names: str, ids: list[str]) -> list[_Player]:
    partners = names.split(";") if ";" in names else partners_in(names)
    players = [(_known(name), _known(id_)) for name, id_ in zip_longest(partners, ids, fillvalue="")]
    return players + [(None, None)] * (2 - len(players))


def _known(text: str) -> str | None:
    return None if text.strip() in UNKNOWN else text.strip()
