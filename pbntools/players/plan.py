"""Declarer's plan at trick 1: winners at notrump, losers in a suit, and where the missing tricks may come from."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Rank
from pbntools.engine.contract import Contract
from pbntools.engine.hand import Hand
from pbntools.engine.words import counted, listed, singular
from pbntools.players.card_phrases import spelled
from pbntools.players.outlook import above, holding
from pbntools.players.rules_of_thumb.suit_study import SuitStudy

_WORTH_NAMING = 0.3


def plan_in_words(contract: Contract, hand: Hand, dummy: Hand) -> str:
    """The count for two hands as they were dealt."""
    studies = []
    for suit in SUITS:
        out = holding(suit.bits & ~hand.bits & ~dummy.bits)
        studies.append(SuitStudy(suit, hand.cards(suit), dummy.cards(suit), out, len(out)))
    trumps = next((study for study in studies if study.suit is contract.strain.trump), None)
    if trumps is None:
        return _count_winners(contract, studies)
    if len(trumps.there) > len(trumps.here):
        return _count_losers(contract, trumps.turned(), [study.turned() for study in studies], "dummy", "your hand")
    return _count_losers(contract, trumps, studies, "your hand", "dummy")


def _count_winners(contract: Contract, studies: list[SuitStudy]) -> str:
    sure = sum(study.top for study in studies)
    count = f"You have {counted(sure, 'top trick')}"
    if sure:
        count += f" ({', '.join(counted(study.top, singular(study.suit)) for study in studies if study.top)})"
    if sure >= contract.target:
        return f"{count}, enough for {contract.symbol}."
    studies = sorted((study for study in studies if study.gain >= _WORTH_NAMING), key=lambda study: -study.gain)
    count += f", {contract.target - sure} short of {contract.symbol}."
    if not studies:
        return f"{count} No suit promises more, so hope for help from the defenders."
    return f"{count} More may come from {listed([_source(study) for study in studies[:3]], 'or')}."


def _source(study: SuitStudy) -> str:
    """How a suit may bring more than its top tricks."""
    run = study.touching(study.ours[min(len(study.masters), len(study.ours) - 1)])
    higher = above(study.out, run[0])
    if higher and min(len(run), study.length) > len(higher) and not study.masters:
        return f"forcing out {spelled(higher)}"
    for way in (study, study.turned()):
        if card := way.finesse():
            missing = above(study.out, card)
            if above(way.there, missing[-1]) and above(study.ours, missing[0]):
                return f"a finesse against {spelled(missing)}"
            return f"a lead towards {spelled([each for each in way.there if each.rank >= card.rank] or [card])}"
    if higher and min(len(run), study.length - len(study.masters)) > len(higher) and not study.plays_for_drop:
        return f"forcing out {spelled(higher)}"
    if study.length > (len(study.out) + 1) // 2:
        return f"the length in {study.suit}"
    return f"the middle cards in {study.suit}"


def _count_losers(contract: Contract, trumps: SuitStudy, studies: list[SuitStudy], long: str, short: str) -> str:
    losing = [(study, study.losers(study.here)) for study in studies if study.losers(study.here)]
    total, allowed = sum(losers for _, losers in losing), len(Rank) - contract.target
    count = f"On normal breaks {long} has {counted(total, 'loser') if total else 'no losers'}"
    if total:
        count += f" ({', '.join(counted(losers, singular(study.suit)) for study, losers in losing)})"
    count += f", and {contract.symbol} can afford {allowed or 'none'}."
    if total <= allowed:
        return count
    cures = list(dict.fromkeys(_cures(trumps, [study for study, _ in losing], studies, short)))
    if not cures:
        return f"{count} Hope for a kind break, or for help from the defenders."
    return f"{count} You may save tricks by {listed(cures[:3], 'or')}."


def _cures(trumps: SuitStudy, losing: list[SuitStudy], studies: list[SuitStudy], short: str) -> Iterator[str]:
    side = [study for study in losing if study.suit is not trumps.suit]
    for study in side:
        if trumps.there and len(study.there) < min(len(study.here), 4):
            yield f"a {singular(study.suit)} ruff in {short}"
    for study in studies:
        has_spare = len(study.there) > len(study.here) and study.likely >= len(study.here) + _WORTH_NAMING
        if has_spare and any(other is not study for other in side):
            yield f"a discard on the {study.suit} in {short}"
    for study in losing:
        if study.has_finesse and not (source := _source(study)).startswith("forcing"):
            yield source
