"""The day and the session in which a game was played, in a form by which games can be compared."""

from __future__ import annotations

import re
from datetime import date

from pbntools.records.game import Game

_TIME = re.compile(r"[ T]+[0-9]{1,2}:[0-9]{2}.*")
_SESSION = re.compile(r"(?i)session +(\w+)")
_YEAR_FIRST = re.compile(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})")


def day_of(game: Game) -> str | None:
    """As in `2026.10.06`, or else as written, without any time of day. None if the day is not known."""
    known = game.date
    if known and None not in known:
        return f"{known.year:04}.{known.month:02}.{known.day:02}"
    return day_in(game.tag("Date") or "")


def day_in(written: str) -> str | None:
    """A date with its year first, in the form that `day_of` gives. Any other stays as it is written."""
    text = _TIME.sub("", written[:100])
    if found := _YEAR_FIRST.fullmatch(text):
        return f"{found[1]}.{found[2]:0>2}.{found[3]:0>2}"
    return text if text and "?" not in text else None


def label_of(game: Game) -> str | None:
    """What a game calls its session, in a Session tag or in a Stage such as `Session 2`."""
    stated = game.tag("Session")
    if found := _SESSION.match(stated or game.tag("Stage") or ""):
        stated = found[1]
    return stated and stated.casefold()


def days_between(one: str, other: str) -> int | None:
    """How far apart two days from `day_of` are; None if either is not a plain date."""
    try:
        first, second = (date.fromisoformat(day.replace(".", "-")) for day in (one, other))
    except ValueError:
        return None
    return abs((first - second).days)
