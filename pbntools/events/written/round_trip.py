"""Whether the results that are written as PBN or CSV, scored on their own, give the same ranking; and if not, why."""

from __future__ import annotations

from dataclasses import fields

from pbntools.checks.given_games import SomeGames
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.methods import Method
from pbntools.events.score_event import score_event
from pbntools.events.scores import Scores
from pbntools.events.written.ruled_cells import fields_to_state, has_cell
from pbntools.scoring.exact import rounded

MOST_RESCORED = 5000
"""An event with more results than this is not scored a second time just to check."""


def never_written(scores: Scores, conventions: Conventions) -> list[str]:
    """What had a say in the points, but has no place in PBN or in a sheet of results."""
    unwritten = (allowance for allowance in scores.allowances if not has_cell(allowance))
    lost = {
        **{f"a {allowance.kind.replace('_', '-')}": True for allowance in unwritten},
        "two fields, where a pair sat both ways": fields_to_state(scores) == 2 and scores.event.sessions > 1,
        "sessions that have no dates of their own": _has_unmarked_sessions(scores),
    }
    # The tags Scoring and Fields hold these.
    options = (option for option in fields(conventions) if option.name not in ("scoring", "drop", "fields"))
    given = [option.name for option in options if getattr(conventions, option.name) != option.default]
    return [what for what in lost if lost[what]] + [f"the choice of {name.replace('_', '-')}" for name in given]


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
    places = [(one.contestant.label, one.rank, one.field, rounded(one.average or 0, 2)) for one in scores.ranking]
    return set(places), scores.totals
