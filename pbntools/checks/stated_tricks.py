"""Compares the tricks that a Result states with the cards: a claim must be possible (Law 68)."""

from __future__ import annotations

from pbntools.checks.partial_result import check_ending, check_partial
from pbntools.checks.reachable_tricks import reachable
from pbntools.checks.walk import Walk
from pbntools.engine.contract import FinalContract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat, Side
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import notes as note_rules, result as rules
from pbntools.records.rules.play import PLAY_COLUMNS
from pbntools.records.sections import is_continued
from pbntools.records.source import Place
from pbntools.records.values import StatedTricks

_RESULT = Place("Result")


def check_result(
    walk: Walk, stated: StatedTricks, contract: FinalContract | None, declarer: Seat | None, play: Play | None
) -> None:
    """Add to the walk's faults what is wrong with the Result."""
    game, first = walk.game, walk.first_column
    # An illegal call leaves the cards to be judged by the tags, if those are whole.
    if not (walk.auction_sound or (game.contract and game.declarer is not None)):
        play = None
    faults = _check_tricks(walk, stated, contract, declarer, play)
    if not any(fault.is_error for fault in faults):
        faults = check_ending(game, stated) or check_partial(walk, stated, contract, declarer) or faults
    # With no auction, a Result that fits the side that is not on lead shows that the Declarer is what is wrong.
    in_doubt = faults and faults[0].is_error and play and walk.declarer is None
    declarer_leads = in_doubt and first and declarer and first.side is declarer.side
    if declarer_leads and first and not _check_tricks(walk, stated, contract, first.rho, play):
        walk.disputed = True
        walk.faults[:] = [fault for fault in walk.faults if fault.rule is not PLAY_COLUMNS]
        message = f"the Declarer tag says {declarer}, but the Play tag and the Result make {first.rho} declarer"
        faults = [Fault(rules.DECLARER_MISMATCH, message, Place("Declarer"))]
    walk.faults += faults


def continues(game: Game) -> bool:
    """Whether the auction or the play ends with `+`, which says that the game is to be continued."""
    return is_continued(game.auction, game.play)


def is_partial(stated: StatedTricks | None, play: Play | None) -> bool:
    """Whether a Result gives each side's tricks so far, in a play that is not finished (PBN 3.4.15)."""
    if not (stated and play) or stated.ns is None or play.ended:
        return False
    return (stated.ns, stated.ew) == (play.tricks_won(Side.NS), play.tricks_won(Side.EW))


def contradicts_itself(stated: StatedTricks) -> bool:
    """Whether a Result gives both sides' tricks, and they do not make 13."""
    return stated.ns is not None and stated.ew is not None and stated.ns + stated.ew != HAND_SIZE


def _check_tricks(
    walk: Walk, stated: StatedTricks, contract: FinalContract | None, declarer: Seat | None, play: Play | None
) -> list[Fault]:
    game = walk.game
    partial = (
        continues(game) or is_partial(stated, play) or (game.deal is not None and not play and game.deal.is_ending)
    )
    if contradicts_itself(stated) and not partial and not (play and play.deal.is_ending):
        message = f"the Result gives North-South {stated.ns} tricks and East-West {stated.ew}, which is not 13"
        return [Fault(rules.RESULT_MISMATCH, message, _RESULT)]
    tricks = stated.for_declarer(declarer, contract)
    if tricks is not None and not 0 <= tricks <= HAND_SIZE:
        return [Fault(rules.RESULT_MISMATCH, f"the Result would give declarer {tricks} tricks", _RESULT)]
    if tricks is None:
        return []
    possible = reachable(walk, play, declarer, tricks)
    if tricks in possible and not stated.agreed:
        claimed = len(possible) > 1 and not partial
        if claimed and play and declarer:
            return _against_trumps(tricks, possible, play, declarer)
        return []
    if stated.agreed:
        cards = f", though the cards give {possible[0]}" if len(possible) == 1 and tricks not in possible else ""
        return [Fault(note_rules.IRREGULARITY, f"the table agreed on {tricks} tricks{cards}", _RESULT)]
    hint = f"If the table agreed on it, write ^{tricks}."
    if len(possible) == 1:
        message = f"the Result tag says {tricks} tricks, but the cards give {declarer} {possible[0]}"
        return [Fault(rules.RESULT_MISMATCH, message, _RESULT, hint=hint)]
    already = f"won {possible[0]}" if tricks < possible[0] else f"lost {HAND_SIZE - possible[-1]}"
    message = f"the Result tag says {tricks} tricks, but {declarer} has already {already} when the play stops"
    return [Fault(rules.IMPOSSIBLE_CLAIM, message, _RESULT, f"{possible[0]} to {possible[-1]} are possible", hint)]


def _against_trumps(tricks: int, possible: range, play: Play, declarer: Seat) -> list[Fault]:
    for side, given in ((declarer.side, tricks - possible[0]), (declarer.side.opponents, possible[-1] - tricks)):
        if given < (sure := play.sure_trump_tricks(side)):
            more = "one more trump trick" if sure == 1 else f"{sure} more trump tricks"
            message = f"the Result tag says {tricks} tricks, but {side} must win {more} however the cards are played"
            return [Fault(rules.CLAIM_AGAINST_TRUMPS, message, _RESULT)]
    return []
