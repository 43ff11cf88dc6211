"""Law 12C2(c): average plus is a contestant's own average if that is higher, and average minus if it is lower."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache

from pbntools.events.awards import Award
from pbntools.events.contestant import Contestant
from pbntools.events.conventions import Conventions
from pbntools.events.travellers import Share
from pbntools.scoring.exact import Points, ratio, to_places, total


def leans_of(shares: Iterable[Share]) -> dict[Share, int]:
    """The shares that are awards: 1 for average plus, -1 for average minus, and 0 for any other."""
    return {share: share.due.lean or 0 for share in shares if isinstance(share.due, Award)}


def settle_averages(leans: Mapping[Share, int], unit: str, conventions: Conventions) -> str:
    """Move each award to its contestant's average on the session's other boards, and return the rule in words.

    `leans` has every share of the event whose points were awarded, and not won.
    """
    worth = f"{float(conventions.average_imps):g} IMPs a comparison" if unit == "IMP" else "60%"
    if conventions.fixed_averages:
        return f"average plus is {worth}"

    @cache
    def rate(contestant: Contestant, session: int) -> Points | None:
        """The part of a top that was earned. At IMPs there is no top, and each board counts as 1."""
        shares = (share for share in contestant.shares if share.line.session == session and share not in leans)
        played = [(share.points, share.line.board.top or 1) for share in shares if share.points is not None]
        if not played:
            return None
        return ratio(total(points for points, _ in played), total(top for _, top in played))

    for share, lean in leans.items():
        if lean and share.points is not None:
            rates = {one: rate(one, share.line.session) for one in share.contestants}
            _settle(share, share.points, lean, rates, conventions.round_boards)
    return f"average plus is {worth}, or one's own average if that is higher, and likewise average minus"


def _settle(share: Share, fixed: Points, lean: int, rates: dict[Contestant, Points | None], places: int | None) -> None:
    due, top = {}, share.line.board.top or 1
    for contestant, rate in rates.items():
        if rate is not None:
            own = rate * top
            points = max(fixed, own) if lean > 0 else min(fixed, own)
            due[contestant] = ratio(points, 1) if places is None else to_places(points, places)
    if len(share.contestants) > 1:
        share.own_points = due
    elif due:
        (share.points,) = due.values()
