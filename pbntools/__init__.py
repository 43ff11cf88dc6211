"""Validate, score and replay contract bridge records.

The names here are the whole public API; the modules behind them may change. Each is imported when it is
first used, so that `import pbntools` costs almost nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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
    "formats.loading": "Games load loads",
    "formats.pbn.parsing": "parse_contract parse_deal",
    "checks.outcome": "Basis Outcome",
    "checks.report": "Report Result check",
    "checks.validation": "validate",
    "editing.exporting": "dump dumps",
    "views.table.transcript": "transcript",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}

if TYPE_CHECKING:
    from pbntools.checks.outcome import Basis as Basis, Outcome as Outcome
    from pbntools.checks.report import Report as Report, Result as Result, check as check
    from pbntools.checks.validation import validate as validate
    from pbntools.editing.exporting import dump as dump, dumps as dumps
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
    from pbntools.formats.loading import Games as Games, load as load, loads as loads
    from pbntools.formats.pbn.parsing import parse_contract as parse_contract, parse_deal as parse_deal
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
    from pbntools.views.table.transcript import transcript as transcript
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'pbntools' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"pbntools.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
