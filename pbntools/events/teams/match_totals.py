"""Reads matches from a ScoreTable that has a row for each match, and no boards."""

from __future__ import annotations

import re
from fractions import Fraction

from pbntools.events.contestant import Contestant
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.figures import exact_figure
from pbntools.events.teams.matches import Match, Tab
from pbntools.events.travellers import Line
from pbntools.events.vp_scales import WBF, VpScale
from pbntools.records.game import Game
from pbntools.scoring.exact import Points, nearest, total
from pbntools.scoring.victory_points import victory_points

# The segment number under which MatchDetails gives the whole match.
_WHOLE_MATCH = "200"
_SEGMENT = re.compile(r"([0-9]+),(-?[0-9]{1,6}(?:\.[0-9]{1,6})?),(-?[0-9]{1,6}(?:\.[0-9]{1,6})?)")
_LONGEST_MATCH = 160
_ENDS = ("Home", "Away")


def holds_match_totals(game: Game) -> bool:
    """Whether a game's ScoreTable has a row for each match, and not for each table's result."""
    table = game.tables.get("ScoreTable")
    return table is not None and table.index("TeamId_Home") is not None and table.index("Contract") is None


def read_matches(event: Event) -> list[Match]:
    """The matches that have a result, in a file of match totals. The rows of the others are left out."""
    tables = (line.game.tables.get("TotalScoreTable") for line in event.totals)
    names = {row.get("TeamId"): row.get("TeamName") for table in tables if table for row in table.rows()}
    teams: dict[str, Contestant] = {}
    matches = []
    for line in event.lines:
        ids = [line.stated(f"TeamId_{end}") or "-" for end in _ENDS]
        home, away = (Tab(teams.setdefault(id_, Contestant(id_, names.get(id_), number=id_))) for id_ in ids)
        match = Match(home, away, line.stated("Round"), stated_in=line)
        if imps := _imps(line):
            home.points, away.points = imps
            home.margin, away.margin = imps[0] - imps[1], imps[1] - imps[0]
        else:
            # A bye or a walkover has victory points, but no IMPs.
            _take_stated_points(match)
        if any(tab.points is not None or tab.vps is not None for tab in match.tabs):
            matches.append(match)
        else:
            line.left_out = f"round {match.round or '?'}, {home.name} against {away.name}, has no result"
    event.contestants = [team for team in teams.values() if team.id != "-"]
    return matches


def _imps(line: Line) -> tuple[Points, Points] | None:
    segments = {number: imps for number, *imps in _SEGMENT.findall(line.stated("MatchDetails") or "")}
    parts = [segments[_WHOLE_MATCH]] if _WHOLE_MATCH in segments else list(segments.values())
    if parts:
        return total(Fraction(part[0]) for part in parts), total(Fraction(part[1]) for part in parts)
    home, away = (exact_figure(line.stated(f"IMP_{end}")) for end in _ENDS)
    return None if home is None or away is None else (home, away)


def _stated_points(match: Match) -> list[Fraction | None]:
    return [exact_figure(match.stated_in.stated(f"VP_{end}")) if match.stated_in else None for end in _ENDS]


def _take_stated_points(match: Match) -> None:
    for tab, points in zip(match.tabs, _stated_points(match), strict=True):
        tab.vps = None if tab.team.id == "-" else points


def score_totals(matches: list[Match], boards: int | None, scale: VpScale) -> list[str]:
    """Give each match its victory points, and return how. Such a file does not say how long its matches are."""
    length = boards or _length_that_fits(matches)
    if length or scale.suits_any_length:
        for match in matches:
            match.boards = length
            match.award_victory_points(scale, length or 0)
        if not length:
            return [scale.in_words]
        source = "" if boards else ", the length that fits the file's own figures"
        return [f"{scale.in_words}, for {length} boards{source}"]
    if scale is not WBF:
        raise ScoringError("the file does not say how long its matches are, so the scale needs --match-boards")
    for match in matches:
        _take_stated_points(match)
    if any(match.home.vps is not None for match in matches):
        return ["victory points as the file states them, since no WBF scale gives those"]
    return ["ranked by IMPs won less IMPs lost, since victory points need --match-boards"]


def _length_that_fits(matches: list[Match]) -> int | None:
    """The one length whose scale gives most of the stated victory points."""
    stated = [
        (nearest(match.home.margin), points)
        for match in matches
        if match.home.margin is not None and (points := _stated_points(match)[0]) is not None
    ]
    fits = {
        boards: sum(victory_points(margin, boards) == points for margin, points in stated)
        for boards in range(1, _LONGEST_MATCH + 1)
    }
    best, second = sorted(fits, key=fits.__getitem__, reverse=True)[:2]
    return best if fits[best] > fits[second] and 2 * fits[best] > len(stated) else None
