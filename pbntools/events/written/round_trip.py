"""Whether the results that are written as PBN or CSV, scored on their own, give the same ranking; and if not, why."""

from __future__ import annotations

from dataclasses import fields

from pbntools.checks.given_games import SomeGames
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.methods import Method
from pbntools.events.score_event import score_event
from pbntools.events.scores import Scores
from pbntools.scoring.exact import rounded

MOST_RESCORED = 5000
"""An event with more results than this is not scored a second time just to check."""


def never_written(scores: Scores, conventions: Conventions) -> list[str]:
    """What had a say in the points, but has no place in PBN or in a sheet of results."""
    ruled = (line for line in scores.results if line.ruling is not None or line.amended)
    dues = (share.due for line in ruled for share in (line.ns, line.ew))
    lost = {
        "a fouled board": any(ruling.kind == "fouled" for ruling in scores.rulings),
        "a weighted score": any(type(due) is tuple and len(due) > 1 for due in dues),
        **{f"a {allowance.kind.replace('_', '-')}": True for allowance in scores.allowances},
        "two fields, where a pair sat both ways": not conventions.fields and _switches_in_two_fields(scores),
        "sessions that have no dates of their own": _has_unmarked_sessions(scores),
    }
    # The Scoring tag holds these two.
    options = (option for option in fields(conventions) if option.name not in ("scoring", "drop"))
    given = [option.name for option in options if getattr(conventions, option.name) != option.default]
    return [what for what in lost if lost[what]] + [f"the choice of {name.replace('_', '-')}" for name in given]


def _switches_in_two_fields(scores: Scores) -> bool:
    swapped = (share for line in scores.results if line.amended for share in (line.ns, line.ew))
    is_apart = any(standing.field for standing in scores.ranking)
    return is_apart and any(share.side not in pair.sides for share in swapped for pair in share.contestants)


def _has_unmarked_sessions(scores: Scores) -> bool:
    event = scores.event
    marks = {(*days, *sorted(labels)) for days, labels in zip(event.days, event.labels, strict=True)} - {()}
    is_marked = event.sessions < 2 or len(marks) == event.sessions
    return not is_marked and scores.method is not Method.CONTRACT


def ranks_the_same(written: SomeGames, scores: Scores) -> bool:
    """Whether some games, with no rulings and no options, give the ranking or the totals that `scores` has."""
    try:
        return _outcome(score_event(written)) == _outcome(scores)
    except ScoringError:
        return False


def _outcome(scores: Scores) -> object:
    places = [(one.id, one.rank, one.field, rounded(one.average or 0, 2)) for one in scores.ranking]
    return set(places), scores.totals
