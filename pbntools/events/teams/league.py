"""The league table that matches make, and the victory points that go into it."""

from __future__ import annotations

from collections import defaultdict

from pbntools.events.contestant import Contestant
from pbntools.events.methods import RankBy
from pbntools.events.ranking import Standing, in_order
from pbntools.events.teams.matches import Match, Tab
from pbntools.events.vp_scales import VpScale
from pbntools.scoring.exact import Points, ratio, total


def award_victory_points(matches: list[Match], scale: VpScale, boards: int | None) -> list[str]:
    """Give each match its victory points, for so many `boards` or else for its own, and return how."""
    for match in matches:
        if match.boards:
            match.award_victory_points(scale, boards or match.boards)
    if scale.suits_any_length:
        return [scale.in_words]
    length = f"{boards} boards" if boards else "the boards scored in each match"
    return [f"{scale.in_words}, for {length}"]


def league(matches: list[Match], ranked_by: RankBy, board_top: int | None) -> list[Standing]:
    """The teams in order. Where victory points are unknown, IMPs decide. `board_top` is for board-a-match."""
    played: dict[Contestant, list[tuple[Tab, int | None]]] = defaultdict(list)
    for match in matches:
        for tab in match.tabs:
            if tab.points is not None or tab.vps is not None:
                played[tab.team].append((tab, match.boards if tab.points is not None else 0))
    merits: dict[Standing, Points | None] = {}
    for team, meetings in played.items():
        tabs, lengths = [tab for tab, _ in meetings], [length for _, length in meetings]
        boards = None if None in lengths else sum(filter(None, lengths))
        if board_top:
            points = total(tab.points or 0 for tab in tabs) - team.penalty
            percent = ratio(100 * points, board_top * max(boards or 0, 1))
            merits[Standing(team.id, team.name, boards, points, percent, team)] = percent
            continue
        margin, earned = total(tab.net or 0 for tab in tabs), None
        if ranked_by is RankBy.IMPS:
            margin = earned = margin - team.penalty
        elif all(tab.vps is not None for tab in tabs):
            earned = total(tab.vps or 0 for tab in tabs) - team.penalty
        standing = Standing(team.id, team.name, boards, earned, ratio(margin, boards) if boards else None, team)
        merits[standing] = margin if earned is None else earned
    return in_order(merits)
