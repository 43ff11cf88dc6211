"""Works out the method that an event calls for, from the words of its scoring and from its shape."""

from __future__ import annotations

from collections import defaultdict

from pbntools.events.event import Event
from pbntools.events.gather.boards import number_of
from pbntools.events.methods import Method
from pbntools.events.teams.match_totals import holds_match_totals

# The first of these that the tag names is its method.
NAMED_BY = {
    Method.RUBBER: "rubber",
    Method.CHICAGO: "chicago",
    Method.INSTANT: "instant",
    Method.BOARD_A_MATCH: "bam",
    Method.BUTLER: "butler experts",
    Method.CROSS_IMPS: "cross cross1 cross2 cross-imps",
    Method.MATCHPOINTS: "mp mps matchpoints mp1 mp2",
    Method.TEAMS: "teams",
}


def infer_method(event: Event, words: frozenset[str], said: str) -> tuple[Method, str]:
    """The method that an event calls for, and why. `said` tells where the `words` come from.

    The event's shape can overrule the tag, as programs write MP or IMP whatever the form of the contest.
    """
    named = next((method for method, names in NAMED_BY.items() if not words.isdisjoint(names.split())), None)
    competition = (event.tag("Competition") or "").lower()
    if named is None and competition in ("rubber", "chicago"):
        named, said = Method(competition), f'the Competition tag says "{event.tag("Competition")}"'
    if named is Method.CHICAGO and "classic" in words:
        return Method.CHICAGO_CLASSIC, said
    if named and (named.has_score_sheet or named is Method.INSTANT):
        return named, said
    if any(holds_match_totals(line.game) for line in event.firsts()):
        return Method.TEAMS, "the file holds the totals of team matches"
    compared = has_comparisons(event)
    if not (named and compared) and any("InstantScoreTable" in line.game.tables for line in event.firsts()):
        return Method.INSTANT, "the file has an InstantScoreTable"
    if not compared and not _has_fouled_match(event):
        return Method.CONTRACT, "no board has two results to compare"
    teams = None if "pairs" in words else sign_of_teams(event)
    if named is Method.MATCHPOINTS and may_be_pairs_or_teams(event):
        return named, said
    if named is Method.MATCHPOINTS and teams:
        return Method.BOARD_A_MATCH, f"{said} and {teams}"
    if named:
        return named, said
    return _by_shape(event, words, said, teams)


def _by_shape(event: Event, words: frozenset[str], said: str, teams: str | None) -> tuple[Method, str]:
    if teams:
        return Method.TEAMS, teams
    if not words.isdisjoint(("mean", "median")):
        return Method.BUTLER, said
    if not words.isdisjoint(("imp", "imps", "imp_1948")):
        # IMP names both a match and pairs at IMPs. A match has two tables, and is seldom written as travellers.
        pairs = event.tag("Competition") or any(line.result.row is not None for line in event.firsts())
        if not pairs and all(len(board.lines) <= 2 for board in event.boards):
            return Method.TEAMS, f"{said} and each board was played at two tables"
        return Method.CROSS_IMPS, f"{said} and there are no teams"
    for method, column in ((Method.BUTLER, "ButlerDatum"), (Method.CROSS_IMPS, "IMP_NS")):
        if any(line.stated(column) and not line.stated("MP_NS") for line in event.firsts()):
            return method, f"the file names no method, but has a column {column}"
    return Method.MATCHPOINTS, "the file names no method, and its boards were played at several tables"


def _has_fouled_match(event: Event) -> bool:
    """Whether both rooms have a result for one board number, though on different boards."""
    rooms: dict[tuple[int, str], set[str]] = defaultdict(set)
    for line in event.firsts():
        if not line.is_left_out and line.board.label:
            rooms[line.session, number_of(line.board)].add((line.game.tag("Room") or "").lower())
    return any(both >= {"open", "closed"} for both in rooms.values())


def has_comparisons(event: Event) -> bool:
    """Whether any board has two results that count."""
    return bool(event.turned and event.match_shown_by) or any(
        sum(line.result.multiplicity for line in board.lines if not line.is_left_out) > 1 for board in event.boards
    )


def may_be_pairs_or_teams(event: Event) -> bool:
    """Whether all that shows teams is numbers that change sides, which a few movements for pairs have too."""
    return bool(event.match_shown_by) and event.numbered and sign_of_teams(event) == event.match_shown_by


def sign_of_teams(event: Event) -> str | None:
    """What shows that an event is between teams, in words; None if nothing does, or Competition denies it."""
    competition = (event.tag("Competition") or "").lower()
    if competition.startswith(("pair", "individual")):
        return None
    if competition.startswith("team"):
        return 'the Competition tag says "Teams"'
    if {(line.game.tag("Room") or "").lower() for line in event.firsts()} >= {"open", "closed"}:
        return "the boards were played in an open and a closed room"
    if event.tag("HomeTeam") and event.tag("VisitTeam"):
        return "the games name a home and a visiting team"
    return event.match_shown_by
