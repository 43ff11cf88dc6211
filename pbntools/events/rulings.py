"""Reads a director's rulings from TOML. Whatever is not understood is refused, so that no ruling is lost."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NoReturn

from pbntools.checks.outcome import scored
from pbntools.engine.contract import PASSED_OUT
from pbntools.engine.seats import Side, Vulnerability
from pbntools.events.awards import AVERAGES, Due, award_named, outright
from pbntools.events.errors import ScoringError
from pbntools.formats.pbn.values.readers import CONTRACT
from pbntools.scoring.exact import Points, ratio
from pbntools.scoring.notation import read_result

_WHO = ("pair", "player", "team")
_KEYS = {
    "adjustment": ("board", "session", *_WHO, "room", "game", "row", "result", "ns", "ew", "note"),
    "penalty": (*_WHO, "against", "matchpoints", "percent", "imps", "vps", "note"),
    "fouled": ("board", "session", "pairs", "note"),
    "datum": ("board", "session", "score", "note"),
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
    def cancels(self) -> bool:
        """Whether it rules that the board was not played at that table."""
        return str(self.fields.get("result")).lower().split() in (["not", "played"], ["np"])

    def number(self, key: str) -> Points:
        """The exact number under a key. Anything else there is refused."""
        return self._number(self.fields.get(key), key)

    def _number(self, value: object, what: str) -> Points:
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e6:
            self.refuse(f"{what} must be a number")
        return ratio(Fraction(str(value)), 1)

    def due(self, key: str, side: Side, vulnerable: Vulnerability | None, old_penalties: bool) -> Due:
        """What a key gives to one side. A bare score is that side's own."""
        value = self.fields[key]
        if not isinstance(value, dict):
            text = (self.text(key) or "").strip()
            if text.upper() in AVERAGES or _PERCENT.fullmatch(text):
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
        if (whole := CONTRACT[text]) and whole.value is PASSED_OUT:
            return 0
        written = read_result(text)
        if written is None or written.declarer is None or written.tricks is None:
            self.refuse(
                f'"{text}" is not a result: write 420, "4S N 10", "4S N -1", "Pass", "A+", "A", "A-" or "65%", '
                'or for both sides result = "not played"'
            )
        if not 0 <= written.tricks <= 13:
            self.refuse(f'"{text}" would give declarer {written.tricks} tricks')
        outcome = scored(written.contract, written.declarer, written.tricks, vulnerable, None, old_penalties)
        if outcome.score_ns is None:
            self.refuse(f'"{text}" cannot be scored: {outcome.reason}')
        return outcome.score_ns if side is Side.NS else -outcome.score_ns


def load_rulings(path: str | os.PathLike[str]) -> list[Ruling]:
    """The rulings in a TOML file. Raises OSError if it cannot be opened, and ScoringError if it is not understood."""
    import tomllib

    name, data = os.fspath(path), Path(path).read_bytes()
    try:
        tables = tomllib.loads(data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))
    except UnicodeDecodeError:
        raise ScoringError(f"{name}: this is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise ScoringError(f"{name}: this is not TOML: {error}") from None
    rulings = []
    for kind, entries in tables.items():
        if kind not in _KEYS or not isinstance(entries, list) or not all(isinstance(one, dict) for one in entries):
            kinds = ", ".join(f"[[{known}]]" for known in _KEYS)
            raise ScoringError(f"{name}: {kind} is not understood; start each ruling with one of {kinds}")
        for number, fields in enumerate(entries, 1):
            ruling = Ruling(kind, f"{name}, {kind} {number}", fields)
            for key in fields.keys() - set(_KEYS[kind]):
                ruling.refuse(f"there is no key {key}; the keys are {', '.join(_KEYS[kind])}")
            rulings.append(ruling)
    return rulings
