"""Writes an event's points and ranking into its games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pbntools.checks.given_games import SomeGames
from pbntools.checks.report import Report
from pbntools.engine.misuse import require
from pbntools.events.gather.folder_sheets import event_reports
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line
from pbntools.events.written.games import games_to_write
from pbntools.events.written.ruled_cells import fields_to_state, needs_directions
from pbntools.events.written.score_table import FIGURES, figures_of, score_table
from pbntools.events.written.total_score_table import total_score_table
from pbntools.records.game import Game


def with_scores(games: SomeGames, scores: Scores) -> Iterator[Game]:
    """The games that were scored, with their ScoreTable and one TotalScoreTable filled in.

    At pairs, the rows of a sheet become one game for each board. Hand records and lists of names go into the games
    that they were joined to. A game with errors is left as it is. Other games, or another order, raise ValueError.
    """
    reports = event_reports(games)
    require("scores", scores, Scores, "the Scores that score_event gives")
    return _with_scores(reports, scores)


def _with_scores(reports: Iterable[Report], scores: Scores) -> Iterator[Game]:
    totals = total_score_table(scores) if scores.ranking else None
    fields, directions = fields_to_state(scores), needs_directions(scores)
    for game, lines, is_gathered in games_to_write(reports, scores):
        if not lines:
            yield game
            continue
        tags, tables = dict(game.tags), dict(game.tables)
        if scores.ranking:
            tags.pop("TotalScoreTable", None)
            tables.pop("TotalScoreTable", None)
        if totals:
            tables["TotalScoreTable"], totals = totals, None
        if fields or (scores.ranking and "Fields" in tags):
            tags["Fields"] = "2" if scores.ranking[0].field else "1"
        if scores.scoring:
            tags["Scoring"] = scores.scoring
        if lines[0].result.row is None and not is_gathered:
            tags.update(_tags(lines[0], scores))
        if is_gathered or _gets_traveller(lines[0], scores):
            tables["ScoreTable"] = score_table(lines, scores, is_gathered=is_gathered, directions=directions)
        yield replace(game, tags=tags, tables=tables)


def _gets_traveller(line: Line, scores: Scores) -> bool:
    if line.result.row is not None or line.ruling is not None or line.amended:
        return True
    return bool(scores.unit) and not scores.method.is_teams and not line.is_left_out


def _tags(line: Line, scores: Scores) -> Iterator[tuple[str, str]]:
    if scores.sheets and not line.is_left_out:
        ns, ew = (f"{(share.points or 0) - share.below}/{share.below}" for share in (line.ns, line.ew))
        yield "ScoreRubber", f"NS {ns} EW {ew}"
    elif line.recorded.outcome.score and line.recorded.outcome.score_ns is not None:
        yield "Score", f"NS {line.recorded.outcome.score_ns}"
    north, east = figures_of(line.ns, scores), figures_of(line.ew, scores)
    if not scores.unit:
        return
    for kind in FIGURES:
        if north.get(kind) is not None and east.get(kind) is not None:
            yield f"Score{kind}", f"NS {north[kind]} EW {east[kind]}"
        elif f"Score{kind}" in line.game.tags:
            yield f"Score{kind}", ""
