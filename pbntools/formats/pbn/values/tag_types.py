"""Which reader each standard tag has, and the typing of a game's tags with them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from pbntools.formats.pbn.syntax import terminal
from pbntools.formats.pbn.values import dates, readers as values
from pbntools.formats.pbn.values.readers import ReadValue, doubt_about_seat
from pbntools.formats.pbn.values.whole_result import WHOLE_RESULT, WholeResult
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import result as result_rules, tags as rules
from pbntools.records.source import Place
from pbntools.records.tags import RESULT_TAGS
from pbntools.records.values import UNKNOWN, StatedTricks


class TagType(NamedTuple):
    """A standard tag's reader, and the words for what it expects, as in "a number of seconds"."""

    readings: Mapping[str, ReadValue[object] | None]
    expected: str


_SEAT = TagType(values.SEAT, "N, E, S or W")
_DATE = TagType(dates.DATE, "a date, as in 2024.12.31")
_TIME = TagType(dates.TIME, "a time, as in 19:30:00")
_SECONDS = TagType(values.COUNT, "a number of seconds")
_FIGURES = TagType(values.FIGURES, "a number, or NS or EW and a number")

TAG_TYPES = {
    "Dealer": _SEAT,
    "Auction": _SEAT,
    "Play": _SEAT,
    "Vulnerable": TagType(values.VULNERABLE, "None, NS, EW or All"),
    "Declarer": TagType(values.DECLARER, "N, E, S or W"),
    "Contract": TagType(values.CONTRACT, "a contract, as in 4S, 3NTX or Pass"),
    "Result": TagType(values.RESULT, "a number of tricks from 0 to 13"),
    "Board": TagType(values.BOARD, "a number from 1 up"),
    "Date": _DATE,
    "EventDate": _DATE,
    "UTCDate": _DATE,
    "Time": _TIME,
    "UTCTime": _TIME,
    "TimeCall": _SECONDS,
    "TimeCard": _SECONDS,
    "TimeControl": TagType(values.TIME_CONTROL, "games and minutes, as in 4/30"),
    "FrenchMP": TagType(values.YES_OR_NO, "Yes or No"),
    "Hidden": TagType(values.HIDDEN, "a list of seats, as in WE"),
    "Room": TagType(values.ROOM, "Open or Closed"),
    "Round": TagType(values.ROUND, "letters and digits, with dots between the parts"),
    "Score": TagType(values.POINTS, "a whole number, as in 420 or NS 420"),
    "ScoreIMP": _FIGURES,
    "ScoreMP": _FIGURES,
    "ScorePercentage": TagType(values.PERCENTAGES, "a number from 0 to 100, perhaps after NS or EW"),
    "ScoreRubber": TagType(values.RUBBER_SCORE, "points above and below the line, as in NS 500/120"),
    "ScoreRubberHistory": TagType(values.RUBBER_HISTORY, "a score sheet, as in NS 0 0/100 0 EW 0 50/0 0"),
    "OptimumScore": TagType(values.POINTS_BY_SIDE, "a side and a score, as in NS 420"),
}
_READINGS = {name: tag_type.readings for name, tag_type in TAG_TYPES.items()}


def type_tags(tags: Mapping[str, str], faults: list[Fault], unreadable: set[str]) -> dict[str, object]:
    """The typed value of each tag that has one. What is wrong is added to `faults` and `unreadable`."""
    typed: dict[str, object] = {}
    whole = None
    for name in filter(_READINGS.__contains__, tags):
        text = tags[name]
        if reading := _READINGS[name][text]:
            typed[name], _, loose = reading
            if loose:
                faults.append(Fault(rules.VALUE_SPELLING, read_as(name, text, reading), Place(name)))
        elif text.strip() in UNKNOWN:
            continue
        elif name == "Contract" and (joined := WHOLE_RESULT[text]):
            whole = joined.value
        elif terminal("LOOSE_BLANK").fullmatch(text.strip()):
            faults.append(Fault(rules.VALUE_SPELLING, f'{name} is a blank, which is read as "?"', Place(name)))
        else:
            faults.append(_why_unreadable(name, text))
            unreadable.add(name)
    if whole:
        faults.append(_take_whole_result(whole, tags["Contract"], typed, unreadable))
    return typed


def _why_unreadable(name: str, text: str) -> Fault:
    tag_type = TAG_TYPES[name]
    words = f"{shorten(text)}, which is not {tag_type.expected}"
    if tag_type is _SEAT or name == "Declarer":
        words = doubt_about_seat(text) or words
    rule = rules.UNREADABLE_VALUE if name in RESULT_TAGS else rules.BAD_VALUE
    return Fault(rule, f"{name} is {words}", Place(name))


def _take_whole_result(whole: WholeResult, text: str, typed: dict[str, Any], unreadable: set[str]) -> Fault:
    """A Contract tag that also has the declarer or the result supplies them, unless their own tags say otherwise."""
    typed["Contract"] = whole.contract
    message = f"Contract {shorten(text)} is read as {whole}"
    declarer, _ = typed.get("Declarer", (None, False))
    if other := whole.contradicts(declarer, typed.get("Result")):
        unreadable.add("Contract")
        rule = result_rules.DECLARER_MISMATCH if other == "Declarer" else result_rules.RESULT_MISMATCH
        return Fault(rule, f"{message}, but the {other} tag says otherwise", Place("Contract"))
    if whole.declarer:
        typed.setdefault("Declarer", (whole.declarer, False))
    if whole.tricks:
        typed.setdefault("Result", whole.tricks)
    return Fault(rules.VALUE_SPELLING, message, Place("Contract"))


def read_as(name: str, text: str, reading: ReadValue[object]) -> str:
    """The message for a tag or a column whose `text` is spelled loosely: it says how the text was taken."""
    if isinstance(reading.value, StatedTricks) and reading.value.margin is not None:
        return f"Result {shorten(text)} is counted from the contract, and should be declarer's tricks"
    return f'{name} {shorten(text)} is read as "{reading.standard}"'
