"""Reads dates and times (PBN 3.4.3, 4.5). A date that could be read in two ways is not read."""

from __future__ import annotations

from lark import Token

from pbntools.formats.pbn.syntax import terminal
from pbntools.formats.pbn.values.readers import reader
from pbntools.records.values import Date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def _number(digits: str) -> int | None:
    return int(digits) if digits.isdigit() else None


def _date(tokens: list[Token]) -> tuple[Date, str] | None:
    parts = tokens[0].split(".") if tokens[0].type == "DATE" else _year_month_day(tokens)
    if parts is None:
        return None
    year, month, day = date = Date(*map(_number, parts))
    if month is not None and not 1 <= month <= 12:
        return None
    leap = year is None or (year % 4 == 0 and (year % 100 != 0 or year % 400 == 0))
    longest = 31 if month is None else _DAYS[month - 1] - (month == 2 and not leap)
    return (date, ".".join(parts)) if day is None or 1 <= day <= longest else None


def _year_month_day(tokens: list[Token]) -> list[str] | None:
    if tokens[0].type == "LOOSE_DIGITS":
        return [tokens[0][:4], tokens[0][4:6], tokens[0][6:]]
    tokens = [token for token in tokens if token.type != "LOOSE_CLOCK"]
    order = "".join(token.type[len("LOOSE_")] for token in tokens)
    words = [_two_digits(token) for token in tokens]
    if order in ("Y", "YD", "YDD", "YM", "YMD"):
        return [*words, "??", "??"][:3]
    if "M" in order and sorted(order) in (["D", "M", "Y"], ["M", "Y"]):
        return [words[order.index(part)] if part in order else "??" for part in "YMD"]
    if order == "DDY" and (words[0] + words[1]).isdigit():
        low, high = sorted(words[:2])
        return [words[2], low, high] if high > "12" or low == high else None
    return None


def _two_digits(token: Token) -> str:
    if token.type == "LOOSE_MONTH":
        return f"{_MONTHS.index(token[:3].lower()) + 1:02}"
    return token.rjust(2, "?" if "?" in token else "0")


def _time(tokens: list[Token]) -> tuple[tuple[int | None, ...], str] | None:
    parts = [part.rjust(2, "0") for part in [*tokens[0].removeprefix("T").split(":"), "??"][:3]]
    numbers = tuple(map(_number, parts))
    fits = all(number is None or number < limit for number, limit in zip(numbers, (24, 60, 61), strict=True))
    return (numbers, ":".join(parts)) if fits else None


def clock_in(date: str) -> str | None:
    """The time of day that some programs put after a date, as they wrote it."""
    clock = terminal("LOOSE_CLOCK").search(date.rstrip())
    return clock[0] if clock else None


DATE = reader("date", _date)
TIME = reader("time", _time)
