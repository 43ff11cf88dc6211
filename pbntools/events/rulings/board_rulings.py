"""Applies the rulings that change what a board's traveller says."""

from __future__ import annotations

from dataclasses import replace

from pbntools.checks.outcome import Outcome, has_old_penalties, scored
from pbntools.engine.seats import Side, Vulnerability
from pbntools.events.awards import Award, in_words, mirrored, outright
from pbntools.events.event import Event
from pbntools.events.gather.boards import move_lines
from pbntools.events.rulings.added_lines import add_line, is_missing, seat, seated_in
from pbntools.events.rulings.event_index import EventIndex
from pbntools.events.rulings.ruling import Ruling
from pbntools.events.teams.matches import Match
from pbntools.events.travellers import Line
from pbntools.records.scoring_tag import names_rubber_or_chicago

_SWAPPED = "the pairs sat the other way round"


def apply_to_boards(event: Event, rulings: list[Ruling]) -> EventIndex:
    """Apply every ruling on a board, in an event that has no matches."""
    index = EventIndex(event)
    cancel_results(index, rulings)
    adjust_boards(index, rulings, [])
    return index


def cancel_results(index: EventIndex, rulings: list[Ruling]) -> bool:
    """Leave out each result that is ruled not to have been played. True if there was one."""
    cancels = [ruling for ruling in rulings if ruling.kind == "adjustment" and ruling.cancels]
    for ruling in cancels:
        _adjust(ruling, index.line(ruling, ruling.who))
    return bool(cancels)


def adjust_boards(index: EventIndex, rulings: list[Ruling], matches: list[Match]) -> None:
    """Mend what was entered wrongly or not at all, and then apply the adjusted scores, fouled boards and datums."""

    def of_kind(kind: str) -> list[Ruling]:
        return [ruling for ruling in rulings if ruling.kind == kind]

    for ruling in of_kind("correction"):
        _correct(index, ruling, index.line(ruling, ruling.who))
    for ruling in of_kind("swap"):
        _swap(index, ruling, index.line(ruling, ruling.who))
    index.event.boards = [board for board in index.event.boards if board.lines]
    for ruling in of_kind("addition"):
        _enter(ruling, add_line(index, ruling, matches))
    for ruling in of_kind("adjustment"):
        if ruling.cancels:
            continue
        if is_missing(index, ruling):
            _adjust(ruling, add_line(index, ruling, matches))
        else:
            _adjust(ruling, index.line(ruling, ruling.who))
    for ruling in of_kind("fouled"):
        _foul(index, ruling)
    for ruling in of_kind("datum"):
        for board in index.boards(ruling):
            board.datum = int(ruling.number("score"))


def _adjust(ruling: Ruling, line: Line) -> None:
    if line.ruling is not None:
        ruling.refuse("an earlier adjustment is for the same result")
    _require_one_table(ruling, line)
    line.ruling = ruling.note or ""
    if ruling.cancels:
        _given_sides(ruling)
        line.ns.due = line.ew.due = None
        line.left_out = "not played, by a ruling" + (f" ({line.ruling})" if line.ruling else "")
        return
    before = line.outcome
    _give_result(ruling, line)
    if before.contract and line.outcome[:3] != before[:3]:
        line.amend(f"the result at the table was {_result_in_words(before)}")


def _enter(ruling: Ruling, line: Line) -> None:
    _give_result(ruling, line)
    _add_note(ruling, line)


def _add_note(ruling: Ruling, line: Line) -> None:
    if ruling.note:
        line.amended = f"{line.amended} ({ruling.note})"


def _require_one_table(ruling: Ruling, line: Line) -> None:
    if line.result.multiplicity != 1:
        ruling.refuse(f"that row stands for {line.result.multiplicity} tables")


def _given_sides(ruling: Ruling) -> set[str]:
    given = ruling.fields.keys() & {"result", "ns", "ew"}
    if not given or ("result" in given and len(given) > 1):
        ruling.refuse("give result for both sides, or else ns, ew or both")
    return given


