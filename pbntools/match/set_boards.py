"""A file's deals as boards to play, each with the results that its tables had."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from pbntools.advice.computer_auction import why_unbiddable
from pbntools.checks.report import Report, Result
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.records.game import Game

_WHICH_BOARD = ("Event", "Site", "Date", "Stage", "Round", "Section")
"""The tags that tell one session's board from another's. The rest would give the deal away, or be untrue."""


@dataclass(slots=True)
class SetBoard:
    """A deal from a file, as it is put on the table."""

    game: Game
    results: list[tuple[Report, Result]] = field(default_factory=list)
    """Each score that the file has on this board, with the game that gives it."""


@dataclass(slots=True)
class BoardSet:
    """The boards that a file offers, and the games that it does not."""

    boards: list[SetBoard] = field(default_factory=list)
    unplayable: list[tuple[Game, str]] = field(default_factory=list)
    """Each with the reason."""

    @property
    def fingerprint(self) -> str:
        """What tells these boards, in this order and with these contracts, from any others."""
        digest = hashlib.sha256()
        for board in self.boards:
            game = board.game
            assert game.deal is not None
            hands = [hand.bits for _, hand in game.deal.known()]
            digest.update(f"{hands} {game.dealer} {game.vulnerable} {game.contract} {game.declarer};".encode())
        return digest.hexdigest()[:16]


def board_set(reports: Iterable[Report], *, keep_auction: bool = False, every_table: bool = False) -> BoardSet:
    """The boards of these games, each once unless `every_table`. A game with no hands lends its board its results."""
    found = BoardSet()
    by_deal: dict[tuple[str | None, Deal], SetBoard] = {}
    by_label: dict[str | None, list[SetBoard]] = defaultdict(list)
    without_hands = []
    for report in reports:
        game = report.game
        if reason := why_unbiddable(game):
            without_hands.append((report, reason))
            continue
        assert game.deal is not None
        key = game.board, game.deal.completed()
        if key not in by_deal:
            by_deal[key] = SetBoard(_put_on_table(report, keep_auction=keep_auction))
            by_label[game.board].append(by_deal[key])
            found.boards.append(by_deal[key])
        elif every_table:
            found.boards.append(SetBoard(_put_on_table(report, keep_auction=keep_auction), by_deal[key].results))
        by_deal[key].results += _scores(report)
    for report, reason in without_hands:
        game = report.game
        if game.deal is None and game.board and len(by_label[game.board]) == 1:
            by_label[game.board][0].results += _scores(report)
        elif game.board or game.deal:
            found.unplayable.append((game, reason))
    return found


def _scores(report: Report) -> Sequence[tuple[Report, Result]]:
    return [(report, result) for result in report.results if result.outcome.score_ns is not None]


def _put_on_table(report: Report, *, keep_auction: bool) -> Game:
    game = report.game
    assert game.deal is not None
    board = Game(
        tags={name: text for name in _WHICH_BOARD if name not in game.unreadable and (text := game.tag(name))},
        board=game.board,
        dealer=report.dealer or Seat.NORTH,
        vulnerable=report.vulnerable or Vulnerability.NONE,
        deal=game.deal.completed(),
    )
    return _with_contract(board, report) if keep_auction else board


def _with_contract(board: Game, report: Report) -> Game:
    """The board with the record's auction, or else its contract. With neither, it is left to be bid."""
    game, auction, outcome = report.game, report.auction, report.outcome
    if room := game.tag("Room"):
        board = replace(board, tags={**board.tags, "Room": room})
    if game.auction and auction and auction.ended and report.walk.auction_sound:
        return replace(
            board, dealer=auction.dealer, auction=game.auction, contract=auction.contract, declarer=auction.declarer
        )
    if outcome.contract is PASSED_OUT:
        return replace(board, contract=PASSED_OUT)
    if isinstance(outcome.contract, Contract) and outcome.declarer:
        return replace(board, contract=outcome.contract, declarer=outcome.declarer)
    return board
