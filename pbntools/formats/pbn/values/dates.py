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
    parts = _year_month_day(tokens)
    if parts is None:
        return None
    year, month, day = date = Date(*map(_number, parts))
    if month is not None and not 1 <= month <= 12:
        return None
    if day is not None and not 1 <= day <= _most_days(year, month):
        return None
    return date, ".".join(parts)


def _most_days(year: int | None, month: int | None) -> int:
    """An unknown year may be a leap year, and an unknown month a long one."""
    if month is None:
        return 31
    leap = year is None or (year % 4 == 0 and (year % 100 != 0 or year % 400 == 0))
    if month == 2 and not leap:
        return 28
    return _DAYS[month - 1]


def _year_month_day(tokens: list[Token]) -> list[str] | None:
    if tokens[0].type == "DATE":
        return tokens[0].split(".")
    if tokens[0].type == "LOOSE_DIGITS":
        return [tokens[0][:4], tokens[0][4:6], tokens[0][6:]]
    tokens = [token for token in tokens if token.type != "LOOSE_CLOCK"]
    # Y is a year, M a month's name, and D a small number, which may be a day or a month.
    order = "".join(token.type.removeprefix("LOOSE_")[0] for token in tokens)
    words = [_two_digits(token) for token in tokens]
    if order in ("Y", "YD", "YDD", "YM", "YMD"):
        return [*words, "??", "??"][:3]
    if "M" in order and sorted(order) in (["D", "M", "Y"], ["M", "Y"]):
        return [words[order.index(part)] if part in order else "??" for part in "YMD"]
    if order == "DDY" and (words[0] + words[1]).isdigit():
        low, high = sorted(words[:2])
        # Countries differ on which comes first, so the numbers themselves must settle it.
        if high > "12" or low == high:
            return [words[2], low, high]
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
    """The time of day that some programs put in a date tag, after the date, as they wrote it; or None."""
    clock = terminal("LOOSE_CLOCK").search(date.rstrip())
    return clock[0] if clock else None


DATE = reader("date", _date)
TIME = reader("time", _time)
