"""Reads the dealer and the hands of a board's `md` fields. A lesson may give them a few at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pbntools.engine.cards import CARDS
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.syntax import FROM_SOUTH, parse, terminal
from pbntools.formats.lin.whole_deal import whole_deal
from pbntools.formats.pbn.values.deal import read_deal
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules.tags import UNREADABLE_VALUE
from pbntools.records.source import GAME_START, Place, Span

HIDDEN, KEPT = "-", "0"
"""In place of a hand: one that is not given, and one that stays as it was."""

_LONGEST = 400
_DEAL, _DEALER = Place("Deal"), Place("Dealer")


class WrittenDeal(NamedTuple):
    """What one `md` field says."""

    dealer: Seat | None
    adds_hands: bool
    """Whether it has 0 in place of the dealer."""
    hands: list[str]
    """Clockwise from South, as PBN writes them."""
    spans: dict[Seat, Span]
    """Where each hand stands in the value."""


def written_deal(value: str) -> WrittenDeal | None:
    """What the value of an `md` field says; None if it cannot be read."""
    text = _bare(value)
    tokens = parse("deal", text) if len(text) < _LONGEST and text.count(",") < 4 else None
    if tokens is None:
        return None
    dealer, turn, hands, spans = None, 0, [HIDDEN] * 4, {}
    for token in tokens:
        if token.type == "COMMA":
            turn += 1
        elif token.type == "HAND":
            hands[turn] = _dotted(token)
            start = token.start_pos or 0
            spans[FROM_SOUTH[turn]] = (start, start + len(token))
        elif token.type == "DEALER":
            dealer = FROM_SOUTH[int(token) - 1]
        elif token.start_pos:
            hands[turn] = KEPT
    return WrittenDeal(dealer, text.startswith("0"), hands, spans)


def contradicts(new: str, old: str) -> bool:
    """Whether two hands cannot be the same one, shown whole or in part."""
    one, other = _cards_in(new), _cards_in(old)
    return not (one <= other or other <= one)


def merged(known: Sequence[str], given: Sequence[str]) -> list[str]:
    """The hands once more are given. A hand that is not given stays, unless another now has one of its cards."""
    dealt = set().union(*map(_cards_in, given))
    hands = []
    for old, new in zip(known, given, strict=True):
        if new in (HIDDEN, KEPT):
            hands.append(old if new == KEPT or dealt.isdisjoint(_cards_in(old)) else HIDDEN)
        else:
            hands.append(old if _cards_in(new) < _cards_in(old) else new)
    return hands


class BoardHands:
    """A board's dealer and deal. Their tags are added to `parts`, and their places to `spans`."""

    def __init__(self, parts: Parts, spans: dict[Place, Span], board_before: Sequence[str]) -> None:
        self.dealer: Seat | None = None
        self.deal: Deal | None = None
        self.hands = board_before
        """As they were last given, clockwise from South."""
        self._parts, self._spans = parts, spans
        self._is_dealt = False

    def are_changed_by(self, value: str) -> bool:
        """Whether the value of another `md` field gives a player other cards than before."""
        written = written_deal(value) if self._is_dealt else None
        return written is not None and any(map(contradicts, written.hands, self.hands))

    def take(self, value: str, span: Span) -> None:
        """Read the value of an `md` field, which stands at `span`."""
        parts, spans = self._parts, self._spans
        spans[_DEAL] = span
        if not self._is_dealt:
            spans.setdefault(GAME_START, span)
            spans[_DEALER] = (span[0], span[0] + 1)
            if not parts.unreadable and (whole := whole_deal(value)):
                self.dealer, self.deal, self.hands, tag = whole
                parts.tags["Dealer"], parts.tags["Deal"] = whole.dealer.letter, tag
                parts.sound_deal, self._is_dealt = whole.deal, True
                return
        parts.sound_deal, written = None, written_deal(value)
        if written is None:
            parts.refuse(Fault(UNREADABLE_VALUE, _why_unreadable(_bare(value)), span), "Deal", "Dealer")
            parts.tags["Deal"] = _bare(value)
            return
        for seat, (start, end) in written.spans.items():
            spans[Place("Deal", seat)] = (span[0] + start, span[0] + end)
        if written.dealer is not None and self.dealer is None:
            self.dealer = written.dealer
            parts.tags["Dealer"] = written.dealer.letter
        if self._is_dealt:
            if self.deal and self.deal.is_complete:  # the fourth hand may never have been written
                self.hands = [str(self.deal[seat]) for seat in FROM_SOUTH]
            self.hands = merged(self.hands, written.hands)
        else:
            self.hands = [old if new == KEPT else new for old, new in zip(self.hands, written.hands, strict=True)]
        self._is_dealt = True
        if set(self.hands) != {HIDDEN}:
            self._state_deal(value, span[0])

    def _state_deal(self, value: str, start: int) -> None:
        # The tag is read again with the game, and what is wrong with it is reported then.
        text, faults = "S:" + " ".join(self.hands), list[Fault]()
        deal = read_deal(text, faults)
        if deal is not None and not any(fault.is_error for fault in faults):
            deal = deal.completed()
            text = deal.written_from(self.dealer or Seat.NORTH)
        self.deal, self._parts.tags["Deal"] = deal, text
        if deal is None or not deal.is_complete:
            # Only a faulty deal has findings that point at one card, so a sound one is spared the work.
            self._spans.update(_card_spans(value, start))


def _bare(value: str) -> str:
    return "".join(value.split()).rstrip(",")


def _cards_in(hand: str) -> set[str]:
    """Small cards that are written x are not counted, since they may turn out to be any."""
    holdings = zip("SHDC", hand.split("."), strict=False)
    return {suit + rank for suit, holding in holdings for rank in holding if suit + rank in CARDS}


def _dotted(hand: str) -> str:
    """A hand as PBN writes it. In LIN the suits may come in any order, and a void may be left out."""
    holdings = dict.fromkeys("SHDC", "")
    for holding in re.findall("[SHDC][^SHDC]*", hand.upper()):
        holdings[holding[0]] += holding[1:].replace("10", "T").replace("-", "")
    return ".".join(holdings.values()) if any(holdings.values()) else HIDDEN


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
        if hand not in ("", KEPT) and not terminal("HAND").fullmatch(hand):
            return f"{seat}'s hand is {shorten(hand)}, which is not suits and their ranks, as in SAK2HT9DQ8765C432"
    return f"{shorten(text)} is not a dealer from 1 to 4 and four hands"
