"""Compares a game's Result and Score with its cards, and settles its outcome."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.gaps import possible_tricks
from pbntools.checks.outcome import Basis, Outcome, Trust, scored
from pbntools.checks.stated_score import weigh_score
from pbntools.checks.walk import Walk
from pbntools.engine.contract import PASSED_OUT, Contract, FinalContract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat, Side
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import annotating, result as rules, tags
from pbntools.records.rules.play import PLAY_COLUMNS
from pbntools.records.sections import EndMark
from pbntools.records.source import Place
from pbntools.records.tags import RESULT_TAGS
from pbntools.records.values import RubberHistory, StatedTricks

_RESULT = Place("Result")
_WHOLE_PLAY = 4 * HAND_SIZE
_IN_DOUBT = {
    rules.CONTRACT_MISMATCH.code: "contract",
    rules.DECLARER_MISMATCH.code: "declarer",
    rules.RESULT_MISMATCH.code: "tricks",
    rules.IMPOSSIBLE_CLAIM.code: "tricks",
}


def has_old_penalties(game: Game) -> bool:
    return "Scoring" in game.tags and "oldmp" in game.tags["Scoring"].lower()


def settle(walk: Walk, trust: Trust | None) -> Outcome:
    """The game's outcome. The faults of its result are added to the walk's."""
    game, faults = walk.game, walk.faults
    contract, declarer = walk.contract or game.contract, walk.declarer or game.declarer
    faults += _check_tags(walk, contract, declarer)
    play = walk.play if walk.play_sound and game.play and any(game.play.cards) else None
    if game.result and contract is not PASSED_OUT and not walk.disputed:
        # An illegal call leaves the cards to be judged by the tags, if those are whole.
        followed = play if walk.auction_sound or (game.contract and game.declarer is not None) else None
        if wrong := _check_tricks(walk, game.result, contract, declarer, followed):
            _add_result_faults(walk, wrong, followed)
    errors = [fault for fault in faults if fault.is_error] if faults else []
    if game.unreadable and not RESULT_TAGS.isdisjoint(game.unreadable):
        errors = [fault for fault in game.faults if fault.is_error] + errors

    outcome = _outcome(walk, contract, declarer, play)
    if errors:
        trusted = _trusted(walk, trust, play) if trust else None
        return trusted or _in_doubt(outcome, errors)
    if game.score and not game.is_rubber_or_chicago and (outcome.score_ns is not None or not _continues(game)):
        outcome, fault = weigh_score(outcome, game.score, walk.vulnerable, has_old_penalties(game))
        faults += [fault] if fault else []
    return outcome


def _add_result_faults(walk: Walk, faults: list[Fault], play: Play | None) -> None:
    """With no auction, a Result that fits the other side shows that the Declarer is what is wrong."""
    game, first = walk.game, walk.first_column
    stated = game.declarer if walk.declarer is None and play and faults[0].is_error else None
    is_own_lead = stated is not None and first is not None and first.side is stated.side
    if is_own_lead and first and game.result and not _check_tricks(walk, game.result, game.contract, first.rho, play):
        walk.disputed = True
        walk.faults[:] = [fault for fault in walk.faults if fault.rule is not PLAY_COLUMNS]
        message = f"the Declarer tag says {stated}, but the Play tag and the Result make {first.rho} declarer"
        faults = [Fault(rules.DECLARER_MISMATCH, message, Place("Declarer"))]
    walk.faults += faults


def _is_partial(stated: StatedTricks | None, play: Play | None) -> bool:
    """Whether a Result gives each side's tricks so far, in a play that is not finished (PBN 3.4.15)."""
    if not (stated and play) or play.ended:
        return False
    return (stated.ns, stated.ew) == (play.tricks_won(Side.NS), play.tricks_won(Side.EW))


def _continues(game: Game) -> bool:
    return any(part is not None and part.end is EndMark.CONTINUED for part in (game.auction, game.play))


