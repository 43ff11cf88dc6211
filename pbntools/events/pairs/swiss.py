"""Swiss pairs: the boards are scored across the field, and each round is a match for victory points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from pbntools.events.contestant import Contestant
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.ranking import PointsTotal, Standing, in_order, natural
from pbntools.events.short_lists import listed_in_part
from pbntools.events.teams.matches import Match, Tab
from pbntools.events.travellers import Line
from pbntools.scoring.exact import Points, ratio, total

_NAMES_SHOWN = 8


def swiss_matches(event: Event) -> list[Match]:
    """A match for each meeting of two pairs, with each one's percentage or IMPs. Score the boards first."""
    if event.individual:
        raise ScoringError("victory points are for pairs or teams, and this is an event for individuals")
    meetings: dict[Hashable, list[Line]] = {}
    for line in event.lines:
        pairs = frozenset(line.ns.contestants + line.ew.contestants)
        if len(pairs) == 2 and (line.ns.points is not None or line.ew.points is not None):
            meetings.setdefault((line.session, line.stated("Round"), pairs), []).append(line)
    ordered = sorted(meetings.values(), key=lambda lines: (lines[0].session, natural(lines[0].stated("Round") or "")))
    return [_match(lines) for lines in ordered]


def _match(lines: list[Line]) -> Match:
    first = lines[0]
    home, away = (_tab(share.contestants[0], lines) for share in (first.ns, first.ew))
    return Match(home, away, first.stated("Round"), len(lines), lines=lines)


def _tab(pair: Contestant, lines: list[Line]) -> Tab:
    shares = [line.ns if pair in line.ns.contestants else line.ew for line in lines]
    scored = [(share.points, share.line.board.top or 0) for share in shares if share.points is not None]
    if not scored:
        return Tab(pair)
    points, tops = total(points for points, _ in scored), total(top for _, top in scored)
    if not tops:
        return Tab(pair, points, points)
    percent = ratio(100 * points, tops)
    return Tab(pair, percent, percent - 50)


def rank_swiss(event: Event, matches: list[Match]) -> list[Standing]:
    """The pairs by their victory points. Those who played fewer matches than most get a warning."""
    vps: dict[Contestant, list[Points]] = {}
    for tab in (tab for match in matches for tab in match.tabs):
        if tab.vps is not None:
            vps.setdefault(tab.team, []).append(tab.vps)
    merits: dict[Standing, Points | None] = {}
    for pair, earned in vps.items():
        tally, points = PointsTotal.of(pair), total(earned) - pair.penalty
        average = tally.settled(0, credit_sit_outs=False).average
        merits[Standing(pair.label, pair.name, tally.boards, points, average, pair)] = points
    _warn_of_byes(event, {pair: len(earned) for pair, earned in vps.items()})
    return in_order(merits)


def _warn_of_byes(event: Event, played: dict[Contestant, int]) -> None:
    for usual, _ in Counter(played.values()).most_common(1):
        # A pair that a ruling has given victory points is already seen to.
        fewer = [pair.label for pair, count in played.items() if count < usual and pair.penalty >= 0]
        more = [pair.label for pair, count in played.items() if count > usual]
        if fewer:
            event.warnings.append(
                f"{_some(fewer)} played fewer than {usual} matches; a bye earns nothing unless a [[bonus]] gives it vps"
            )
        if more:
            event.warnings.append(f"{_some(more)} played more than {usual} matches; check the pairs and the rounds")


def _some(labels: list[str]) -> str:
    return listed_in_part(sorted(labels, key=natural), _NAMES_SHOWN)
