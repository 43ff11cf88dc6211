"""A scored event as one web page."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from itertools import chain
from pathlib import PurePath
from typing import TYPE_CHECKING

from pbntools.engine.misuse import require
from pbntools.events.audit.compare import Audit
from pbntools.events.errors import ScoringError
from pbntools.events.gather.lines import MOST_PLAYS
from pbntools.events.methods import Method
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board, Line
from pbntools.timeline.moves import Timeline
from pbntools.views.html.pages import render_pieces
from pbntools.views.replay_page.page import player_values
from pbntools.views.replay_page.page_game import anchor_of
from pbntools.views.scores import summary
from pbntools.views.scores.boards import traveller
from pbntools.views.scores.grid import LONGEST_NUMBER, Grid

if TYPE_CHECKING:
    from pbntools.analysis.optimum import Optimum


def results_page(scores: Scores, audit: Audit | None = None, *, pair: str | None = None) -> str:
    """The ranking, scorecards, travellers and hands as one web page that needs no other file.

    With `pair`, as for `Scores.find`, that contestant's scorecard comes first and its rows are marked.
    """
    require("scores", scores, Scores, "the Scores that score_event gives")
    require("audit", audit, Audit | None, "what audit_event gives")
    require("pair", pair, str | None, 'a number or a name, as in "7"')
    chosen = [] if pair is None else scores.find(pair)
    if pair is not None and not chosen:
        raise ScoringError(f"there is no {scores.contestant_kind.lower()} {pair} in the ranking")
    return "".join(as_page(scores, audit, {}, chosen))


def as_page(
    scores: Scores, audit: Audit | None, optimums: Mapping[Board, Optimum], chosen: list[Standing]
) -> Iterator[str]:
    """The results page, piece by piece. A board that is in `optimums` also shows its makeable tricks and par."""
    scores = _without_folders(scores)
    boards, marked = summary.boards_in_order(scores), _marked(scores, chosen)
    cards = sorted(summary.scorecards(scores, scores.ranking), key=lambda card: card.about not in marked)
    anchors: dict[object, str] = {board: f"board-{at}" for at, board in enumerate(boards, 1)}
    anchors.update((card.about, f"card-{at}") for at, card in enumerate(cards, 1))
    anchors.update(_row_anchors(scores, cards, anchors))
    # A team links to its first match, which is entered last.
    for match in reversed(scores.matches):
        anchors.update((tab.team, anchors[match]) for tab in match.tabs if match in anchors)
    plays = [line.played for board in boards for line in board.lines if line.played]
    anchors.update((report, anchor_of(at)) for at, report in enumerate(plays, 1))
    several = len(scores.event.files) > 1
    contracts = summary.contracts(scores, scores.results, several=several) if scores.method is Method.CONTRACT else ()
    audited = summary.audit_parts(scores, audit) if audit else ()
    return render_pieces(
        "scores.html",
        title=summary.title(scores) or "Results",
        place=summary.place_and_date(scores),
        how=summary.how_scored(scores) + [f"Warning: {warning}." for warning in scores.warnings],
        opening=chain(summary.who_won(scores), contracts, summary.adjusted_and_left_out(scores), audited),
        cards=cards,
        teams=scores.method.is_teams,
        named=any(len(standing.id) > LONGEST_NUMBER for standing in scores.ranking),
        boards=[(board, traveller(scores, board, marks=not board.deal), optimums.get(board)) for board in boards],
        anchors=anchors,
        marked=marked,
        most_plays=MOST_PLAYS,
        **player_values(list(map(Timeline, plays)), {}),
    )


def _without_folders(scores: Scores) -> Scores:
    """A page is published, so it names its files without the director's folders."""
    names = {path: PurePath(path).name for path in scores.event.files}
    warnings = scores.warnings
    for path in sorted((path for path in names if path != names[path]), key=len, reverse=True):
        warnings = [warning.replace(path, names[path]) for warning in warnings]
    public = copy(scores)
    public.event = replace(scores.event, files=[names[path] for path in scores.event.files], warnings=warnings)
    public.files = [reading._replace(file=names[reading.file]) for reading in scores.files]
    return public


def _marked(scores: Scores, chosen: list[Standing]) -> set[object]:
    """The chosen contestants, with their results and their matches."""
    marked: set[object] = {standing.contestant for standing in chosen}
    marked.update([match for match in scores.matches if match.home.team in marked or match.away.team in marked])
    return marked | {share.line for standing in chosen for share in standing.contestant.shares}


def _row_anchors(scores: Scores, cards: list[Grid], anchors: dict[object, str]) -> dict[object, str]:
    """A scorecard links to its own row of each traveller, so that a page with no script can mark that row."""
    targets = (target for card in cards for row in card.rows for target in (row.links or {}).values())
    linked = {target for target in targets if isinstance(target, Line) and target.board in anchors}
    rows: dict[object, str] = {
        line: f"{anchors[board]}-{at}"
        for board in {line.board for line in linked}
        for at, line in enumerate(board.lines, 1)
        if line in linked
    }
    # The two rooms of a match are marked together.
    for swing in (swing for match in scores.matches for swing in match.swings if swing.lines[0] in rows):
        rows.update(dict.fromkeys(swing.lines, rows[swing.lines[0]]))
    return rows
