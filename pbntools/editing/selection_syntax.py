"""Reads what a selection asks of a board, a contract or an auction. Each raises ValueError for bad text."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import dropwhile

from pbntools.engine.calls import BIDS, CALLS, PASS, Call, Strain
from pbntools.engine.cards import SUIT_LETTERS
from pbntools.engine.contract import CONTRACTS, PASSED_OUT, Contract, FinalContract, Risk
from pbntools.formats.pbn.values.readers import CONTRACT
from pbntools.scoring.duplicate import duplicate_score

_BEYOND_ANY_BOARD = 10**18
_GAP_IN_BID = re.compile(r"(?i)(?<=[1-7]) +(?=(?:NT|[SHDCN])X*\b)")
"""People write `3 NT` for one bid, and do not mean a level and a strain apart."""
_SMALLEST_GAME_SCORE = duplicate_score(Contract(3, Strain.NOTRUMP), 9, False).total
_KINDS: dict[str, Callable[[Contract], bool]] = {
    "partscore": lambda contract: not _reaches_game(contract),
    "game": lambda contract: _reaches_game(contract) and contract.level < 6,
    "slam": lambda contract: contract.level >= 6,
    "major": lambda contract: contract.strain in (Strain.HEARTS, Strain.SPADES),
    "minor": lambda contract: contract.strain in (Strain.CLUBS, Strain.DIAMONDS),
    "doubled": lambda contract: contract.risk is not Risk.UNDOUBLED,
    "redoubled": lambda contract: contract.risk is Risk.REDOUBLED,
    "undoubled": lambda contract: contract.risk is Risk.UNDOUBLED,
}
_KINDS |= {"x": _KINDS["doubled"], "xx": _KINDS["redoubled"]}
_STRAINS = {word: strain for strain in Strain for word in (strain.letter.lower(), str(strain))}
_STRAINS["n"] = Strain.NOTRUMP


def parse_ranges(text: str) -> list[range]:
    """The board numbers in a text such as `1-8,13,17-`."""
    return [_range(part) for part in text.split(",")]


def _range(text: str) -> range:
    if found := re.fullmatch(r"([0-9]{1,18})(-([0-9]{1,18})?)?", text.replace(" ", "")):
        first, dash, last = found.groups()
        if last is None:
            last = _BEYOND_ANY_BOARD if dash else first
        if 1 <= int(first) <= int(last):
            return range(int(first), int(last) + 1)
    raise ValueError(f"{text.strip()!r} is not a range of boards, such as 1-8")


def parse_contracts(text: str) -> frozenset[FinalContract]:
    """The contracts that `3NT,slam` or `major game` stands for: a comma is "or", and a space is "and"."""
    wanted: set[FinalContract] = set()
    for choice in text.split(","):
        words = _GAP_IN_BID.sub("", choice.translate(SUIT_LETTERS)).split() or [""]
        if not (contracts := set.intersection(*map(_contracts, words))):
            raise ValueError(f"no contract is {choice.strip()!r}. Put a comma between alternatives.")
        wanted |= contracts
    return frozenset(wanted)


def _contracts(word: str) -> set[FinalContract]:
    every, key = CONTRACTS.values(), word.lower()
    if key in _KINDS:
        return {contract for contract in every if _KINDS[key](contract)}
    if key in _STRAINS:
        return {contract for contract in every if contract.strain is _STRAINS[key]}
    if re.fullmatch("[1-7]", key):
        return {contract for contract in every if contract.level == int(key)}
    named = reading.value if (reading := CONTRACT[word]) else None
    if named is PASSED_OUT:
        return {PASSED_OUT}
    if isinstance(named, Contract):
        return {each for each in every if each.bid is named.bid and named.risk in (each.risk, Risk.UNDOUBLED)}
    raise ValueError(
        f"{word!r} is not a contract (4S, 3NTX, Pass), a level, a strain, "
        "or one of partscore, game, slam, major, minor, doubled, redoubled and undoubled"
    )


def _reaches_game(contract: Contract) -> bool:
    """Whether the bid is a game undoubled."""
    score = duplicate_score(Contract(contract.level, contract.strain), contract.target, False)
    return score.total >= _SMALLEST_GAME_SCORE


class AuctionStart:
    """How an auction began, as in `1NT Pass 2C` or `1H/1S any X`.

    The passes before the opening bid are skipped, unless the pattern itself starts with a pass.
    """

    def __init__(self, text: str) -> None:
        words = re.sub(r"[-–,()]", " ", text).split()
        if not words:
            raise ValueError("the auction has no calls: write them as in '1NT Pass 2C'")
        self._calls = [{call for choice in word.split("/") for call in _calls(choice)} for word in words]
        self._from_dealer = self._calls[0] == {PASS}

    def begins(self, calls: list[Call]) -> bool:
        """Whether an auction with these calls begins in this way."""
        if not self._from_dealer:
            calls = list(dropwhile(lambda call: call is PASS, calls))
        if len(calls) < len(self._calls):
            return False
        return all(call in choices for call, choices in zip(calls, self._calls, strict=False))


def _calls(word: str) -> list[Call]:
    if word.lower() in ("any", "*", "?"):
        return list(CALLS.values())
    if re.fullmatch("[1-7]", word):
        return [bid for bid in BIDS if bid.level == int(word)]
    return [Call.parse(word)]
