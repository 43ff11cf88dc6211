"""Reads the TOML files that a director writes, within limits that no real one comes near."""

from __future__ import annotations

import os
import re
from fractions import Fraction
from pathlib import Path
from typing import Any

from pbntools.events.errors import ScoringError
from pbntools.scoring.exact import Points, ratio

MOST_BYTES = 1_000_000
_MOST_DIGITS = 30
# The parser's time and memory grow with the square of a key's parts.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


def read_toml(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The tables of a TOML file. Raises OSError if it cannot be opened, and ScoringError if it cannot be read."""
    import tomllib

    name = os.fspath(path)
    text = _text_of(name)
    if found := _LONG_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise ScoringError(f"{name}: line {line} has a key of more than 32 dotted parts")
    too_long = ScoringError(f"{name}: a number has more than {_MOST_DIGITS} digits")
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ScoringError(f"{name}: this is not TOML: {error}") from None
    except RecursionError:
        raise ScoringError(f"{name}: this is not TOML that can be read: its brackets nest too deeply") from None
    except ValueError:
        raise too_long from None
    if _has_long_number(tables):
        raise too_long
    return tables


def _text_of(name: str) -> str:
    with Path(name).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise ScoringError(f"{name}: the file is larger than the limit of {MOST_BYTES:,} bytes")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise ScoringError(f"{name}: this is not UTF-8 text; save it as UTF-8") from None


def _has_long_number(tables: dict[str, Any]) -> bool:
    waiting: list[object] = [tables]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
            return True
    return False


def exact_number(value: object) -> Points | None:
    """A TOML number just as it was written. None for anything else, and for a million or more."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e6:
        return None
    return ratio(Fraction(str(value)), 1)
