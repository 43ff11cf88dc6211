"""Collects what happened on a board, field by field: its calls, its cards, its claim and its commentary."""

from __future__ import annotations

import re

from pbntools.engine.auction import closing_passes
from pbntools.engine.calls import PASS, Call
from pbntools.engine.cards import CARDS, Card, Suit
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin import syntax
from pbntools.formats.lin.calls import MadeCall
from pbntools.formats.memo import Memo
from pbntools.records.findings import Fault, Rule, shorten
from pbntools.records.game import board_number
from pbntools.records.rules import auction, play, tags
from pbntools.records.source import Span

_CALL = Memo(Call.parse)
_IN_RUN = re.compile(r"(?<=pc\|)..")


class Moves:
    """The calls, cards, claim and commentary of one board so far. What cannot be read is refused in `parts`."""

    def __init__(self, parts: Parts) -> None:
        self.calls: list[MadeCall] = []
        self.cards: list[Card | Suit] = []
        self.card_spans: list[Span] = []
        self.claim: tuple[int, Span] | None = None
        self.cards_before_claim = 0
        self.contract: syntax.Listed | None = None
        """A contract that is given in place of an auction."""
        self.remarks: list[tuple[str, int, int, bool]] = []
        """Each piece of commentary, with how many calls and cards came before it, and whether a claim did."""
        self._parts = parts

    def take(self, key: str, value: str, span: Span) -> None:
        """Read one field, whose value stands at `span`. A key that says nothing of the moves is passed over."""
        if key == "CARDS" and "Play" not in self._parts.unreadable:
            # Most of a file is runs of plain cards. The grammar has checked this one, so each need not be parsed.
            for card in _IN_RUN.finditer(value):
                self.cards.append(CARDS[card[0].upper()])
                self.card_spans.append((span[0] + card.start(), span[0] + card.end()))
        elif key == "mb":
            self._take_calls(value, span)
        elif key == "pc":
            self._take_cards(value, span)
        elif key == "an":
            self._explain(value)
        elif key in ("nt", "at"):
            self.remark(value)
        elif key == "mc" and value.strip():
            self._take_claim(value, span)
        elif key in ("ub", "up"):
            self._take_back(key, board_number(value.strip()) or 1)

    def remark(self, text: str) -> None:
        """Keep a piece of commentary, at the point that the board has reached."""
        if text.strip():
            self.remarks.append((text, len(self.calls), len(self.cards), self.claim is not None))

    def _take_calls(self, value: str, span: Span) -> None:
        tokens = syntax.CALLS[_unwrapped(value)]
        if tokens is None:
            self._unreadable(auction.UNREADABLE_CALL, "Auction", value, "a call", span)
        if not tokens or "Auction" in self._parts.unreadable:
            return
        for token in tokens:
            start = span[0] + (token.start_pos or 0)
            if token.type == "CALL":
                self.calls.append(MadeCall(_CALL[token], (start, start + len(token))))
            elif token.type == "ALL_PASS":
                passes = closing_passes([made.call for made in self.calls[-400:]])
                self.calls += (MadeCall(PASS, (start, start + len(token))) for _ in range(passes))
            elif token.type == "ALERT" and self.calls:
                self.calls[-1].alerted = True
            elif token.type == "EXPLANATION":
                self._explain(token[1:-1])
            elif token.type == "COMMENT":
                self.remark(token[1:-1])
            elif token.type == "CONTRACT_ONLY":
                self.contract = syntax.LISTED[token[1:]]

    def _take_cards(self, value: str, span: Span) -> None:
        tokens = syntax.CARDS[_unwrapped(value)]
        if tokens is None:
            self._unreadable(play.UNREADABLE_CARD, "Play", value, "a card", span)
        if not tokens or "Play" in self._parts.unreadable:
            return
        for token in tokens:
            start = span[0] + (token.start_pos or 0)
            if token.type == "COMMENT":
                self.remark(token[1:-1])
            else:
                self.cards.append(Card.parse(token) if token.type == "PLAYED" else Suit(token.upper()))
                self.card_spans.append((start, start + len(token)))

    def _take_claim(self, value: str, span: Span) -> None:
        if tokens := syntax.CLAIM[_unwrapped(value)]:
            self.claim, self.cards_before_claim = (int(tokens[0]), span), len(self.cards)
        else:
            self._unreadable(tags.UNREADABLE_VALUE, "Result", value, "a number of tricks from 0 to 13", span)

    def _explain(self, text: str) -> None:
        text = _unwrapped(text).strip()
        if not self.calls or "Auction" in self._parts.unreadable:
            self.remark(text)
        elif text and text != (last := self.calls[-1]).explanation:
            last.explanation = f"{last.explanation}; {text}" if last.explanation else text

    def _take_back(self, key: str, count: int) -> None:
        if key == "ub":
            del self.calls[-count:]
        else:
            del self.cards[-count:], self.card_spans[-count:]

    def _unreadable(self, rule: Rule, part: str, value: str, expected: str, span: Span) -> None:
        self._parts.refuse(Fault(rule, f"{shorten(value)} is not {expected}", span), part)
        self.remark(f"Not read: {value}")


def _unwrapped(value: str) -> str:
    return value.replace("\n", "")
