"""Writes a session of rubber bridge or Chicago on score sheets. The session sets the vulnerability."""

from __future__ import annotations

from pbntools.checks.outcome import has_old_penalties
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.seats import Seat, Side
from pbntools.events.awards import outright
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.travellers import Board, Line
from pbntools.records.values import RubberHistory
from pbntools.scoring.rubber import Form, ScoreSheet

_IN_WORDS = {
    Form.RUBBER: ["a side with a game is vulnerable", "part-scores carry over", "honours count"],
    Form.CHICAGO: ["the dealer's side is vulnerable on deals 2 and 3", "a part-score earns 50 at once", "no honours"],
    Form.CLASSIC: ["the dealer's side is vulnerable on deals 2 and 3", "part-scores carry over", "honours count"],
}


def write_sheets(event: Event, form: Form) -> tuple[list[ScoreSheet], list[str]]:
    """The sheets and their conventions. Each line gets the points that its deal earned for each side."""
    if any(len(lines) > 1 for lines in event.games):
        raise ScoringError(f"{form} is played at one table, but these games have a ScoreTable with several")
    lines = event.lines
    sheets = [ScoreSheet(form)]
    if lines and form is Form.RUBBER:
        _bring_forward(sheets[0], lines[0])
    dealer = _first_dealer(event, form)
    for line in lines:
        if sheets[-1].finished:
            sheets.append(ScoreSheet(form))
        game = line.game
        dealer = game.dealer or dealer
        vulnerable = sheets[-1].vulnerable(dealer)
        line.board = Board(game.board or str(game.number), line.session, game.deal, dealer, vulnerable, [line])
        if game.vulnerable not in (None, vulnerable):
            event.warnings.append(
                f"game {game.number} has Vulnerable {game.vulnerable}, but the session makes it {vulnerable}, "
                "which is how it is scored"
            )
        _enter(sheets[-1], line, dealer)
        if line.outcome.contract is not PASSED_OUT or form is Form.RUBBER:
            dealer = dealer.lho
    event.boards = [line.board for line in lines]
    sheets[-1].close()
    if changed := change_of_players(lines):
        event.warnings.append(
            f"the players change sides or partners in game {changed.game.number}, "
            "so the totals of North-South and East-West are not those of any one pair"
        )
    if form is not Form.CHICAGO:
        _warn_of_gaps(event)
    return sheets, _IN_WORDS[form]


def change_of_players(lines: list[Line]) -> Line | None:
    """The first deal on which a side is not the pair that it was before."""
    sides: dict[Side, set[str]] = {side: set() for side in Side}
    for line in lines:
        for side, before in sides.items():
            names = {name.casefold() for name in map(line.game.player, side.seats) if name}
            if not (names <= before or before <= names):
                return line
            before.update(names)
    return None


def _first_dealer(event: Event, form: Form) -> Seat:
    dealer = next((line.board.dealer for line in event.firsts()), Seat.NORTH)
    if dealer is None and form is not Form.RUBBER and not all(line.game.dealer for line in event.lines[1:]):
        event.warnings.append("the first game has no Dealer, so North is taken to deal first")
    return dealer or Seat.NORTH


def _bring_forward(sheet: ScoreSheet, first: Line) -> None:
    history = first.game.values.get("ScoreRubberHistory")
    if isinstance(history, RubberHistory):
        for side, column in zip(Side, history, strict=True):
            sheet.bring_forward(side, column.earlier_rubbers + column.above, None)
        for game, below in enumerate(zip(history.ns.below, history.ew.below, strict=True)):
            for side, points in zip(Side, below, strict=True):
                sheet.bring_forward(side, points, game)


def _enter(sheet: ScoreSheet, line: Line, dealer: Seat) -> None:
    contract, declarer, tricks = line.outcome[:3]
    before = len(sheet.entries)
    # A result that is in doubt has no basis. One that lacks only its vulnerability has.
    if isinstance(contract, Contract) and declarer and tricks is not None and line.outcome.basis:
        game = line.game
        sheet.add(line.board.name, dealer, contract, declarer, tricks, game.deal, old_penalties=has_old_penalties(game))
    elif contract is not PASSED_OUT or line.outcome.score_ns is None:
        line.leave_out("a score sheet needs the contract and the tricks, not just the score")
        line.ns.due = line.ew.due = None
        sheet.skip()
        return
    for share in (line.ns, line.ew):
        own = [entry for entry in sheet.entries[before:] if entry.side is share.side]
        share.points = sum(entry.points for entry in own)
        share.below = sum(entry.points for entry in own if entry.game is not None)
    net = sum(entry.points if entry.side is Side.NS else -entry.points for entry in sheet.entries[before:])
    line.ns.due, line.ew.due = outright(net), outright(-net)


def _warn_of_gaps(event: Event) -> None:
    lines = event.lines
    if gap := next((line for line in lines[:-1] if line.is_left_out), None):
        event.warnings.append(f"game {gap.game.number} is left out, so the part-scores and games after it may be wrong")
    played = [line.game for line in lines if not line.is_left_out and line.outcome.declarer]
    if unseen := [game for game in played if game.deal is None or not game.deal.is_complete]:
        more = f" and {len(unseen) - 1} more" if len(unseen) > 1 else ""
        event.warnings.append(f"honours may be missed, as not every hand is given in game {unseen[0].number}{more}")
