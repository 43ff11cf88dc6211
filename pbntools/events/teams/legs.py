"""Settles whether the same two teams, in several sessions, played one match or several."""

from __future__ import annotations

from pbntools.events.contestant import Contestant
from pbntools.events.event import Event
from pbntools.events.gather.boards import number_of
from pbntools.events.gather.dates import days_between
from pbntools.events.teams.matches import Match, Swing

_LONGEST_BREAK = 2
"""The most days between the sessions of one match, where only their board numbers show that it goes on."""


def join_legs(event: Event, meetings: list[Match], rule: str | None) -> list[Match]:
    """The matches that the `meetings` of two teams make, each of which was in one session.

    `rule` is `joined` or `apart`, if the user has said which.
    """
    matches: list[Match] = []
    for meeting in sorted(meetings, key=lambda meeting: (_days(event, meeting), _session(meeting))):
        goes_on = bool(matches) and (rule == "joined" if rule else _goes_on(event, matches[-1], meeting))
        if goes_on:
            add_swings(matches[-1], meeting.swings, meeting.home.team)
        else:
            matches.append(meeting)
    return matches


def add_swings(match: Match, swings: list[Swing], home: Contestant | None) -> None:
    """Add boards on which `home` is the home team. Teams may change their rooms, or their order in the tags."""
    if home is match.away.team:
        swings = [Swing(swing.closed, swing.open) for swing in swings]
    match.swings += swings


def _goes_on(event: Event, match: Match, later: Match) -> bool:
    """Dates part matches, unless a segment's number, a carry-over or the boards' numbers show otherwise."""
    if ":" in (later.swings[0].lines[0].stated("Stage") or "") or later.home.carry_over or later.away.carry_over:
        return True
    teams = f"{match.home.name} and {match.away.name}"
    starts_again = not _numbers(match).isdisjoint(_numbers(later))
    before, after = _days(event, match), _days(event, later)
    if not before or not after or before[-1] == after[0]:
        if starts_again:
            event.doubt(
                f"{teams} play the same board numbers in more than one session, which is taken as one match; "
                "--legs apart makes each session a match"
            )
        return True
    if starts_again:
        return False
    dates = f"{teams} meet on {before[-1]} and go on with other boards on {after[0]}"
    gap = days_between(before[-1], after[0])
    if gap is not None and gap <= _LONGEST_BREAK:
        event.doubt(f"{dates}, which is taken as one match; --legs apart makes it two")
        return True
    event.doubt(f"{dates}, which is taken as two matches; --legs joined makes it one")
    return False


def _session(match: Match) -> int:
    return match.swings[-1].lines[0].session


def _days(event: Event, match: Match) -> list[str]:
    return event.days[_session(match) - 1]


def _numbers(match: Match) -> set[str]:
    return {number_of(swing.lines[0].board) for swing in match.swings}
