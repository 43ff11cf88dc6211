"""The one adapter to DDS, the double-dummy solver that the `endplay` wheel ships. Any thread may call it.

DDS has one workspace for each core. A single question borrows one of them, and a batch of tables takes all.
"""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from queue import LifoQueue
from threading import Lock
from types import ModuleType

from pbntools.analysis.errors import SolverMissingError, install_message, load_message
from pbntools.analysis.solver_input import Hands, SolverPosition
from pbntools.engine.calls import Strain
from pbntools.engine.cards import SUITS, Card, cards_in
from pbntools.engine.seats import SEATS, Seat

TrickTable = Mapping[Seat, Mapping[Strain, int]]
"""The tricks that each declarer makes in each strain: `table[Seat.NORTH][Strain.SPADES]`."""

MOST_TABLES = 40
"""How many tables DDS takes at once."""

_STRAINS = (Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS, Strain.NOTRUMP)
_TWO = 2  # DDS keeps a suit's cards from this bit up.
_MOST_TRICKS, _ALWAYS_SEARCH, _NO_PAR = -1, 1, -1
_ONE_BEST, _EVERY_BEST, _EVERY_CARD = 1, 2, 3
_BINDINGS = "endplay._dds"
_LOADING = Lock()


def solver_available() -> bool:
    """Whether the solver is installed. This loads nothing."""
    return find_spec("endplay") is not None


def require_solver() -> None:
    """Load the solver now, or raise SolverMissingError."""
    _solver()


def cores() -> int:
    """How many questions the solver can work on at once."""
    return _solver().cores


def solve_tables(deals: Sequence[Hands]) -> list[TrickTable]:
    """The tables of up to MOST_TABLES deals from `whole_hands`, worked out on all cores."""
    if not deals:
        return []
    solver = _solver()
    dds = solver.dds
    asked, answers = dds.ddTableDeals(len(deals)), dds.ddTablesRes()
    for at, hands in enumerate(deals):
        asked.ddTableDeal[at].cards = _holdings(hands)
    skip_no_strain = [0 for _ in _STRAINS]
    with solver.all_workspaces():
        dds.CalcAllTables(asked, _NO_PAR, skip_no_strain, answers, dds.allParResults())
    return [
        {seat: {strain: table.resTable[at][seat] for at, strain in enumerate(_STRAINS)} for seat in SEATS}
        for table in answers.results[: len(deals)]
    ]


def solve_position(position: SolverPosition) -> int:
    """How many of the remaining tricks the side on turn takes."""
    return max(_solve(position, _ONE_BEST).values())


def solve_best_cards(position: SolverPosition) -> list[Card]:
    """Every card that keeps all the tricks of the side on turn."""
    return list(_solve(position, _EVERY_BEST))


def solve_cards(position: SolverPosition) -> dict[Card, int]:
    """How many of the remaining tricks the side on turn takes after each of its legal cards."""
    return _solve(position, _EVERY_CARD)


def solve_play(start: SolverPosition, cards: Sequence[Card]) -> list[int]:
    """The tricks of the side not on lead: before the opening lead of a whole deal, and after each legal card."""
    solver = _solver()
    trace, answer = solver.dds.playTraceBin(len(cards)), solver.dds.solvedPlay()
    trace.suit[: len(cards)] = [SUITS.index(card.suit) for card in cards]
    trace.rank[: len(cards)] = [card.rank for card in cards]
    with solver.workspace() as workspace:
        solver.dds.AnalysePlayBin(_board(solver.dds, start), trace, answer, workspace)
    tricks: list[int] = answer.tricks[: answer.number]
    # DDS leaves out the last trick, in which nobody has a choice.
    return tricks + tricks[-1:] * (len(cards) + 1 - len(tricks))


def _solve(position: SolverPosition, wanted: int) -> dict[Card, int]:
    solver = _solver()
    answer = solver.dds.futureTricks()
    with solver.workspace() as workspace:
        solver.dds.SolveBoard(_board(solver.dds, position), _MOST_TRICKS, wanted, _ALWAYS_SEARCH, answer, workspace)
    tricks = {}
    for at in range(answer.cards):
        ranks = answer.equals[at] | 1 << answer.rank[at]
        tricks.update(dict.fromkeys(cards_in(ranks >> _TWO << SUITS[answer.suit[at]].shift), answer.score[at]))
    return {card: tricks[card] for card in cards_in(sum(card.bit for card in tricks))}


def _board(dds: ModuleType, position: SolverPosition) -> object:
    suits = tuple(SUITS.index(card.suit) for card in position.trick)
    ranks = tuple(card.rank for card in position.trick)
    return dds.deal(_STRAINS.index(position.strain), position.leader, suits, ranks, _holdings(position.hands))


def _holdings(hands: Hands) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple((hand & suit.bits) >> suit.shift << _TWO for suit in SUITS) for hand in hands)


class _Solver:
    def __init__(self, dds: ModuleType) -> None:
        self.dds = dds
        self.cores = _workspace_count(dds)
        # The workspace last used comes first, because it still remembers the deal.
        self._free: LifoQueue[int] = LifoQueue()
        self._gathering = Lock()
        for number in range(self.cores):
            self._free.put(number)

    @contextmanager
    def workspace(self) -> Iterator[int]:
        number = self._free.get()
        try:
            yield number
        finally:
            self._free.put(number)

    @contextmanager
    def all_workspaces(self) -> Iterator[None]:
        with self._gathering, ExitStack() as held:
            for _ in range(self.cores):
                held.enter_context(self.workspace())
            yield


class _Info(ctypes.Structure):
    """DDSInfo as DDS 2.9 lays it out. endplay's own copy is of an older version, and too short."""

    _fields_ = (
        ("version", ctypes.c_int * 3),
        ("version_text", ctypes.c_char * 10),
        ("platform", ctypes.c_int * 6),
        ("threads", ctypes.c_int),
        ("texts", ctypes.c_char * 4096),
    )


def _workspace_count(dds: ModuleType) -> int:
    info = _Info()
    dds._dll.GetDDSInfo(ctypes.byref(info))
    return int(info.threads)


def _solver() -> _Solver:
    with _LOADING:
        return _load()


@cache
def _load() -> _Solver:
    try:
        return _Solver(_bindings())
    except (OSError, RuntimeError) as error:
        raise SolverMissingError(load_message(error.__context__ or error)) from error


def _bindings() -> ModuleType:
    """Only endplay's bindings to DDS. Importing the package itself would bring in matplotlib and more.

    Running the bindings frees the solver's memory, so they must run once in a process, whoever asks and when.
    """
    package = find_spec("endplay")
    spec = package and PathFinder.find_spec(_BINDINGS, package.submodule_search_locations or [])
    if spec is None or spec.loader is None:
        raise SolverMissingError(install_message())
    # Python's own lock on the name makes this and an `import endplay` on another thread wait for each other.
    with import_module("importlib._bootstrap")._ModuleLockManager(_BINDINGS):
        if _BINDINGS not in sys.modules:
            dds = module_from_spec(spec)
            spec.loader.exec_module(dds)
            sys.modules[_BINDINGS] = dds
        return sys.modules[_BINDINGS]
