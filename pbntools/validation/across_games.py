"""Checks the games of one event against each other. What it remembers is bounded, so memory stays flat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import lru_cache
from itertools import repeat
from operator import attrgetter
from typing import NamedTuple, TypeVar

from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import across as rules
from pbntools.records.source import Place
from pbntools.records.values import UNKNOWN

K = TypeVar("K")
V = TypeVar("V")

REMEMBERED = 10_000
"""How many boards, deals and pairs' plays are remembered. Beyond that, the older half is forgotten."""

_BITS = attrgetter("bits")
_SESSION_TAGS = ("Event", "Site", "Stage", "Section")
_SIDES = (("PairNS", "North", "South"), ("PairEW", "East", "West"))


class Sighting(NamedTuple):
    """What one game shows of its event: all that the checks across games need."""

    event: Hashable
    board: int | str
    deal: tuple[int, ...] | None
    pairs: tuple[tuple[str, str], ...]
    """Each pair at the table, with the tag that names it."""
    line: int
    dealer: int | None = None
    off_cycle: tuple[str, str] | None = None
    """A tag and a message. It is no fault at a table that plays an earlier one's hands turned."""


def sighting(game: Game) -> Sighting | None:
    """What a game shows of its event; None for one that is not known to be a board of an event."""
    tags = game.tags
    if game.board is None or tags.get("Event", "") in UNKNOWN or game.is_rubber_or_chicago:
        return None
    # Each round of a pairs event plays the same boards; each round of a teams event has its own.
    round_ = tags.get("Round")
    if round_ and (tags.get("Competition") == "Pairs" or {"mp", "matchpoints"}.intersection(game.scoring)):
        round_ = None
    event = (*map(tags.get, _SESSION_TAGS), game.values.get("Date"), round_)
    deal = tuple(map(_BITS, game.deal.hands)) if game.deal and game.deal.is_complete else None
    pairs = _pairs(tags) if game.contract or game.auction else ()
    line = game.source.first_line if game.source else game.number
    number = game.board_number
    return Sighting(event, number or game.board, deal, pairs, line, game.dealer, _off_cycle(game, number))


def _pairs(tags: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """Each pair, with the tag that names it.

    A pair is the same two names in either order, since partners may change seats. One name in both seats, as
    robots have, tells nothing, and then the pair's number is used.
    """
    pairs = []
    for pair_tag, one_tag, other_tag in _SIDES:
        one, other = tags.get(one_tag, ""), tags.get(other_tag, "")
        if one != other and one not in UNKNOWN and other not in UNKNOWN:
            pairs.append((f"{one} and {other}" if one < other else f"{other} and {one}", one_tag))
        elif tags.get(pair_tag, "") not in UNKNOWN:
            pairs.append((f"{pair_tag[4:]} pair {tags[pair_tag]}", pair_tag))
    return tuple(pairs)


@lru_cache(maxsize=256)
def _marks(board: int) -> tuple[Seat, Vulnerability]:
    return board_dealer(board), board_vulnerability(board)


def _off_cycle(game: Game, board: int | None) -> tuple[str, str] | None:
    """The tag that is not as the board's number gives it, and how."""
    if not board:
        return None
    dealer, vulnerable = _marks(board)
    if (game.dealer, game.vulnerable) == (dealer, vulnerable) or _is_for_a_lesson(game):
        return None
    if game.vulnerable not in (vulnerable, None):
        return "Vulnerable", f"board {board} has Vulnerable {game.vulnerable}, where the cycle gives {vulnerable}"
    if game.dealer not in (dealer, None):
        return "Dealer", f"board {board} is dealt by {game.dealer}, where the cycle gives {dealer}"
    return None


def _is_for_a_lesson(game: Game) -> bool:
    """A teacher picks the dealer and vulnerability that suit a topic, and nobody is ranked by them."""
    if game.score_rows:
        return False
    return "Student" in game.tags or bool(game.hidden) or game.tags.get("Generator", "").startswith("pbntools")


def pairs_twice_in_table(game: Game) -> list[Fault]:
    """A fault for each pair that has several rows of a board's ScoreTable.

    North-South 1 and East-West 1 may be different pairs, so each direction is checked alone.
    """
    table, faults = game.tables["ScoreTable"], []
    for side, column in (("NS", "PairId_NS"), ("EW", "PairId_EW")):
        ids = table.column(column) or ()
        if len(set(ids)) == len(ids):
            continue
        counts = Counter[tuple[str, str]]()
        for row, (section, pair) in enumerate(zip(table.column("Section") or repeat(""), ids)):
            counts[section, pair] += 1
            if counts[section, pair] == 2 and pair not in UNKNOWN and pair != "0":
                message = f"{side} pair {pair} has more than one result on board {game.board}"
                faults.append(Fault(rules.BOARD_PLAYED_TWICE, message, Place("ScoreTable", (row, table.index(column)))))
    return faults


class EventMemory:
    """The boards, deals and pairs seen so far in one file."""

    def __init__(self) -> None:
        self._deals: dict[int, tuple[tuple[int, ...], int, int | None]] = {}
        self._boards: dict[int, tuple[int | str, int]] = {}
        self._plays: dict[int, tuple[int, int]] = {}

    def faults(self, seen: Sighting) -> list[Fault]:
        """Remember a game, and return its faults against the earlier ones."""
        event, board, deal, pairs, line, dealer, off_cycle = seen
        marks = [Fault(rules.OFF_CYCLE, off_cycle[1], Place(off_cycle[0]))] if off_cycle else []
        # The keys are hashes, so that the names and deals themselves need not be kept.
        session, faults = hash(event), []
        if deal is not None:
            first_deal, first_line, first_dealer = _remember(self._deals, hash((session, board)), (deal, line, dealer))
            other_board, other_line = _remember(self._boards, hash((session, deal)), (board, line))
            if first_deal != deal and _is_turned(first_deal, first_dealer, deal, dealer):
                return []
            if first_deal != deal:
                message = f"board {board} has a different deal at line {first_line}"
                faults.append(Fault(rules.BOARD_WITH_TWO_DEALS, message, Place("Deal")))
            elif other_board != board and first_line == line:
                message = f"board {board} has the same deal as board {other_board} at line {other_line}"
                faults.append(Fault(rules.DEAL_ON_TWO_BOARDS, message, Place("Deal")))
        if faults:
            return marks + faults
        names = tuple(pair for pair, _ in pairs)
        for pair, tag in pairs:
            first_line, first_names = _remember(self._plays, hash((session, board, pair)), (line, hash(names)))
            # Two entrants who play a board again with their sides changed are a match.
            if first_line != line and not faults and not (len(names) == 2 and first_names == hash(names[::-1])):
                message = f"{pair} also played board {board} at line {first_line}"
                faults.append(Fault(rules.BOARD_PLAYED_TWICE, message, Place(tag)))
        return marks + faults


def _is_turned(first: tuple[int, ...], first_dealer: int | None, deal: tuple[int, ...], dealer: int | None) -> bool:
    """Whether the hands and the dealer have all moved one seat, as at the second table of a match between robots."""
    if first_dealer is None or dealer is None:
        return False
    turns = (dealer - first_dealer) % 4
    return turns in (1, 3) and deal == first[-turns:] + first[:-turns]


def _remember(memory: dict[K, V], key: K, value: V) -> V:
    if len(memory) >= REMEMBERED:
        for old in list(memory)[: REMEMBERED // 2]:
            del memory[old]
    return memory.setdefault(key, value)