def _give_result(ruling: Ruling, line: Line) -> None:
    given = _given_sides(ruling)
    vulnerable = line.board.vulnerable
    if vulnerable is None and names_rubber_or_chicago(f"{line.game.tag('Scoring')} {line.game.tag('Competition')}"):
        # The score sheet works out the vulnerability, and scores the contract again.
        vulnerable = Vulnerability.NONE
    marks = vulnerable, has_old_penalties(line.game)
    if "result" in given:
        line.ns.due = ruling.due("result", Side.NS, *marks)
        if isinstance(line.ns.due, Award) and line.ns.due.percent != 50:
            ruling.refuse(f'say who gets {line.ns.due.label}, as in ns = "A+" and ew = "A-"')
        line.ew.due = mirrored(line.ns.due)
    for key, share in (("ns", line.ns), ("ew", line.ew)):
        if key in given:
            share.due = ruling.due(key, share.side, *marks)
    # A contract that is assigned to both sides takes the place of the one that was played.
    contracts = {ruling.contract(key, *marks) for key in given}
    if given not in ({"ns"}, {"ew"}) and len(contracts) == 1 and (outcome := contracts.pop()):
        line.result = line.result._replace(outcome=outcome)


def _result_in_words(outcome: Outcome) -> str:
    if outcome.declarer:
        return f"{outcome.symbol} by {outcome.declarer.letter}"
    return outcome.symbol


def _correct(index: EventIndex, ruling: Ruling, line: Line) -> None:
    if ruling.fields.keys().isdisjoint(("result", "ns_pair", "ew_pair", "to_board")):
        ruling.refuse("say what is right, with result, ns_pair, ew_pair or to_board")
    _require_one_table(ruling, line)
    if "to_board" in ruling.fields:
        _move(index, ruling, line)
    for share in (line.ns, line.ew):
        if contestants := seated_in(index, ruling, share.side, line.session):
            line.amend(f"{share.side.value} was entered as {share.who or 'nobody'}")
            seat(share, contestants)
    if not set(line.ns.contestants).isdisjoint(line.ew.contestants):
        ruling.refuse(f"{line.ns.who} cannot play against itself")
    if "result" in ruling.fields:
        _correct_result(ruling, line)
    _add_note(ruling, line)
    index.note_line(line)


def _correct_result(ruling: Ruling, line: Line) -> None:
    if line.ruling is not None or ruling.cancels:
        ruling.refuse('"not played" is for an [[adjustment]], and such a result cannot be corrected')
    before = _result_in_words(line.outcome) or in_words(line.ns.due)
    line.result = line.result._replace(outcome=Outcome())
    _give_result(ruling, line)
    if line.ns.score is None:
        ruling.refuse("a correction gives a contract or a score; for an award or weights, use an [[adjustment]]")
    line.result = line.result._replace(outcome=line.outcome._replace(score_ns=line.ns.score))
    line.amend(f"corrected from {before}")


def _move(index: EventIndex, ruling: Ruling, line: Line) -> None:
    """Put a result on the board that it was played on, whose vulnerability may give it another score."""
    boards = index.boards(ruling, "to_board")
    boards = [board for board in boards if board.session == line.board.session] or boards
    if len(boards) > 1 or boards[0] is line.board:
        ruling.refuse("to_board must be one other board, which was played in one form")
    line.amend(f"entered on board {line.board.name}")
    line.board.lines.remove(line)
    move_lines([line], boards[0])
    outcome = line.outcome
    if outcome.score and line.ns.score == outcome.score_ns:
        outcome = scored(*outcome[:3], line.board.vulnerable, outcome.basis, has_old_penalties(line.game))
        line.ns.due = None if outcome.score_ns is None else outright(outcome.score_ns)
        line.ew.due = mirrored(line.ns.due)
    line.result = line.result._replace(board=line.board.label, outcome=outcome)


def _swap(index: EventIndex, ruling: Ruling, line: Line) -> None:
    """The result stays with the seats, and the pairs change places."""
    _require_one_table(ruling, line)
    if _SWAPPED in (line.amended or ""):
        ruling.refuse("an earlier swap is for the same result")
    north, east = line.ns.contestants, line.ew.contestants
    seat(line.ns, east)
    seat(line.ew, north)
    line.amend(_SWAPPED)
    _add_note(ruling, line)
    index.note_line(line)


def _foul(index: EventIndex, ruling: Ruling) -> None:
    if not isinstance(ruling.fields.get("pairs"), list) or not (pairs := ruling.texts("pairs")):
        ruling.refuse("list in pairs one pair from each table that played the fouled board, as in [3, 7]")
    lines = dict.fromkeys(index.line(ruling, pair) for pair in pairs)
    board = next(iter(lines)).board
    if any(line.board is not board for line in lines) or len(lines) == len(board.lines):
        ruling.refuse("these pairs must be some, but not all, of those who played one form of the board")
    board.lines = [line for line in board.lines if line not in lines]
    board.groups = board.groups or [board]
    group = replace(board, lines=[], deal=None)
    move_lines(list(lines), group)
    board.groups.append(group)
    index.event.boards.insert(index.event.boards.index(board) + 1, group)
    index.note_board(group)
