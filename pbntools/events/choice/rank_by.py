"""Chooses what decides the ranking, and refuses a choice or a ruling that the method has no use for."""

from __future__ import annotations

from pbntools.events.choice.choose_method import Choice
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.methods import Method, RankBy
from pbntools.events.pairs.comparisons import COMPARISONS
from pbntools.events.rulings.allowances import KINDS
from pbntools.events.rulings.ruling import Ruling


def choose_rank_by(event: Event, method: Method, conventions: Conventions) -> RankBy:
    """What was asked for, if it suits the method; and else what is usual for it."""
    if conventions.small_groups and method is not Method.MATCHPOINTS:
        raise ScoringError(f"the rule for small groups is for matchpoints, and the method is {method}")
    possible = [RankBy.AVERAGE]
    if method is Method.TEAMS:
        possible = [RankBy.VPS, RankBy.IMPS]
    elif method in COMPARISONS or method is Method.INSTANT:
        possible = [RankBy.AVERAGE, RankBy.VPS]
    asked = RankBy(conventions.rank_by) if conventions.rank_by else None
    if conventions.vp_scale is not None:
        if asked not in (None, RankBy.VPS):
            raise ScoringError(f"a victory-point scale has no use in a ranking by {asked}")
        asked = RankBy.VPS
    if asked and asked not in possible:
        raise ScoringError(f"the method {method} cannot rank by {asked}, only by {' or '.join(possible)}")
    if not asked and RankBy.VPS in possible[1:] and not event.individual:
        return _for_pairs(event)
    return asked or possible[0]


def _for_pairs(event: Event) -> RankBy:
    if "swiss" in (event.tag("Competition") or "").lower():
        return RankBy.VPS
    if "swiss" in (event.tag("Event") or "").lower():
        event.warnings.append(
            "the event is called a Swiss, but is ranked by the pairs' averages; --rank-by vps turns each round "
            "into victory points, and --rank-by average keeps this ranking"
        )
    return RankBy.AVERAGE


def refuse_idle_rulings(rulings: list[Ruling], choice: Choice) -> None:
    """Raise a ScoringError for the first ruling that would change nothing under this method."""
    method = choice.method
    for ruling in rulings:
        if ruling.kind == "datum" and not (method is Method.BUTLER and "experts" in choice.words):
            ruling.refuse('a datum is for Butler scoring against experts: --scoring "IMP;Experts"')
        reseats = ruling.kind == "swap" or not ruling.fields.keys().isdisjoint(("ns_pair", "ew_pair", "to_board"))
        if reseats and (method.is_teams or method.has_score_sheet):
            ruling.refuse(f"in the method {method}, a ruling cannot change a result's pairs or its board")
        if (
            (method.has_score_sheet and ruling.kind != "correction")
            or (ruling.kind == "fouled" and method not in COMPARISONS)
            or (ruling.kind in KINDS and method is Method.CONTRACT)
        ):
            ruling.refuse(f"this ruling has no meaning in the method {method}")
