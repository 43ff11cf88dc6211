"""A scored event as one web page."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING

from pbntools.engine.misuse import require
from pbntools.events.audit.compare import Audit
from pbntools.events.methods import Method
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board
from pbntools.views.html.pages import render_pieces
from pbntools.views.scores import summary
from pbntools.views.scores.boards import traveller

if TYPE_CHECKING:
    from pbntools.analysis.optimum import Optimum

# Those with longer ids go by their names, which need wider cards.
_LONGEST_NUMBER = 8


def results_page(scores: Scores, audit: Audit | None = None) -> str:
    """The ranking, scorecards, travellers and hands as one web page that needs no other file."""
    require("scores", scores, Scores, "the Scores that score_event gives")
    require("audit", audit, Audit | None, "what audit_event gives")
    return "".join(as_page(scores, audit, {}))


def as_page(scores: Scores, audit: Audit | None, optimums: Mapping[Board, Optimum]) -> Iterator[str]:
    """The results page, piece by piece. A board that is in `optimums` also shows its makeable tricks and par."""
    boards = summary.boards_in_order(scores)
    cards = list(summary.scorecards(scores, scores.ranking))
    anchors: dict[object, str] = {board: f"board-{at}" for at, board in enumerate(boards, 1)}
    anchors.update((card.about, f"card-{at}") for at, card in enumerate(cards, 1))
    # A team links to its first match, which is entered last.
    for match in reversed(scores.matches):
        anchors.update((tab.team, anchors[match]) for tab in match.tabs if match in anchors)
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
        named=any(len(standing.id) > _LONGEST_NUMBER for standing in scores.ranking),
        boards=[(board, traveller(scores, board, marks=not board.deal), optimums.get(board)) for board in boards],
        anchors=anchors,
    )
