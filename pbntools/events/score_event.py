"""Scores an event from start to end."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from pbntools.checks.given_games import SomeGames
from pbntools.checks.outcome import Trust, has_old_penalties
from pbntools.checks.report import Report
from pbntools.engine.misuse import require
from pbntools.events.choice.choose_method import choose_method, scoring_to_write
from pbntools.events.choice.rank_by import choose_rank_by, refuse_idle_rulings
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.gather.assemble import assemble
from pbntools.events.gather.folder_sheets import event_reports
from pbntools.events.gather.readings import readings
from pbntools.events.methods import Method
from pbntools.events.mistakes.find import as_warnings, mistakes_in
from pbntools.events.mistakes.stated_scores import warn_of_lone_awards, warn_of_stated_scores
from pbntools.events.pairs.score_pairs import score_pairs
from pbntools.events.rubber import write_sheets
from pbntools.events.rulings.board_rulings import apply_to_boards
from pbntools.events.rulings.ruling import Ruling, load_rulings
from pbntools.events.scores import Scores
from pbntools.events.teams.score_teams import score_teams
from pbntools.records.scoring_tag import names_old_penalties
from pbntools.scoring.rubber import Form

_MOST_KEPT = 2_000
"""An event of more games than this is not scored again to see whether another reading matters."""


def score_event(
    games: SomeGames,
    method: Method | str | None = None,
    *,
    conventions: Conventions | None = None,
    rulings: str | os.PathLike[str] | None = None,
    trust: Trust | str | None = None,
) -> Scores:
    """Score games as one event. They may be results, hand records and lists of names, from any files.

    The path of a folder or a zip stands for its sheets in CSV too, as it does for `pbn score`.
    Without a `method`, the games decide. `rulings` is the path of a TOML file, and `trust` is as for `check`.
    Raises ScoringError if the method cannot be computed, or a ruling cannot be applied.
    """
    require("conventions", conventions, Conventions | None, "a Conventions")
    require("rulings", rulings, str | os.PathLike | None, "the path of a TOML file")
    if method is not None and method not in list(Method):
        raise ScoringError(f"{method} is not a method; the methods are {', '.join(Method)}")
    conventions = conventions or Conventions()
    ruled = load_rulings(rulings) if rulings is not None else []
    kept: list[Report] = []
    not_read: list[str] = []
    scores = _score(_keeping(event_reports(games, trust, not_read.append), kept), method, conventions, ruled)
    scores.warnings.extend(words.removesuffix(".") for words in not_read)
    if len(kept) <= _MOST_KEPT:
        _drop_idle_doubts(scores, lambda rule: _score(kept, method, replace(conventions, sessions=rule), ruled))
    return scores


def _keeping(reports: Iterable[Report], kept: list[Report]) -> Iterator[Report]:
    for report in reports:
        if len(kept) <= _MOST_KEPT:
            kept.append(report)
        yield report


def _drop_idle_doubts(scores: Scores, score_with: Callable[[str], Scores]) -> None:
    """Take back the warnings of another reading, if that gives everyone the same place."""

    def places(of: Scores) -> set[object]:
        return {(one.contestant.label, one.field, one.rank) for one in of.ranking}

    rules = scores.event.other_readings
    for rule in set(rules.values()):
        with suppress(ScoringError):  # the rulings may fit only one reading
            if places(score_with(rule)) == places(scores):
                scores.warnings[:] = [words for words in scores.warnings if rules.get(words) != rule]


def _score(
    reports: Iterable[Report], method: Method | str | None, conventions: Conventions, ruled: list[Ruling]
) -> Scores:
    event = assemble(reports, conventions.sessions, join=method != Method.CONTRACT)
    asks_for_old = names_old_penalties(conventions.scoring or "")
    if asks_for_old and not all(has_old_penalties(line.game) for line in event.firsts()):
        raise ScoringError("OldMP changes each contract's score, so it must stand in the file's own Scoring tag")
    choice = choose_method(event, Method(method) if method else None, conventions.scoring)
    scores = Scores(choice.method, choice.why, event)
    scores.scoring = scoring_to_write(event, choice, replaced=conventions.scoring is not None)
    refuse_idle_rulings(ruled, choice)
    scores.ranked_by = choose_rank_by(event, choice.method, conventions)
    if choice.method.is_teams:
        score_teams(scores, choice, conventions, ruled, asked=method is not None)
    elif choice.method.has_score_sheet:
        apply_to_boards(event, ruled)
        scores.sheets, scores.conventions = write_sheets(event, Form(choice.method))
        if len(event.files) > 1:
            scores.conventions.append("the files follow one another in the order given")
    elif choice.method is Method.CONTRACT:
        apply_to_boards(event, ruled)
    else:
        score_pairs(scores, choice, conventions, ruled)
    if scores.unit:
        warn_of_stated_scores(event)
        warn_of_lone_awards(event)
    if method != Method.CONTRACT:
        scores.files = readings(event)
        at_pairs = bool(scores.unit) and not choice.method.is_teams
        scores.mistakes = mistakes_in(event, at_pairs=at_pairs, fields_given=conventions.fields is not None)
        event.warnings += as_warnings(scores.mistakes)
    return scores
