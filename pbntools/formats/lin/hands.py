"""Reads the dealer and the hands of an `md` field."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pbntools.engine.cards import CARDS
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.syntax import FROM_SOUTH, parse, terminal
from pbntools.formats.pbn.values.deal import read_deal
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules.tags import UNREADABLE_VALUE
from pbntools.records.source import GAME_START, Place, Span

_LONGEST = 400


def read_hands(value: str, span: Span, parts: Parts, spans: dict[Place, Span]) -> tuple[Seat | None, Deal | None]:
    """The dealer and the deal. Their tags are added to `parts`, and their places to `spans`."""
    spans.setdefault(GAME_START, span)
    spans[Place("Deal")], spans[Place("Dealer")] = span, (span[0], span[0] + 1)
    text = "".join(value.split()).rstrip(",")
    tokens = parse("deal", text) if len(text) < _LONGEST and text.count(",") < 4 else None
    if tokens is None:
        parts.refuse(Fault(UNREADABLE_VALUE, _why_unreadable(text), span), "Deal", "Dealer")
        parts.tags["Deal"] = text
        return None, None
    dealer, turn, hands = None, 0, ["-"] * 4
    for token in tokens:
        if token.type == "COMMA":
            turn += 1
        elif token.type == "HAND":
            hands[turn] = _dotted(token)
            start = span[0] + (token.start_pos or 0)
            spans[Place("Deal", FROM_SOUTH[turn])] = (start, start + len(token))
        elif token != "0":
            dealer = FROM_SOUTH[int(token) - 1]
            parts.tags["Dealer"] = dealer.letter
    if set(hands) == {"-"}:
        return dealer, None
    # The tag is read again with the game, and what is wrong with it is reported then.
    written, faults = "S:" + " ".join(hands), list[Fault]()
    deal = read_deal(written, faults)
    if deal is None or any(fault.is_error for fault in faults):
        parts.tags["Deal"] = written
    else:
        deal = deal.completed()
        parts.tags["Deal"] = deal.written_from(dealer or Seat.NORTH)
    if deal is None or not deal.is_complete:
        # Only a faulty deal has findings that point at one card, so a sound one is spared the work.
        spans.update(_card_spans(value, span[0]))
    return dealer, deal


def _dotted(hand: str) -> str:
    """A hand as PBN writes it. In LIN the suits may come in any order, and a void may be left out."""
    holdings = dict.fromkeys("SHDC", "")
    for holding in re.findall("[SHDC][^SHDC]*", hand.upper()):
        holdings[holding[0]] += holding[1:].replace("10", "T").replace("-", "")
    return ".".join(holdings.values()) if any(holdings.values()) else "-"


def _card_spans(value: str, start: int) -> Iterator[tuple[Place, Span]]:
    turn, suit = 0, ""
    for at, letter in enumerate(value.upper(), start):
        if letter == ",":
            turn += 1
        elif letter in "SHDC":
            suit = letter
        if card := CARDS.get(suit + letter):
            yield Place("Deal", (FROM_SOUTH[turn], card)), (at, at + 1)


def _why_unreadable(text: str) -> str:
    hands = text.lstrip("01234").split(",")
    if len(hands) > 4:
        return f"the deal has {len(hands)} hands, not 4"
    for seat, hand in zip(FROM_SOUTH, hands, strict=False):
        if hand and not terminal("HAND").fullmatch(hand):
            return f"{seat}'s hand is {shorten(hand)}, which is not suits and their ranks, as in SAK2HT9DQ8765C432"
    return f"{shorten(text)} is not a dealer from 1 to 4 and four hands"