def _outcome(walk: Walk, contract: FinalContract | None, declarer: Seat | None, play: Play | None) -> Outcome:
    game = walk.game
    tricks = game.result.for_declarer(declarer, contract) if game.result else None
    if tricks is not None and not 0 <= tricks <= HAND_SIZE:
        tricks = None
    basis = Basis.AGREED if game.result and game.result.agreed else Basis.CLAIM if play else Basis.STATED
    if play and declarer and len(play.cards) == _WHOLE_PLAY and basis is not Basis.AGREED:
        tricks, basis = play.tricks_won(declarer.side), Basis.CARDS
    elif _continues(game):
        return Outcome(contract, declarer, reason="the game is to be continued")
    elif _is_partial(game.result, play) and not game.trump:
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
            return None if _contradicts_itself(game.result) else _outcome(walk, contract, declarer, None)
    elif walk.auction_sound and walk.play_sound and not (walk.disputed and walk.contract is None):
        contract, declarer = walk.contract or game.contract, walk.declarer or game.declarer
    else:
        return None
    if play and isinstance(contract, Contract) and play.strain is not contract.strain:
        return None
    outcome = _outcome(walk, contract, declarer, play)
    if outcome.basis is Basis.CLAIM and outcome.tricks not in _possible(walk, play, declarer, outcome.tricks or 0):
        return None
    if outcome.basis is not Basis.CARDS and game.result and _contradicts_itself(game.result):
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
    history = game.values.get("ScoreRubberHistory")
    if isinstance(history, RubberHistory) and game.vulnerable not in (None, history.vulnerable):
        message = f"Vulnerable is {game.vulnerable}, but the games won so far make it {history.vulnerable}"
        yield Fault(rules.RUBBER_HISTORY, message, Place("Vulnerable"))


def _contradicts_itself(stated: StatedTricks) -> bool:
    return stated.ns is not None and stated.ew is not None and stated.ns + stated.ew != HAND_SIZE


def _check_tricks(
    walk: Walk, stated: StatedTricks, contract: FinalContract | None, declarer: Seat | None, play: Play | None
) -> list[Fault]:
    game = walk.game
    partial = (
        _continues(game) or _is_partial(stated, play) or (game.deal is not None and not play and game.deal.is_ending)
    )
    if _contradicts_itself(stated) and not partial and not (play and play.deal.is_ending):
        message = f"the Result gives North-South {stated.ns} tricks and East-West {stated.ew}, which is not 13"
        return [Fault(rules.RESULT_MISMATCH, message, _RESULT)]
    tricks = stated.for_declarer(declarer, contract)
    if tricks is not None and not 0 <= tricks <= HAND_SIZE:
        return [Fault(rules.RESULT_MISMATCH, f"the Result would give declarer {tricks} tricks", _RESULT)]
    if tricks is None:
        return []
    possible = _possible(walk, play, declarer, tricks)
    if tricks in possible and not stated.agreed:
        claimed = len(possible) > 1 and not partial
        return _against_trumps(tricks, possible, play, declarer) if claimed and play and declarer else []
    if stated.agreed:
        cards = f", though the cards give {possible[0]}" if len(possible) == 1 and tricks not in possible else ""
        return [Fault(annotating.IRREGULARITY, f"the table agreed on {tricks} tricks{cards}", _RESULT)]
    hint = f"If the table agreed on it, write ^{tricks}."
    if len(possible) == 1:
        message = f"the Result tag says {tricks} tricks, but the cards give {declarer} {possible[0]}"
        return [Fault(rules.RESULT_MISMATCH, message, _RESULT, hint=hint)]
    already = f"won {possible[0]}" if tricks < possible[0] else f"lost {HAND_SIZE - possible[-1]}"
    message = f"the Result tag says {tricks} tricks, but {declarer} has already {already} when the play stops"
    return [Fault(rules.IMPOSSIBLE_CLAIM, message, _RESULT, f"{possible[0]} to {possible[-1]} are possible", hint)]


def _possible(walk: Walk, play: Play | None, declarer: Seat | None, tricks: int) -> range:
    record, first = walk.game.play, walk.first_column
    if play is None or declarer is None or record is None or first is None:
        return range(HAND_SIZE + 1)
    return possible_tricks(record, play, first, declarer.side, tricks)


def _against_trumps(tricks: int, possible: range, play: Play, declarer: Seat) -> list[Fault]:
    for side, given in ((declarer.side, tricks - possible[0]), (declarer.side.opponents, possible[-1] - tricks)):
        if given < (sure := play.sure_trump_tricks(side)):
            more = "one more trump trick" if sure == 1 else f"{sure} more trump tricks"
            message = f"the Result tag says {tricks} tricks, but {side} must win {more} however the cards are played"
            return [Fault(rules.CLAIM_AGAINST_TRUMPS, message, _RESULT)]
    return []
