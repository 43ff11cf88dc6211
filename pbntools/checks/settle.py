"""Settles a game's outcome from its walk, its Result and its Score."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.outcome import Basis, Outcome, Trust, has_old_penalties, scored
from pbntools.checks.reachable_tricks import reachable
from pbntools.checks.stated_score import weigh_score
from pbntools.checks.stated_tricks import check_result, continues, contradicts_itself, is_partial
from pbntools.checks.walk import Walk
from pbntools.engine.contract import PASSED_OUT, Contract, FinalContract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.records.findings import Fault
from pbntools.records.rules import result as rules, tags
from pbntools.records.source import Place
from pbntools.records.tags import RESULT_TAGS
from pbntools.records.values import Figures, RubberHistory

_WHOLE_PLAY = 4 * HAND_SIZE
_NO_CONTRACT = scored(None, None, None, None, None, False)
_IN_DOUBT = {
    rules.CONTRACT_MISMATCH.code: "contract",
    rules.DECLARER_MISMATCH.code: "declarer",
    rules.RESULT_MISMATCH.code: "tricks",
    rules.IMPOSSIBLE_CLAIM.code: "tricks",
}


def settle(walk: Walk, trust: Trust | None) -> Outcome:
    """The game's outcome. The faults of its result are added to the walk's."""
    game, faults = walk.game, walk.faults
    contract, declarer = walk.contract or game.contract, walk.declarer or game.declarer
    faults += _check_tags(walk, contract, declarer)
    is_bare = not (contract or declarer or game.result or game.auction or game.play or game.trump)
    if is_bare and not (faults or game.unreadable or "Score" in game.values):
        return _NO_CONTRACT  # as in every hand record, and every board with a traveller
    play = walk.play if walk.play_sound and not walk.is_diagram and game.play and any(game.play.cards) else None
    if game.result and contract is not PASSED_OUT and not walk.disputed:
        check_result(walk, game.result, contract, declarer, play)
    errors = [fault for fault in faults if fault.is_error] if faults else []
    if game.unreadable and not RESULT_TAGS.isdisjoint(game.unreadable):
        errors = [fault for fault in game.faults if fault.is_error] + errors

    outcome = _outcome(walk, contract, declarer, play)
    if errors:
        trusted = _trusted(walk, trust, play) if trust else None
        return trusted or _in_doubt(outcome, errors)
    if game.score and not game.is_rubber_or_chicago and (outcome.score_ns is not None or not continues(game)):
        outcome, fault = weigh_score(outcome, game.score, walk.vulnerable, has_old_penalties(game))
        if fault:
            faults.append(fault)
    return outcome


def _outcome(walk: Walk, contract: FinalContract | None, declarer: Seat | None, play: Play | None) -> Outcome:
    game = walk.game
    tricks = game.result.for_declarer(declarer, contract) if game.result else None
    if tricks is not None and not 0 <= tricks <= HAND_SIZE:
        tricks = None
    if game.result and game.result.agreed:
        basis = Basis.AGREED
    elif play:
        basis = Basis.CLAIM
    else:
        basis = Basis.STATED
    if play and declarer and len(play.cards) == _WHOLE_PLAY and basis is not Basis.AGREED:
        tricks, basis = play.tricks_won(declarer.side), Basis.CARDS
    elif continues(game):
        return Outcome(contract, declarer, reason="the game is to be continued")
    elif is_partial(game.result, play) and not game.trump:
        return Outcome(contract, declarer, reason="the Result counts only the tricks played so far")
    elif game.trump:
        return Outcome(None, declarer, reason="an end position has no score")
    return scored(contract, declarer, tricks, walk.vulnerable, basis, has_old_penalties(game))


def _trusted(walk: Walk, trust: Trust, play: Play | None) -> Outcome | None:
    """The outcome by one side of the record, with the other side filling in only where that is silent."""
    game = walk.game
    if trust is Trust.TAGS:
        if not game.unreadable.isdisjoint(("Vulnerable", "Declarer", "Contract", "Result")):
            return None
        contract, declarer = game.contract or walk.contract, game.declarer or walk.declarer
        if game.result:
            return None if contradicts_itself(game.result) else _outcome(walk, contract, declarer, None)
    elif walk.auction_sound and walk.play_sound and not (walk.disputed and walk.contract is None):
        contract, declarer = walk.contract or game.contract, walk.declarer or game.declarer
    else:
        return None
    if play and isinstance(contract, Contract) and play.strain is not contract.strain:
        return None
    outcome = _outcome(walk, contract, declarer, play)
    if outcome.basis is Basis.CLAIM and outcome.tricks not in reachable(walk, play, declarer, outcome.tricks or 0):
        return None
    if outcome.basis is not Basis.CARDS and game.result and contradicts_itself(game.result):
        return None
    return outcome if outcome.score_ns is not None else None


def _in_doubt(outcome: Outcome, errors: list[Fault]) -> Outcome:
    doubted = {_IN_DOUBT.get(error.rule.code) for error in errors}
    return Outcome(
        None if "contract" in doubted else outcome.contract,
        None if "declarer" in doubted else outcome.declarer,
        outcome.tricks if doubted == {None} else None,
        reason=errors[0].message,
    )


def _check_tags(walk: Walk, contract: FinalContract | None, declarer: Seat | None) -> Iterable[Fault]:
    game = walk.game
    if contract is PASSED_OUT and not walk.disputed and (game.declarer is not None or game.result):
        tag = "Declarer" if game.declarer is not None else "Result"
        if game.result and game.result.declarer and game.score and any(game.score):
            message = "the board is passed out, but has both a Result and a Score"
            yield Fault(rules.CONTRACT_MISMATCH, message, Place("Contract"))
        else:
            yield Fault(rules.PASSED_OUT_DETAILS, f"the board is passed out, but has a {tag}", Place(tag))
    elif declarer is None and game.result and game.tags.get("Declarer") == "" and not game.trump:
        yield Fault(rules.PASSED_OUT_DETAILS, "there is a Result, but the Declarer is empty", Place("Declarer"))
    if game.trump and game.deal and not game.deal.is_ending and game.deal.hands.count(None) < 4:
        message = f"the Contract {game.trump.letter} has no level, but the deal is not an end position"
        yield Fault(tags.UNREADABLE_VALUE, message, Place("Contract"))
    par = game.values.get("OptimumScore")
    if isinstance(par, Figures) and par.ns is not None and par.ew is not None and par.ns != -par.ew:
        message = f"OptimumScore gives NS {par.ns} and EW {par.ew}, but one side's gain is the other's loss"
        yield Fault(tags.BAD_VALUE, message, Place("OptimumScore"))
    history = game.values.get("ScoreRubberHistory")
    if isinstance(history, RubberHistory) and game.vulnerable not in (None, history.vulnerable):
        message = f"Vulnerable is {game.vulnerable}, but the games won so far make it {history.vulnerable}"
        yield Fault(rules.RUBBER_HISTORY, message, Place("Vulnerable"))
