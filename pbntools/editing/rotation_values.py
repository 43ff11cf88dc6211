"""Turns the seats and sides that a tag's name or value holds, clockwise.

A function for a value gives None where the text is not in a form that it knows.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import permutations

from pbntools.engine.seats import SEATS, Seat, Side, Vulnerability
from pbntools.formats.pbn.double_dummy import split_ability, split_double_dummy_tricks
from pbntools.formats.pbn.values import readers as values
from pbntools.formats.pbn.values.whole_result import WHOLE_RESULT

Turner = Callable[[str, int], str | None]

_SEAT = "North|East|South|West"
# The edges keep a seat from being found inside another word, such as Northern or VIEW.
_IN_NAME = re.compile(
    rf"(?:NorthSouth|EastWest|{_SEAT})(?![a-z])"
    r"|(?:(?<![A-Z])|(?<=MP))(?:NS|EW)(?![a-z]|[A-Z]{2})"
    rf"|(?<=_)(?i:NS|EW|{_SEAT}|[NESW])$"
)
_SIDES = (("NS", "EW"), ("N-S", "E-W"), ("N/S", "E/W"), ("NorthSouth", "EastWest"), ("North-South", "East-West"))
_OTHER_SIDE = {side.lower(): other for pair in _SIDES for side, other in permutations(pair)}
_TEAMS = {one + word: other + word for word in ("Team", "CarryOver") for one, other in permutations(("Home", "Visit"))}
_NUMBER = r"[-+]?[0-9]+(?:\.[0-9]+)?"
_PLAYERS = r"(?:NS|EW|[NESW])"
_CONTRACT = r"[1-7]{1,7}(?:NT|[NSHDC])(?:XX?|\*\*?)?"
_PAR = rf"(?:{_PLAYERS}[ :]*{_CONTRACT}|{_CONTRACT}[ -]+{_PLAYERS}) ?(?:=|[-+]?[0-9]{{1,2}})?"


def _turned_word(word: str, turns: int) -> str:
    """A seat or a side, in the style in which it was written."""
    if other := _OTHER_SIDE.get(word.lower()):
        new = other if turns % 2 else word
    else:
        seat = Seat.parse(word).after(turns)
        new = seat.letter if len(word) == 1 else str(seat)
    if word.islower():
        return new.lower()
    if word.isupper():
        return new.upper()
    return new


def _turned_words(pattern: str | re.Pattern[str], text: str, turns: int) -> str:
    return re.sub(pattern, lambda found: _turned_word(found[0], turns), text)


def turned_name(name: str, turns: int) -> str:
    """The name of a tag or a column, such as `NorthNA` or `Score_EW`, with its seat or side moved clockwise."""
    if name in _TEAMS:
        # The home team is the one that sits North-South in the open room.
        return _TEAMS[name] if turns % 2 else name
    return _turned_words(_IN_NAME, name, turns)


def _direction(text: str, turns: int) -> str | None:
    word = text.strip().removeprefix("^").strip()
    known = word.lower() in _OTHER_SIDE or re.fullmatch(rf"(?i)[NESW]|{_SEAT}", word, re.ASCII)
    if known:
        return text.replace(word, _turned_word(word, turns))
    foreign = values.SEAT[word]
    return text.replace(word, foreign.value.after(turns).letter) if foreign else None


def _deal(text: str, turns: int) -> str | None:
    first, colon, hands = text.partition(":")
    seat = _direction(first, turns)
    return seat + colon + hands if seat and colon else None


def _contract(text: str, turns: int) -> str:
    """A contract may have its declarer joined to it, as in `4SN=`."""
    reading = None if values.CONTRACT[text] else WHOLE_RESULT[text]
    if reading is None:
        return text
    contract, declarer, tricks = reading.value
    if declarer is None:
        return text
    margin = contract.margin(contract.target + (tricks.margin or 0)) if tricks else ""
    return f"{contract}{declarer.after(turns).letter}{margin}"


def _vulnerable(text: str, turns: int) -> str | None:
    reading = values.VULNERABLE[text]
    if reading is None:
        return None
    old = reading.value
    new = Vulnerability.of(ns=Side.EW in old, ew=Side.NS in old) if turns % 2 else old
    return text if new is old else new.value


def _hidden(text: str, turns: int) -> str | None:
    return _turned_words("[NESWnesw]", text, turns) if re.fullmatch("[NESWnesw, ]+", text) else None


def _by_side(text: str, turns: int) -> str | None:
    """A figure with no side is declarer's, and stays so."""
    reading = values.FIGURES[text] or values.RESULT[text]
    if reading and reading.loose:
        text = reading.standard
    return _turned_words(r"(?<![A-Za-z])(?:[Nn][Ss]|[Ee][Ww])(?![A-Za-z])", text, turns)


