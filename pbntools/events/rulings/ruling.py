"""Reads a director's rulings from TOML. Whatever is not understood is refused, so that no ruling is lost."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NoReturn

from pbntools.checks.outcome import PASSED, Basis, Outcome, scored
from pbntools.engine.contract import PASSED_OUT
from pbntools.engine.seats import Side, Vulnerability
from pbntools.events.awards import AVERAGES, Due, award_named, outright
from pbntools.events.errors import ScoringError
from pbntools.events.gather.dates import day_in
from pbntools.events.toml_file import exact_number, read_toml
from pbntools.formats.pbn.values.readers import CONTRACT
from pbntools.scoring.duplicate import points_for_side
from pbntools.scoring.exact import Points, ratio
from pbntools.scoring.notation import read_result

_WHO = ("pair", "player", "team")
_BOARD = ("board", "session", "date", "file")
_TABLE = (*_BOARD, *_WHO, "room")
_ROW = (*_TABLE, "game", "row")
_DUES = ("result", "ns", "ew")
SIZES = ("matchpoints", "percent", "imps", "vps")
_KEYS = {
    "adjustment": (*_ROW, *_DUES, "note"),
    "addition": (*_TABLE, "ns_pair", "ew_pair", *_DUES, "note"),
    "correction": (*_ROW, "result", "ns_pair", "ew_pair", "to_board", "note"),
    "swap": (*_ROW, "note"),
    "penalty": (*_WHO, "against", *SIZES, "note"),
    "bonus": (*_WHO, "against", *SIZES, "note"),
    "handicap": (*_WHO, "against", *SIZES, "note"),
    "carry_over": (*_WHO, "against", *SIZES, "boards", "note"),
    "fouled": (*_BOARD, "pairs", "note"),
    "datum": (*_BOARD, "score", "note"),
}
_SCORE = re.compile(r"[-+]?[0-9]{1,5}")
_PERCENT = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,4})?%")
_FRACTION = re.compile(r"[0-9]{1,3}/[1-9][0-9]{0,2}")


@dataclass(frozen=True, slots=True)
class Ruling:
    """One of a director's rulings: a table of the TOML file, with its kind and its place there."""

    kind: str
    place: str
    fields: dict[str, object]
    is_listed: bool = False
    """Whether it is from a file that we wrote, and not from the director."""

    def refuse(self, why: str) -> NoReturn:
        """Raise a ScoringError that names this ruling's place in its file."""
        raise ScoringError(f"{self.place}: {why}")

    def text(self, *keys: str) -> str | None:
        """The first of these keys that is given. A number will do, since boards and pairs mostly are numbers."""
        for key in keys:
            value = self.fields.get(key)
            if value is not None:
                if type(value) not in (str, int):
                    self.refuse(f"{key} must be a whole number, or text in quotes")
                return str(value)
        return None

    @property
    def who(self) -> str | None:
        """The pair, player or team that the ruling names, if any."""
        return self.text(*_WHO)

    @property
    def day(self) -> str | None:
        """The date that the ruling names, as in `2026.10.06`. TOML's own dates will do."""
        value = self.fields.get("date")
        text = value.isoformat() if isinstance(value, date) else self.text("date")
        return text and day_in(text)

    @property
    def note(self) -> str | None:
        """The director's reason, if one is given."""
        return self.text("note")

    @property
    def cancels(self) -> bool:
        """Whether it rules that the board was not played at that table."""
        result = self.fields.get("result")
        return isinstance(result, str) and result.lower().split() in (["not", "played"], ["np"])

    def number(self, key: str) -> Points:
        """The exact number under a key. Anything else there is refused."""
        return self._number(self.fields.get(key), key)

    def _number(self, value: object, what: str) -> Points:
        number = exact_number(value)
        return self.refuse(f"{what} must be a number") if number is None else number

    def texts(self, key: str) -> list[str]:
        """The one or more pairs or players under a key."""
        value = self.fields.get(key, [])
        values = value if isinstance(value, list) else [value]
        if any(type(one) not in (str, int) for one in values):
            self.refuse(f"{key} must hold whole numbers, or text in quotes")
        return list(map(str, values))

    def contract(self, key: str, vulnerable: Vulnerability | None, old_penalties: bool) -> Outcome | None:
        """The contract and tricks under a key, scored. None for a bare score, an award or weights."""
        if isinstance(self.fields[key], dict):
            return None
        text = (self.text(key) or "").strip()
        if _is_award(text) or _SCORE.fullmatch(text):
            return None
        return self._outcome(text, vulnerable, old_penalties)

    def due(self, key: str, side: Side, vulnerable: Vulnerability | None, old_penalties: bool) -> Due:
        """What a key gives to one side. A bare score is that side's own."""
        value = self.fields[key]
        if not isinstance(value, dict):
            text = (self.text(key) or "").strip()
            if _is_award(text):
                return award_named(text.upper()) or self.refuse(f"{text} is more than a top")
            return outright(self._score(text, side, vulnerable, old_penalties))
        weights = {text: self._weight(weight, text) for text, weight in value.items()}
        if sum(weights.values()) != 100 or min(weights.values()) <= 0:
            self.refuse(f"the weights in {key} must each be above 0 and add up to 100, or as fractions to 1")
        return tuple(
            (self._score(text.strip(), side, vulnerable, old_penalties), ratio(weight, 100))
            for text, weight in weights.items()
        )

    def _weight(self, value: object, of: str) -> Points:
        """In percent."""
        if not isinstance(value, str):
            return self._number(value, f"the weight of {of}")
        if not _FRACTION.fullmatch(value):
            self.refuse(f'the weight of {of} must be a percentage, as in 60, or a fraction, as in "1/3"')
        return 100 * Fraction(value)

    def _score(self, text: str, side: Side, vulnerable: Vulnerability | None, old_penalties: bool) -> int:
        if _SCORE.fullmatch(text):
            return int(text)
        score = self._outcome(text, vulnerable, old_penalties).score_ns or 0
        return points_for_side(side, score)

    def _outcome(self, text: str, vulnerable: Vulnerability | None, old_penalties: bool) -> Outcome:
        if (whole := CONTRACT[text]) and whole.value is PASSED_OUT:
            return PASSED
        written = read_result(text)
        if written is None or written.declarer is None or written.tricks is None:
            self.refuse(
                f'"{text[:80]}" is not a result: write 420, "4S N 10", "4S N -1", "Pass", "A+", "A", "A-" or "65%", '
                'or for both sides result = "not played"'
            )
        if not 0 <= written.tricks <= 13:
            self.refuse(f'"{text}" would give declarer {written.tricks} tricks')
        outcome = scored(written.contract, written.declarer, written.tricks, vulnerable, Basis.STATED, old_penalties)
        if outcome.score_ns is None:
            self.refuse(f'"{text}" cannot be scored: {outcome.reason}')
        return outcome


def _is_award(text: str) -> bool:
    return text.upper() in AVERAGES or bool(_PERCENT.fullmatch(text))


def load_rulings(path: str | os.PathLike[str]) -> list[Ruling]:
    """The rulings in a TOML file. Raises OSError if it cannot be opened, and ScoringError if it is not understood."""
    name, tables = os.fspath(path), read_toml(path)
    rulings = []
    for kind, entries in tables.items():
        if kind not in _KEYS or not isinstance(entries, list) or not all(isinstance(one, dict) for one in entries):
            kinds = ", ".join(f"[[{known}]]" for known in _KEYS)
            raise ScoringError(f"{name}: {kind[:80]} is not understood; start each ruling with one of {kinds}")
        for number, fields in enumerate(entries, 1):
            ruling = Ruling(kind, f"{name}, {kind} {number}", fields)
            for key in fields.keys() - set(_KEYS[kind]):
                ruling.refuse(f"there is no key {key[:80]}; the keys are {', '.join(_KEYS[kind])}")
            rulings.append(ruling)
    return rulings
