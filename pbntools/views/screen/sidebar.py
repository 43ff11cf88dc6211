"""Beside the table: the contract or the bidding box, and the auction as it grows."""

from __future__ import annotations

from rich.style import Style

from pbntools.engine.calls import BIDS, DOUBLE, PASS, REDOUBLE, STRAINS, Call
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.play import Play
from pbntools.engine.seats import Side
from pbntools.timeline.position import Position
from pbntools.views.game.diagrams import auction_rows, footnotes
from pbntools.views.game.labels import BIDDING_ORDER, PASSED, contract_by, is_in_doubt, marked, result_of, score_of
from pbntools.views.screen import palette
from pbntools.views.screen.big_letters import big_letter
from pbntools.views.screen.canvas import NO_STYLE, Box, Canvas
from pbntools.views.screen.prose import draw_prose, put_suited
from pbntools.views.screen.scene import Scene

BIDDING_BOX: dict[Call, tuple[int, int]] = {
    **{bid: (4 * (bid.level - 1), STRAINS[::-1].index(bid.strain)) for bid in BIDS},
    PASS: (0, 5),
    DOUBLE: (8, 5),
    REDOUBLE: (12, 5),
}
"""Each call's column and row."""
_HEAD = 7
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WON, _LOST, _WARNING = (Style.parse(colour) for colour in (palette.GOOD, palette.BAD, f"bold {palette.BAD}"))


def draw_sidebar(canvas: Canvas, box: Box, scene: Scene) -> None:
    """Draw the bidding box or the contract, and the auction beneath it."""
    if scene.bidding_box:
        _draw_bidding_box(canvas, box, scene)
    elif scene.tally:
        draw_prose(canvas, box._replace(height=_HEAD - 1), scene.tally, 0)
    else:
        # The big letters keep a row away from the title bar.
        _draw_contract(canvas, box._replace(y=max(box.y, 2)), scene.position)
    _draw_auction(canvas, Box(box.x, box.y + _HEAD, box.width, box.height - _HEAD), scene)


def _draw_bidding_box(canvas: Canvas, box: Box, scene: Scene) -> None:
    for call, (x, y) in BIDDING_BOX.items():
        if scene.position.auction.objection(call) is None:
            style = palette.CHOSEN if call is scene.call_in_mind else palette.BOLD
            put_suited(canvas, box.x + x, box.y + y, call.symbol.ljust(3), style, on=call)
        else:
            canvas.put(box.x + x, box.y + y, "·".ljust(3), palette.FAINT, on=call)


def _draw_contract(canvas: Canvas, box: Box, position: Position) -> None:
    contract, play, bid = position.contract, position.play, position.auction.last_bid
    if isinstance(contract, Contract):
        _draw_big(canvas, box, contract.symbol)
    elif play:
        _draw_big(canvas, box, play.strain.symbol)
    elif bid and contract is None:
        _draw_big(canvas, box, bid.symbol, faint=True)
    put_suited(canvas, box.x, box.y + 3, _standing(position), palette.BOLD, right=box.right)
    score_ns = position.timeline.report.outcome.score_ns
    if position.is_last and score_ns is not None:
        canvas.put(box.x, box.y + 4, score_of(score_ns), palette.BOLD)
    elif play and position.declarer:
        _draw_pips(canvas, box.x, box.y + 4, play, position.declarer.side)


def _draw_big(canvas: Canvas, box: Box, text: str, *, faint: bool = False) -> None:
    x = box.x
    for letter in text:
        style = palette.FAINT if faint else _letter_style(letter)
        rows = big_letter(letter, ascii_only=canvas.ascii_only)
        for y, row in enumerate(rows, box.y):
            canvas.put(x, y, row, style)
        x += len(rows[0]) + 1


def _letter_style(letter: str) -> Style:
    if letter == "X":
        return _LOST
    return palette.SUIT_ON_PAGE.get(letter, NO_STYLE)


def _standing(position: Position) -> str:
    contract, needed = position.contract, position.tricks_needed
    if contract is PASSED_OUT:
        return PASSED
    if contract is None:
        if position.play:
            return "End position"
        bid = position.auction.last_bid
        return f"Highest bid {bid.symbol}" if bid else ""
    outcome = position.timeline.report.outcome
    if position.is_last and outcome.contract and outcome.tricks is not None and not is_in_doubt(position.timeline):
        return result_of(outcome)
    text = contract_by(contract, position.declarer)
    if needed is None:
        return text
    play = position.play
    if play and position.declarer and play.possible_tricks(position.declarer.side)[-1] < contract.target:
        return f"{text}, is down"
    return f"{text}, needs {needed}" if needed > 0 else f"{text}, is made"


def _draw_pips(canvas: Canvas, x: int, y: int, play: Play, side: Side) -> None:
    """A mark for each trick: filled if declarer's side won it, and hollow if the defenders did."""
    winners = [trick.winner for trick in play.tricks if trick.winner]
    pips = [("●", _WON) if winner.side is side else ("○", _LOST) for winner in winners]
    for at, (pip, style) in enumerate(pips + [("·", palette.FAINT)] * (play.deal.size - len(pips))):
        canvas.put(x + 2 * at, y, pip, style)


def _draw_auction(canvas: Canvas, box: Box, scene: Scene) -> None:
    position = scene.position
    timeline, pitch = position.timeline, (box.width + 1) // 4
    if not timeline.calls and not scene.bidding_box:
        return
    for at, seat in enumerate(BIDDING_ORDER):
        vulnerable = timeline.report.vulnerable is not None and seat in timeline.report.vulnerable
        style = _WARNING + Style(reverse=not canvas.colour) if vulnerable else palette.BOLD
        canvas.put(box.x + at * pitch, box.y, str(seat), style)
    calls = position.moves[: timeline.calls]
    rows, numbers = auction_rows(calls), footnotes(calls)
    in_view = next((at for at, row in enumerate(rows) if scene.selected_call in set(row) - {None}), len(rows))
    first = max(0, min(in_view, len(rows) - box.height + 1))
    if first:
        canvas.put(box.right - 1, box.y, "▲", palette.FAINT, on="[")
    for y, row in enumerate(rows[first:][: box.height - 1], box.y + 1):
        for at, index in enumerate(row):
            if index is not None:
                text = marked(calls[index])
                if index in numbers:
                    text += _footnote(numbers[index], canvas.ascii_only)
                style = _call_style(scene, index)
                x = box.x + at * pitch
                put_suited(canvas, x, y, text, style, right=x + pitch)
                canvas.link(Box(x, y, pitch, 1), index)


def _call_style(scene: Scene, index: int) -> Style:
    if index == scene.selected_call:
        return palette.CHOSEN
    if scene.position.moves[index] is scene.position.last_move:
        return palette.BOLD
    return NO_STYLE


def _footnote(number: int, ascii_only: bool) -> str:
    return "*" if ascii_only else str(number).translate(_RAISED)
