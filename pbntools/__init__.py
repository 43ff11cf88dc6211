"""Check, score, teach and play contract bridge.

The names here are the whole public API; the modules behind them may change. Each is imported when it is
first used, so that `import pbntools` costs almost nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

import pbntools.records.tag_reader as _tag_reader

__version__ = "0.1.0"

_MODULES = {
    "engine.seats": "Seat Side Vulnerability",
    "engine.boards": "board_dealer board_vulnerability",
    "engine.cards": "Card Rank Suit",
    "engine.hand": "Hand",
    "engine.deal": "Deal",
    "engine.calls": "Bid Call Strain",
    "engine.contract": "Contract PASSED_OUT Risk",
    "engine.auction": "Auction",
    "engine.play": "Play Trick",
    "engine.errors": "IllegalMoveError",
    "scoring.duplicate": "Score duplicate_score",
    "records.game": "Game",
    "records.sections": "Annotation Comment EndMark Irregularity RecordedAuction RecordedPlay",
    "records.source": "Place",
    "records.tables": "Table",
    "records.values": "StatedTricks",
    "records.findings": "Finding Severity",
    "formats.loader": "Games load loads",
    "formats.pbn.values.single": "parse_contract parse_deal",
    "checks.outcome": "Basis Outcome",
    "checks.report": "Report Result check",
    "bidding.public_functions": "explain_call suggest_call",
    "bidding.meaning": "Meaning",
    "bidding.reasons": "Advice",
    "events.mistakes.validate_event": "validate",
    "export.pbn": "dump dumps",
    "export.rows": "rows",
    "export.convert": "convert",
    "editing.selection": "select",
    "editing.rotation": "rotate",
    "editing.board_numbers": "renumber",
    "editing.duplicates": "unique",
    "editing.split_files": "split",
    "teaching.boards": "deal_boards",
    "statistics.summary": "stats",
    "scoring.imps": "imps",
    "scoring.matchpoints": "matchpoints",
    "scoring.victory_points": "victory_points",
    "events.score_event": "score_event",
    "events.scores": "Scores",
    "events.conventions": "Conventions",
    "events.errors": "ScoringError",
    "events.audit.boards": "audit_event",
    "events.written.with_scores": "with_scores",
    "views.scores.page": "results_page",
    "analysis.games": "Analysis analyze",
    "analysis.errors": "SolverMissingError UnsolvableError",
    "analysis.tricks": "card_tricks",
    "analysis.hints": "hint",
    "advice.card_suggestion": "suggest_card",
    "views.game.transcript": "transcript",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}


def _read_tags(tags: "dict[str, str]", tables: "dict[str, Table]") -> "Game":
    """Records may not import formats, so the root joins them, and loads the grammar only when it is needed."""
    import pbntools.formats.bare_tags as bare_tags

    return bare_tags.read_tags(tags, tables)


_tag_reader.read_tags = _read_tags

if TYPE_CHECKING:
    from pbntools.advice.card_suggestion import suggest_card as suggest_card
    from pbntools.analysis.errors import SolverMissingError as SolverMissingError, UnsolvableError as UnsolvableError
    from pbntools.analysis.games import Analysis as Analysis, analyze as analyze
    from pbntools.analysis.hints import hint as hint
    from pbntools.analysis.tricks import card_tricks as card_tricks
    from pbntools.bidding.meaning import Meaning as Meaning
    from pbntools.bidding.public_functions import explain_call as explain_call, suggest_call as suggest_call
    from pbntools.bidding.reasons import Advice as Advice
    from pbntools.checks.outcome import Basis as Basis, Outcome as Outcome
    from pbntools.checks.report import Report as Report, Result as Result, check as check
    from pbntools.editing.board_numbers import renumber as renumber
    from pbntools.editing.duplicates import unique as unique
    from pbntools.editing.rotation import rotate as rotate
    from pbntools.editing.selection import select as select
    from pbntools.editing.split_files import split as split
    from pbntools.engine.auction import Auction as Auction
    from pbntools.engine.boards import board_dealer as board_dealer, board_vulnerability as board_vulnerability
    from pbntools.engine.calls import Bid as Bid, Call as Call, Strain as Strain
    from pbntools.engine.cards import Card as Card, Rank as Rank, Suit as Suit
    from pbntools.engine.contract import PASSED_OUT as PASSED_OUT, Contract as Contract, Risk as Risk
    from pbntools.engine.deal import Deal as Deal
    from pbntools.engine.errors import IllegalMoveError as IllegalMoveError
    from pbntools.engine.hand import Hand as Hand
    from pbntools.engine.play import Play as Play, Trick as Trick
    from pbntools.engine.seats import Seat as Seat, Side as Side, Vulnerability as Vulnerability
    from pbntools.events.audit.boards import audit_event as audit_event
    from pbntools.events.conventions import Conventions as Conventions
    from pbntools.events.errors import ScoringError as ScoringError
    from pbntools.events.mistakes.validate_event import validate as validate
    from pbntools.events.score_event import score_event as score_event
    from pbntools.events.scores import Scores as Scores
    from pbntools.events.written.with_scores import with_scores as with_scores
    from pbntools.export.convert import convert as convert
    from pbntools.export.pbn import dump as dump, dumps as dumps
    from pbntools.export.rows import rows as rows
    from pbntools.formats.loader import Games as Games, load as load, loads as loads
    from pbntools.formats.pbn.values.single import parse_contract as parse_contract, parse_deal as parse_deal
    from pbntools.records.findings import Finding as Finding, Severity as Severity
    from pbntools.records.game import Game as Game
    from pbntools.records.sections import (
        Annotation as Annotation,
        Comment as Comment,
        EndMark as EndMark,
        Irregularity as Irregularity,
        RecordedAuction as RecordedAuction,
        RecordedPlay as RecordedPlay,
    )
    from pbntools.records.source import Place as Place
    from pbntools.records.tables import Table as Table
    from pbntools.records.values import StatedTricks as StatedTricks
    from pbntools.scoring.duplicate import Score as Score, duplicate_score as duplicate_score
    from pbntools.scoring.imps import imps as imps
    from pbntools.scoring.matchpoints import matchpoints as matchpoints
    from pbntools.scoring.victory_points import victory_points as victory_points
    from pbntools.statistics.summary import stats as stats
    from pbntools.teaching.boards import deal_boards as deal_boards
    from pbntools.views.game.transcript import transcript as transcript
    from pbntools.views.scores.page import results_page as results_page
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'pbntools' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"pbntools.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
