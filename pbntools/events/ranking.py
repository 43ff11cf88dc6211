"""Adds up each contestant's points, and puts the contestants in order."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.awards import SIT_OUT
from pbntools.events.contestant import Contestant
from pbntools.events.conventions import Conventions
from pbntools.events.event import Event
from pbntools.events.rulings.allowances import Allowance, top_of
from pbntools.events.travellers import Board, Line
from pbntools.records.pair_numbers import number_and_side
from pbntools.scoring.exact import Points, ratio, to_places, total

_DIGITS = re.compile(r"[0-9]+")


@dataclass(slots=True, eq=False)
class Standing:
    """One contestant's place in the ranking."""

    id: str
    name: str | None
    boards: int | None
    total: Points | None
    average: Points | None
    """The percentage at matchpoints, and else the IMPs for each board."""
    contestant: Contestant = field(repr=False)
    field: Side | None = None
    """The direction, where the two are ranked apart."""
    rank: int | None = None
    """None for one who played too few boards."""
    tied: bool = False


class Settled(NamedTuple):
    """A contestant's final total, and the percentage or the IMPs a board that it comes to."""

    total: Points
    average: Points


class PointsTotal(NamedTuple):
    """What one contestant's boards add up to, before any penalty."""

    boards: int
    sit_outs: int
    points: Points
    tops: Points
    """The most that could have been earned; 0 at IMPs, where there is no such thing."""
    part: Points
    """The part of that which was earned. Each session counts by its boards, whatever its top."""

    @classmethod
    def of(cls, contestant: Contestant, session: int | None = None, places: int | None = None) -> PointsTotal:
        """Add up a contestant's boards, or those of one `session`. With `places`, each is first rounded."""
        points: dict[int, list[Points]] = defaultdict(list)
        tops: dict[int, Points] = defaultdict(int)
        sit_outs = 0
        for share in contestant.shares:
            line, own = share.line, share.points_of(contestant)
            if session is not None and line.session != session:
                continue
            if own is not None:
                points[line.session].append(own if places is None else to_places(own, places))
                tops[line.session] += line.board.top or 0
            elif share.due is SIT_OUT:
                sit_outs += 1
        earned, boards = {session: total(points[session]) for session in points}, sum(map(len, points.values()))
        parts = [ratio(earned[session] * len(points[session]), top * boards) for session, top in tops.items() if top]
        return cls(boards, sit_outs, total(earned.values()), sum(tops.values()), total(parts))

    def with_carry_over(self, points: Points, boards: int, top: Points) -> PointsTotal:
        """The total with `points` that were earned elsewhere, on so many more boards of this top."""
        part = ratio(self.part * self.boards + ratio(points, top), self.boards + boards) if top else 0
        return PointsTotal(self.boards + boards, self.sit_outs, self.points + points, self.tops + top * boards, part)

    def settled(self, penalty: Points, credit_sit_outs: bool) -> Settled:
        """The total and the average after a penalty. At IMPs, a sit-out may be credited with one's own average."""
        if self.tops:
            return Settled(self.points - penalty, 100 * (self.part - ratio(penalty, self.tops)))
        boards, points = self.boards, self.points
        if credit_sit_outs and self.sit_outs:
            boards += self.sit_outs
            points = ratio(points * boards, self.boards)
        points -= penalty
        return Settled(points, ratio(points, boards))


