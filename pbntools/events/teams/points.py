"""Scores the boards of team matches, at IMPs or board-a-match."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from pbntools.events.awards import Award, Due
from pbntools.events.choice.choose_method import Choice
from pbntools.events.conventions import Conventions
from pbntools.events.own_average import leans_of, settle_averages
from pbntools.events.teams.matches import Match, Swing
from pbntools.events.travellers import Share
from pbntools.scoring.exact import Points, ratio, total
from pbntools.scoring.imps import imps

_Worth = Callable[[int], Points]
_Awarded = Callable[[list[Award]], Points | None]


def score_at_imps(matches: list[Match], choice: Choice, conventions: Conventions) -> list[str]:
    """Give each board of the matches its IMPs and each team its margin, and return the conventions used."""

    def awarded(awards: list[Award]) -> Points | None:
        # A set, because a board that neither table could play is still only one board.
        values = {award.in_imps(conventions.average_imps) for award in awards}
        return None if None in values else total(filter(None, values))

    _score_swings(matches, lambda net: imps(net, choice.scale), awarded)
    averages = _settle_averages(matches, "IMP", conventions)
    for match in matches:
        earned = _earned_in(match)
        for tab, own, theirs in zip(match.tabs, earned, earned[::-1], strict=False):
            # A loss shows as the other team's gain, unless a split score gives them some other figure.
            tab.points = total(won for won, lost in zip(own, theirs, strict=True) if won > 0 or lost != -won)
            tab.margin = total(own)
    return [*choice.scale_in_words, *averages]


def score_board_a_match(matches: list[Match], top: int, conventions: Conventions) -> list[str]:
    """Give `top` for each board won and half of it for a tie, and return the conventions used."""

    def awarded(awards: list[Award]) -> Points | None:
        percents = [award.percent for award in awards if award.percent is not None]
        return ratio(total(percents) * top, 100 * len(percents)) if percents else None

    def worth(net: int) -> Points:
        if net == 0:
            return ratio(top, 2)
        return top if net > 0 else 0

    _score_swings(matches, worth, awarded)
    for line in (line for match in matches for swing in match.swings for line in swing.lines):
        line.board.top = top
    averages = _settle_averages(matches, "MP", conventions)
    for match in matches:
        for tab, boards in zip(match.tabs, _earned_in(match), strict=False):
            tab.points = total(boards)
    scale = "2 for a board won and 1 for a tie (MP1)" if top == 2 else "1 for a board won and a half for a tie"
    return [scale, *averages]


def _earned_in(match: Match) -> list[tuple[Points, ...]]:
    """The home team's points on each board that counts, and the away team's. Nothing, if no board counts."""
    scored = [points for swing in match.swings if (points := swing.points)]
    match.boards = len(scored)
    return list(zip(*scored, strict=True))


def _settle_averages(matches: list[Match], unit: str, conventions: Conventions) -> list[str]:
    """A team's two shares of a board have the same points, so an award at either table goes for both."""
    leans: dict[Share, int] = {}
    for one, other in (swing for match in matches for swing in match.swings):
        if one is None or other is None or one.ns.points is None:
            continue
        for shares in ((one.home_share, other.home_share), (one.away_share, other.away_share)):
            if awards := leans_of(shares):
                leans.update(dict.fromkeys(shares, sum(set(awards.values()))))
    return [settle_averages(leans, unit, conventions)] if leans else []


def _score_swings(matches: list[Match], worth: _Worth, awarded: _Awarded) -> None:
    for match in matches:
        for swing in match.swings:
            _score_swing(swing, worth, awarded)


def _score_swing(swing: Swing, worth: _Worth, awarded: _Awarded) -> None:
    one, other = swing
    if one is None or other is None:
        why = "the other table has no record of this board, or played another deal, dealer or vulnerability"
        swing.lines[0].leave_out(why)
        return
    home = _earned(one.home_share.due, other.home_share.due, worth, awarded)
    away = _earned(one.away_share.due, other.away_share.due, worth, awarded)
    if home is None or away is None or one.left_out or other.left_out:
        for line in swing.lines:
            line.leave_out("the other table has no result to compare it with")
    else:
        one.home_share.points = other.home_share.points = home
        one.away_share.points = other.away_share.points = away


def _earned(here: Due, there: Due, worth: _Worth, awarded: _Awarded) -> Points | None:
    """What a team earns with its scores at the two tables. Each weighted outcome is turned into points first."""
    if isinstance(here, Award) or isinstance(there, Award):
        return awarded([due for due in (here, there) if isinstance(due, Award)])
    if here is None or there is None:
        return None
    return total(worth(one + other) * weight * share for (one, weight), (other, share) in product(here, there))
