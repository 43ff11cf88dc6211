"""Finds an event's mistakes of entry, and sums them up for whoever scores it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from pbntools.checks.entries import Entry, entry_mistakes
from pbntools.engine.words import counted
from pbntools.events.event import Event
from pbntools.events.mistakes.directions import wrong_way_round
from pbntools.events.mistakes.movement import Movement
from pbntools.events.mistakes.results import misplaced_results
from pbntools.events.mistakes.slips import Slip
from pbntools.events.short_lists import listed_in_part
from pbntools.events.travellers import Board, Line
from pbntools.records.findings import Finding
from pbntools.records.rules import entries as rules

_SHOWN_OF_A_KIND = 3
_BOARDS_LISTED = 8
# Real evenings have these on many boards, so they are summed up at once.
_SUMMED_UP = {
    rules.LEAD_NOT_HELD.code: "a lead is not in the leader's hand",
    rules.WRONG_HANDS.code: "the hand record does not fit the results",
}


def slips_of_movement(event: Event, *, directions: bool = True) -> Iterator[Slip]:
    """In each session of pairs: missing results, those on the wrong board or pair, and tables the wrong way round."""
    if not event.contestants:
        return
    sessions: dict[int, list[Board]] = defaultdict(list)
    for board in event.boards:
        if board.label:
            sessions[board.session].append(board)
    for boards in sessions.values():
        movement = Movement(boards)
        slips = misplaced_results(movement)
        told = {slip.line for slip in slips}
        yield from slips
        if directions and not event.individual:
            yield from (slip for slip in wrong_way_round(movement) if slip.line not in told and not slip.line.amended)


def slips_against_hands(event: Event) -> Iterator[Slip]:
    """What a board's hands show to be wrong in those results whose own games have no deal."""
    for board in event.boards:
        if board.deal:
            lines = {
                (id(line.game), line.result.row): line
                for line in board.lines
                if line.game.deal is None and not line.is_repeat and not _was_watched(line)
            }
            entries = [Entry(line.game, line.result.row, line.outcome) for line in lines.values()]
            for entry, fault in entry_mistakes(board.deal, entries) if entries else ():
                yield Slip(lines[id(entry.game), entry.row], fault)


def _was_watched(line: Line) -> bool:
    """A game with an auction or a play was recorded as it went, and not entered afterwards."""
    return "Auction" in line.game.tags or "Play" in line.game.tags


def mistakes_in(event: Event, *, at_pairs: bool, fields_given: bool) -> list[Finding]:
    """Every likely mistake that no ruling has dealt with, by file and line."""
    slips = [*event.slips, *slips_against_hands(event)]
    slips = [slip for slip in slips if slip.line.ruling is None and not slip.line.amended]
    if at_pairs:
        slips += slips_of_movement(event, directions=not fields_given)
    placed = [(slip.line.file, slip.finding) for slip in slips]
    return [finding for _, finding in sorted(placed, key=lambda both: (both[0], both[1].line, both[1].column))]


def as_warnings(findings: list[Finding]) -> Iterator[str]:
    """A few lines for each kind of finding, each with its place."""
    kinds: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        kinds[finding.code].append(finding)
    for code, found in kinds.items():
        boards = list(dict.fromkeys(finding.board or "?" for finding in found))
        if code in _SUMMED_UP and len(boards) > _SHOWN_OF_A_KIND:
            some = listed_in_part(boards, _BOARDS_LISTED)
            yield f"{_place(found[0])}: {_SUMMED_UP[code]} on boards {some}; `pbn validate` shows each"
            continue
        shown = found[:_SHOWN_OF_A_KIND] if len(found) > _SHOWN_OF_A_KIND + 1 else found
        yield from map(_in_words, shown)
        if rest := found[len(shown) :]:
            yield f"{_place(rest[0])}: {counted(len(rest), 'more result')} with {code}; `pbn validate` shows each"


def _place(finding: Finding) -> str:
    return f"{finding.path}:{finding.line}"


def _in_words(finding: Finding) -> str:
    message = finding.message
    if finding.board and f"board {finding.board}" not in message and "boards" not in message:
        message = f"on board {finding.board}, {message}"
    if finding.hint:
        message += f". {finding.hint.removesuffix('.')}"
    return f"{_place(finding)}: {message}"