def rank_pairs(event: Event, conventions: Conventions, allowances: list[Allowance]) -> tuple[list[Standing], list[str]]:
    """The ranking of pairs or individuals, and the conventions that decided it."""
    tallies = {contestant: PointsTotal.of(contestant) for contestant in event.contestants}
    played = [contestant for contestant, tally in tallies.items() if tally.boards]
    if not played:
        return [], []
    # Pairs who never change direction are compared only with those who sit their way, so the two are ranked apart.
    never_switch = not event.individual and all(len(contestant.sides) == 1 for contestant in played)
    fields = conventions.fields or _stated_fields(event)
    apart = fields == 2 if fields else never_switch
    in_all = dict(tallies)
    for allowance in allowances:
        if allowance.boards:
            who = allowance.contestant
            in_all[who] = in_all[who].with_carry_over(allowance.points, allowance.boards, top_of(who))
    standings = [
        Standing(
            contestant.id if apart else contestant.label,
            contestant.name,
            in_all[contestant].boards,
            *in_all[contestant].settled(contestant.penalty, conventions.credit_sit_outs),
            contestant,
            usual_side(contestant) if apart else None,
        )
        for contestant in played
    ]
    most = min(len(event.boards), max(tally.boards for tally in tallies.values()))
    least = (most + 1) // 2 if conventions.min_boards is None else conventions.min_boards
    words = ["North-South and East-West ranked apart" if apart else "one field"]
    at_imps = not tallies[played[0]].tops
    if len({standing.boards for standing in standings}) > 1:
        words.append(f"ranked by {'IMPs per board' if at_imps else 'percentage'}, as the numbers of boards differ")
    if _tops_differ(event):
        words.append("each session counts by its number of boards, as the tops differ")
    if at_imps and conventions.credit_sit_outs and any(tally.sit_outs for tally in tallies.values()):
        words.append("a sit-out earns the pair's own average")
    if any(tallies[contestant].boards < least for contestant in played):
        words.append(f"no rank with fewer than {least} boards")
    merits = {one: one.average if tallies[one.contestant].boards >= least else None for one in standings}
    return in_order(merits), words


def _stated_fields(event: Event) -> int | None:
    """What every game's Fields tag says. Two fields hold for one session only: pairs may sit either way in the next."""
    stated = {line.game.tag("Fields") for line in event.firsts()}
    if stated == {"1"}:
        return 1
    return 2 if stated == {"2"} and event.sessions == 1 else None


def _tops_differ(event: Event) -> bool:
    tops: dict[int, Points] = {}
    for board in event.boards:
        if board.top:
            tops[board.session] = max(board.top, tops.get(board.session, 0))
    return len(set(tops.values())) > 1


def in_order(merits: dict[Standing, Points | None]) -> list[Standing]:
    """Rank within each field. Equal merit shares a rank, and those with no merit come last, unranked."""
    ordered = sorted(merits, key=lambda standing: natural(standing.id))
    ordered.sort(key=lambda standing: _sortable(standing.average if merits[standing] is None else merits[standing]))
    ordered.sort(key=lambda standing: (standing.field is Side.EW, merits[standing] is None))
    for _, field_ in groupby(ordered, lambda standing: standing.field):
        rank = 1
        for merit, equals in groupby(field_, merits.__getitem__):
            tie = list(equals)
            if merit is not None:
                for standing in tie:
                    standing.rank, standing.tied = rank, len(tie) > 1
            rank += len(tie)
    return ordered


def places_on(board: Board, merit: Callable[[Line], Points | None]) -> dict[Line, range]:
    """The places that each line's tie covers on its board, counting every table that it stands for."""
    ties: dict[Points, list[Line]] = defaultdict(list)
    for line in board.lines:
        if line.result.multiplicity and not line.left_out and (value := merit(line)) is not None:
            ties[value].append(line)
    places, first = {}, 1
    for value in sorted(ties, key=_sortable):
        tables = sum(line.result.multiplicity for line in ties[value])
        places.update(dict.fromkeys(ties[value], range(first, first + tables)))
        first += tables
    return places


def _sortable(merit: Points | None) -> tuple[float, Points]:
    # Floats compare quickly, and the exact value settles what they cannot.
    return -float(merit or 0), -(merit or 0)


def natural(text: str) -> tuple[str, str]:
    """A sorting key by which 9 comes before 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), text.casefold()), text


def usual_side(contestant: Contestant) -> Side:
    """The direction in which a contestant sat; of two, the one in its number, or else the commoner or North-South."""
    if len(contestant.sides) == 1:
        return next(iter(contestant.sides))
    if own := number_and_side(contestant.number or "")[1]:
        return Side(own)
    north = sum(share.side is Side.NS for share in contestant.shares)
    return Side.NS if 2 * north >= len(contestant.shares) else Side.EW