def _rubber_history(text: str, turns: int) -> str | None:
    """North-South's half of the sheet must come first."""
    found = re.fullmatch(r"(?i)(\s*(?:NS|EW))([^a-z]*?)(\s*(?:NS|EW))([^a-z]*?)(\s*)", text)
    if found is None:
        return None
    return found.expand(r"\1\4\3\2\5") if turns % 2 else text


def _for_north_south(text: str, turns: int) -> str | None:
    """A bare score that is counted from North-South's side."""
    if not re.fullmatch(_NUMBER, number := text.strip()):
        return None
    if turns % 2 == 0 or not float(number):
        return text
    if number.startswith("-"):
        return text.replace(number, number[1:])
    return text.replace(number, "-" + number.removeprefix("+"))


def _par_contracts(text: str, turns: int) -> str | None:
    """As in `EW 6H=; EW 6S=` and `5DX E 8`."""
    if not re.fullmatch(rf"\s*(?:(?i:pass(?:ed)?)|{_PAR}(?: *[,;] *{_PAR})*)\s*", text):
        return None
    return _turned_words(rf"(?<![0-9A-Za-z]){_PLAYERS}(?![A-Za-z])", text, turns)


def _optimum_score(text: str, turns: int) -> str | None:
    """The standard's `NS 420`, or the contracts and then North-South's score: `EW 4N; -630`."""
    if values.FIGURES[text]:
        return _by_side(text, turns)
    before, _, after = text.rpartition(";")
    contracts, score = _par_contracts(before, turns), _for_north_south(after, turns)
    return f"{contracts};{score}" if contracts and score else _par_contracts(text, turns)


def _par_score(text: str, turns: int) -> str | None:
    """North-South's score, or a contract, its tricks and its side: `3NT.9.EW`."""
    if found := re.fullmatch(rf"({_CONTRACT}\.[0-9]+\.)({_PLAYERS})", text):
        return found[1] + _turned_word(found[2], turns)
    return _for_north_south(text, turns) or _optimum_score(text, turns)


def _minimax(text: str, turns: int) -> str | None:
    """A contract, its declarer and North-South's score: `6HDE800`."""
    found = re.fullmatch(rf"([1-7][NSHDC][DR]?)([NESW])({_NUMBER})", text)
    return found and f"{found[1]}{_turned_word(found[2], turns)}{_for_north_south(found[3], turns)}"


def _ability(text: str, turns: int) -> str | None:
    """Each seat's tricks: `N:63456 E:7A986 S:63456 W:7A986`."""
    tricks = dict(split_ability(text))
    if not len(tricks) == len(text.split()) == len(SEATS):
        return None
    return " ".join(f"{seat}:{tricks[_turned_word(seat, -turns)]}" for seat in tricks)


def _double_dummy_tricks(text: str, turns: int) -> str | None:
    tricks = split_double_dummy_tricks(text)
    if tricks is None:
        return None
    return "".join(tricks[seat.after(-turns)] for seat in tricks)


TAG_TURNERS: dict[str, Turner] = {
    **dict.fromkeys(("Dealer", "Declarer", "Auction", "Play", "Leader", "Student"), _direction),
    **dict.fromkeys(("Result", "Score", "ScoreIMP", "ScoreMP", "ScorePercentage", "ScoreRubber"), _by_side),
    **dict.fromkeys(("ParContract", "OptimumContract"), _par_contracts),
    "Deal": _deal,
    "Contract": _contract,
    "Vulnerable": _vulnerable,
    "Hidden": _hidden,
    "ScoreRubberHistory": _rubber_history,
    "OptimumScore": _optimum_score,
    "ParScore": _par_score,
    "Minimax": _minimax,
    "Ability": _ability,
    "DoubleDummyTricks": _double_dummy_tricks,
}

COLUMN_TURNERS: dict[str, Turner] = {
    **dict.fromkeys(("declarer", "dealer", "leader", "seat", "direction", "field"), _direction),
    **dict.fromkeys(("butlerdatum", "datum"), _for_north_south),
    "contract": _contract,
    "result": _by_side,
    "vulnerable": _vulnerable,
}
"""By the column's name in lower case."""
