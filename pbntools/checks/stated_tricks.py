"""Compares the tricks that a Result states with the cards: a claim must be possible (Law 68)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from pbntools.checks.auction import has_irregularity
from pbntools.checks.partial_result import check_ending, check_partial
from pbntools.checks.walk import Walk
from pbntools.engine.cards import Card
from pbntools.engine.contract import FinalContract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat, Side
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import notes as note_rules, result as rules
from pbntools.records.rules.play import PLAY_COLUMNS
from pbntools.records.sections import RecordedPlay, card_index, is_continued
from pbntools.records.source import Place
from pbntools.records.values import StatedTricks

_RESULT = Place("Result")


def check_result(
    walk: Walk, stated: StatedTricks, contract: FinalContract | None, declarer: Seat | None, play: Play | None
) -> None:
    """Add to the walk's faults what is wrong with the Result."""
    game, first = walk.game, walk.first_column
    # An illegal call leaves the cards to be judged by the tags, if those are whole.
    play = play if walk.auction_sound or (game.contract and game.declarer is not None) else None
    faults = _check_tricks(walk, stated, contract, declarer, play)
    if not any(fault.is_error for fault in faults):
        faults = check_ending(game, stated) or check_partial(walk, stated, contract, declarer) or faults
    # With no auction, a Result that fits the side that is not on lead shows that the Declarer is what is wrong.
    in_doubt = faults and faults[0].is_error and play and walk.declarer is None
    leads = in_doubt and first and declarer and first.side is declarer.side
    if leads and first and not _check_tricks(walk, stated, contract, first.rho, play):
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


def reachable(walk: Walk, play: Play | None, declarer: Seat | None, tricks: int) -> range:
    """The totals that declarer can reach after the recorded cards, given a Result of `tricks`; any, with no play."""
    record, first = walk.game.play, walk.first_column
    if play is None or declarer is None or record is None or first is None:
        return range(HAND_SIZE + 1)
    return possible_tricks(record, play, first, declarer.side, tricks)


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


_MOST_TRIES = 200
"""With more ways than this to fill the gaps, only the cards before the first of them count."""


def possible_tricks(record: RecordedPlay, play: Play, first: Seat, side: Side, stated: int) -> range:
    """The totals that a side can reach, narrowed by the cards after a gap if those rule out the stated total."""
    possible, count = play.possible_tricks(side), len(play.cards)
    if stated not in possible or len(record.cards) - record.cards.count(None) == count:
        return possible
    tricks = max(index for index, card in enumerate(record.cards) if card) // 4 + 1
    open_tricks = tricks - count // 4
    # Each trick from the gap on can move an end of the range by one, so a total further in needs no search.
    if stated in possible[open_tricks:-open_tricks] or has_irregularity(record.annotations):
        return possible
    reached: set[int] = set()
    ways = _filled(record, play, first, 4 * tricks, [])
    for way in islice(ways, _MOST_TRIES):
        if len(way.cards) == 4 * tricks:
            reached.update(way.possible_tricks(side))
        if stated in reached:
            return possible
    if not reached or next(ways, None) or min(reached) < stated < max(reached):
        return possible
    return range(min(reached), max(reached) + 1)


def _filled(record: RecordedPlay, start: Play, first: Seat, count: int, guess: list[Card]) -> Iterator[Play]:
    """Each legal way to go on towards `count` cards, as far as it agrees with the record."""
    play = Play(start.deal, start.strain, start.opening_leader, start.cards + guess)
    while len(play.cards) < count and (card := _recorded(record, play, first)) and not play.objection(card):
        play.play(card)
    yield play
    if len(play.cards) < count and not _recorded(record, play, first):
        for card in play.legal_cards():
            if card not in record.cards:
                yield from _filled(record, play, first, count, [card])


def _recorded(record: RecordedPlay, play: Play, first: Seat) -> Card | None:
    index = card_index(first, play.trick_number - 1, play.turn)
    return record.cards[index] if index < len(record.cards) else None
