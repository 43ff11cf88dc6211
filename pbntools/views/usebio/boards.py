"""Each board's traveller and hands."""

from __future__ import annotations

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from pbntools.checks.outcome import Basis
from pbntools.checks.sittings import LEAD
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.cards import SUITS
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.events.awards import Award
from pbntools.events.contestant import Contestant
from pbntools.events.methods import Method
from pbntools.events.rulings.listed_rulings import FOULED_GROUP
from pbntools.events.stated_awards import weighted_cell
from pbntools.events.travellers import Board, Line, Share
from pbntools.records.game import board_number
from pbntools.views.usebio.markup import add_settings, add_values, decimal

POINTS = {Method.MATCHPOINTS: "MATCH_POINTS", Method.BUTLER: "BUTLER_POINTS", Method.CROSS_IMPS: "CROSS_IMP_POINTS"}
"""The name of each side's points, in each method that can be written."""
_EXACT = 6


def add_board(parent: Element, lines: list[Line], method: Method, numbers: Mapping[Contestant, str]) -> None:
    """Add a BOARD with these lines, which are all of one board."""
    board = lines[0].board.first_form
    element = add_values(SubElement(parent, "BOARD"), BOARD_NUMBER=board.label, BOARD_AVERAGE=board.datum)
    add_settings(element, _unusual_marks(board))
    for line in lines:
        written = SubElement(element, "TRAVELLER_LINE")
        for share in (line.ns, line.ew):
            number = next((numbers.get(pair) for pair in share.contestants), None)
            add_values(written, **{f"{share.side.value}_PAIR_NUMBER": number})
        _add_result(written, line)
        for share in (line.ns, line.ew):
            add_values(written, **{f"{share.side.value}_{POINTS[method]}": decimal(share.points)})
        add_settings(written, _exactly(line))


def _unusual_marks(board: Board) -> dict[str, str]:
    """USEBIO takes the dealer and the vulnerability from the board's number."""
    number, marks = board_number(board.label), {}
    if board.dealer and (number is None or board.dealer is not board_dealer(number)):
        marks["Dealer"] = board.dealer.letter
    if board.vulnerable and (number is None or board.vulnerable is not board_vulnerability(number)):
        marks["Vulnerable"] = board.vulnerable.value
    return marks


def _add_result(written: Element, line: Line) -> None:
    outcome = line.outcome
    if line.score_ns is None:
        add_values(written, SCORE=_award(line))
        return
    # A contract that does not give the score would be believed before it.
    if outcome.score_ns == line.score_ns and outcome.contract is PASSED_OUT:
        add_values(written, CONTRACT="PASS")
    elif outcome.score_ns == line.score_ns and isinstance(outcome.contract, Contract):
        stated_lead = line.stated("Lead") or ""
        lead, declarer = LEAD[stated_lead], outcome.declarer and outcome.declarer.letter
        add_values(written, CONTRACT=outcome.contract, PLAYED_BY=declarer, LEAD=lead, TRICKS=outcome.tricks)
    add_values(written, SCORE=line.score_ns)


def _award(line: Line) -> str | None:
    """Each side's percentage, as in `A6040`. None for a weighted score at IMPs, which has only its points."""
    percents = []
    for share in (line.ns, line.ew):
        percent = share.due.percent if isinstance(share.due, Award) else share.percentage
        if percent is None:
            return None
        percents.append(round(percent))
    return "A{:02}{:02}".format(*percents)


def _exactly(line: Line) -> dict[str, object]:
    """The cells of a ScoreTable that say what the elements cannot."""
    cells: dict[str, object] = {}
    shares = (line.ns, line.ew)
    if line.result.multiplicity != 1:
        cells["Multiplicity"] = line.result.multiplicity
    if line.board is not line.board.first_form:
        cells[FOULED_GROUP] = line.board.groups.index(line.board) + 1
    if all(share.score is not None for share in shares):
        is_assigned = line.outcome.contract and line.outcome.basis is Basis.SCORE
        if line.is_adjusted or is_assigned or line.board.vulnerable is not line.board.first_form.vulnerable:
            cells.update((f"Score_{share.side.value}", f"^{share.score}") for share in shares)
    elif all(words := [_award_word(share) for share in shares]):
        cells.update(zip(("Score_NS", "Score_EW"), words, strict=True))
    else:
        for share in shares:
            kind, points = ("Percentage", share.percentage) if line.board.top else ("IMP", share.points)
            cells[f"Score_{share.side.value}"] = "Adjusted"
            cells[f"{kind}_{share.side.value}"] = decimal(points, _EXACT) or ""
            if share.due and not isinstance(share.due, Award):
                cells[f"Weighted_{share.side.value}"] = weighted_cell(share.due)
    return cells


def _award_word(share: Share) -> str | None:
    """Average plus is not just 60%, as it may be the pair's own average."""
    due = share.due
    if not isinstance(due, Award) or due.imps is not None or due.percent is None:
        return None
    if due.lean is not None:
        return due.label
    return f"{due.percent}%" if due.percent == round(due.percent) else None


def add_hands(parent: Element, boards: list[Board]) -> None:
    """Add a HANDSET, if the cards of any of these boards are known."""
    dealt = [(board.label, board.deal) for board in boards if board.deal and board.deal.is_complete]
    if not dealt:
        return
    hands = SubElement(parent, "HANDSET")
    for label, deal in dealt:
        element = add_values(SubElement(hands, "BOARD"), BOARD_NUMBER=label)
        for seat, hand in deal.known():
            holdings = {suit.name: hand.holding(suit) for suit in reversed(SUITS)}
            add_values(SubElement(element, "HAND"), DIRECTION=seat, **holdings)
