"""The marks with which a lesson's commentary directs its reader, such as `[show S]`, `[BID 2\\S]` and `[NEXT]`."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import SEATS, Seat

_CALL = r"(?:[1-7][ ]?(?:NT?|[\\!]?[SHDC]|[♠♥♦♣])|pass|p|xx?|(?:re)?double|r?dbl)"
_CARD = r"\\?[SHDC](?:10|[2-9TJQKA])"
_HELD = rf"[NESW]:{_CARD}(?:[ ,]+(?:[NESW]:)?{_CARD})*"
# Each mark is matched with its whole argument, so that an aside such as `[play low]` stays text.
_MARK = re.compile(
    rf"""\[(?:
        show\s+(?P<show>all|none|[NESW][NESW,\ ]*)
        | bid\s+(?P<bid>{_CALL})
        | accept\s+(?P<accept>{_CALL}(?:[ ,]+{_CALL})*)
        | choose-card\s+(?:any:\s*)?(?P<choose>{_CARD}(?:[ ,]+{_CARD})*)
        | showcards\s+(?P<cards>{_HELD})
        | (?P<pause>next|rotate)
        | play\s+{_HELD} | rotate\s+[NESW] | auction\s+(?:on|off) | reset | show_lead | clear-commentary
    )\s*\]""",
    re.IGNORECASE | re.VERBOSE,
)
_SEAT_IN_MARK = {"show": "[NESW]", "rotate": "[NESW]", "showcards": "[NESW](?=:)", "play": "[NESW](?=:)"}
_LETTERS = str.maketrans("♠♥♦♣", "SHDC", "\\! ")


@dataclass(slots=True)
class Stretch:
    """Commentary up to a mark at which the reader must answer or go on, or up to its end."""

    text: str = ""
    shows: list[frozenset[Seat]] = field(default_factory=list)
    """The hands that each `[show]` in it turns face up."""
    answers: list[Call | Card] = field(default_factory=list)
    """If it ends in a question: the right answer, and then any that are as good."""


def has_marks(comment: str) -> bool:
    """Whether a comment has a lesson's marks."""
    return "[" in comment and _MARK.search(comment) is not None


def without_marks(comment: str) -> str:
    """A comment's words alone."""
    if not has_marks(comment):
        return comment
    return "\n\n".join(stretch.text for stretch in stretches(comment) if stretch.text)


def with_turned_marks(text: str, turns: int) -> str:
    """A text in which each seat that a mark names has moved so many places clockwise."""

    def turned_seat(letter: re.Match[str]) -> str:
        return Seat.parse(letter[0]).after(turns).letter

    def turned_mark(mark: re.Match[str]) -> str:
        word, *_ = mark[0].split()
        seats = _SEAT_IN_MARK.get(word[1:].lower())
        if seats is None or (mark["show"] or "").lower() in ("all", "none"):
            return mark[0]
        return word + re.sub(seats, turned_seat, mark[0].removeprefix(word), flags=re.IGNORECASE)

    return _MARK.sub(turned_mark, text)


def stretches(comment: str) -> list[Stretch]:
    """A comment, cut at each question and each pause. The last stretch ends in neither, and may be empty."""
    found, start = [Stretch()], 0
    for mark in _MARK.finditer(comment):
        stretch = found[-1]
        stretch.text += comment[start : mark.start()]
        start = mark.end()
        if mark["show"]:
            stretch.shows.append(_seats(mark["show"].upper()))
        elif mark["cards"]:
            stretch.text += _cards_in_words(mark["cards"].upper())
        elif mark["accept"]:
            asked = next((each for each in reversed(found) if each.answers), None)
            if asked:
                asked.answers += _calls(mark["accept"])
        elif mark["bid"] or mark["choose"] or mark["pause"]:
            stretch.answers += _calls(mark["bid"] or "") + _cards(mark["choose"] or "")
            found.append(Stretch())
    found[-1].text += comment[start:]
    for stretch in found:
        stretch.text = re.sub(r"\n\s*\n ?", "\n\n", re.sub(r"^(?:\s|\\n)+", "", stretch.text)).rstrip()
    return found


def _seats(letters: str) -> frozenset[Seat]:
    if letters == "NONE":
        return frozenset()
    return frozenset(seat for seat in SEATS if letters == "ALL" or seat.letter in letters)


def _calls(text: str) -> list[Call | Card]:
    calls: list[Call | Card] = []
    for word in re.findall(rf"{_CALL}(?![a-z])", text, re.IGNORECASE):
        with suppress(ValueError):
            calls.append(Call.parse(word.translate(_LETTERS)))
    return calls


def _cards(text: str) -> list[Call | Card]:
    return [Card.parse(word.translate(_LETTERS)) for word in re.findall(_CARD, text, re.IGNORECASE)]


def _cards_in_words(held: str) -> str:
    _, *pieces = re.split(r"([NESW]):", held)
    told = [
        " ".join([str(Seat.parse(letter)), *(card.symbol for card in _cards(cards))])
        for letter, cards in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    return f"<i>({', '.join(told)})</i>"
