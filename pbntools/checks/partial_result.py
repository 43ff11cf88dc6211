"""Checks a Result that counts fewer than 13 tricks: those played so far (PBN 3.4.15), or an end position's (3.10)."""

from __future__ import annotations

from pbntools.checks.walk import Walk
from pbntools.engine.contract import Contract, FinalContract
from pbntools.engine.seats import Seat
from pbntools.engine.words import counted
from pbntools.records.findings import Fault, Kind
from pbntools.records.game import Game
from pbntools.records.rules import result as rules
from pbntools.records.sections import EndMark
from pbntools.records.source import Place
from pbntools.records.values import StatedTricks

_RESULT = Place("Result")


def check_partial(
    walk: Walk, stated: StatedTricks, contract: FinalContract | None, declarer: Seat | None
) -> list[Fault]:
    """After a `+`, a Result must count the tricks so far. With no mark, one that does so may be final or not."""
    game, record, play = walk.game, walk.game.play, walk.play
    if record is None or play is None or record.end is EndMark.CLOSED or play.ended:
        return []
    if declarer is None or stated.agreed or not walk.play_sound or walk.is_diagram or play.deal.is_ending:
        return []
    if len(play.cards) < len(record.cards) - record.cards.count(None):
        return []  # after an unknown card, nobody can tell who has won what
    won, played = play.tricks_won(declarer.side), len(play.cards) // 4
    counts_so_far = stated.so_far(declarer, played) == won
    if record.end is EndMark.CONTINUED and not counts_so_far:
        message = f"the play is to be continued, so the Result should be the {counted(won, 'trick')} won so far"
        # The standard's own sample has a final Result beside a +, with the Score that shows it to be final.
        return [Fault(rules.PARTIAL_RESULT, message, _RESULT, kind=None if game.score else Kind.DEPARTURE)]
    both_sides = stated.ns is not None and stated.ew is not None
    if record.end or not counts_so_far or both_sides or game.score or not play.cards:
        return []
    final = stated.for_declarer(declarer, contract)
    if final is None or not isinstance(contract, Contract):
        return []
    message = (
        f"the Result is scored as final, {contract.symbol}{contract.margin(final)}, "
        f"but may count only the tricks so far: {declarer} has won {won} of {played} when the play stops"
    )
    return [Fault(rules.PARTIAL_RESULT, message, _RESULT)]


def check_ending(game: Game, stated: StatedTricks) -> list[Fault]:
    """An end position that has no contract has only as many tricks as a hand has cards."""
    if not (game.trump and game.deal and game.deal.is_ending and game.deal.size):
        return []
    tricks = sum(filter(None, (stated.declarer, stated.ns, stated.ew)))
    if tricks <= game.deal.size:
        return []
    message = f"the Result has {counted(tricks, 'trick')}, but this end position has only {game.deal.size}"
    return [Fault(rules.RESULT_MISMATCH, message, _RESULT, kind=Kind.DEPARTURE)]
