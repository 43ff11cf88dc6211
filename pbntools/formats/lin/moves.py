"""Collects what happened on a board, field by field: its calls, its cards, its claim and its commentary."""

from __future__ import annotations

import re
from itertools import product

from pbntools.engine.auction import closing_passes
from pbntools.engine.calls import PASS, Call, Strain
from pbntools.engine.cards import PACK, Card, Suit
from pbntools.engine.seats import Seat
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin import syntax
from pbntools.formats.lin.calls import Disclosure
from pbntools.formats.lin.line_of_play import LineOfPlay, Remark
from pbntools.formats.lin.take_backs import TakeBacks
from pbntools.formats.memo import Memo
from pbntools.records.findings import Fault, RecordRule, shorten
from pbntools.records.game import board_number
from pbntools.records.rules import auction, other_formats, play, tags
from pbntools.records.source import Place, Span

_TRUMPS = {strain.letter: strain for strain in Strain}
_CALL = Memo(Call.parse)
_NO_AUCTION = re.compile(r"(?i)P(?:[1-7][SHDCN][NESW]|[NESW][SHDCN]?)")
"""The Handviewer's way to show a contract, or an ending, with no auction."""
_CARD = {suit + rank: card for card in PACK for suit, rank in product(*zip(card.text, card.text.lower(), strict=True))}
"""In either case. A plain dict is quicker than a Memo."""
_STRETCH = re.compile(r"((?:pc\|..\|)++)|((?:mb\|\w++\|)++)|(\w\w)\|([^|]*+)\|")
"""In a run of moves: some cards, or some calls with no alert, or the key and value of any other field."""
_UNSAID, _ALERTED = Disclosure(), Disclosure(alerted=True)


class Moves:
    """The calls, cards, claim and commentary of one board so far. What cannot be read is refused in `parts`."""

    def __init__(self, parts: Parts) -> None:
        self.line = LineOfPlay()
        self.contract: syntax.Listed | None = None
        """A contract that is given in place of an auction."""
        self.ending: syntax.Ending | None = None
        self.has_suits = False
        """Whether any card was given by its suit alone."""
        self.remarks: list[Remark] = []
        self._take_backs: TakeBacks | None = None
        self._parts = parts

    def take(self, key: str, value: str, span: Span) -> None:
        """Read one field, whose value stands at `span`. A key that says nothing of the moves is passed over."""
        if key == "mb":
            self._take_calls(value, span)
        elif key == "pc":
            self._take_cards(value, span)
        elif key == "an":
            self._explain(value)
        elif key == "dt" and _NO_AUCTION.fullmatch(value):
            self._take_calls("-" + value[1:], span)
        elif key in ("nt", "at"):
            self.remark(value)
        elif key == "mc" and value.strip():
            self._take_claim(value, span)
        elif key in ("ub", "up"):
            self._take_back(key, board_number(value.strip()) or 1)

    def take_run(self, run: str, start: int) -> None:
        """Read a run of plain moves that stands at `start`. The grammar has checked each, so none is parsed again."""
        line = self.line
        calls, cards, claimed = line.calls, line.cards, line.claim is not None
        line.call_spans.add_run(run, start)
        line.card_spans.add_run(run, start)
        for some_cards, some_calls, key, value in _STRETCH.findall(run.replace("pg||\n", "")):
            if some_cards:
                cards += map(_CARD.__getitem__, some_cards[len("pc|") : -1].split("|pc|"))
            elif some_calls:
                calls += map(_CALL.__getitem__, some_calls[len("mb|") : -1].split("|mb|"))
            elif key == "nt" and value.strip():
                self.remarks.append((value, (len(calls), len(cards), claimed)))
            elif key == "mb":
                line.disclosures[len(calls)] = _ALERTED
                calls.append(_CALL[value.removesuffix("!")])
            elif key == "an":
                self._explain(value)
            elif key == "mc":
                at = start + run.rindex("mc|") + len("mc|")
                line.claim, line.cards_before_claim = (int(value), (at, at + len(value))), len(cards)

    def remark(self, text: str) -> None:
        """Keep a piece of commentary, at the point that the board has reached."""
        if text.strip():
            self.remarks.append((text, self.line.point))

    @property
    def has_shown_a_line(self) -> bool:
        """Whether the board has been played to its end, or wound back to its start."""
        return self.line.is_complete or bool(self._take_backs and self._take_backs.shown)

    def settle(self) -> None:
        """Once all is read, make `line` the board's own, where a lesson has wound it back."""
        if self._take_backs:
            self.line = self._take_backs.settle(self.line, self.remarks)
            if self._take_backs.has_other_lines:
                message = "the lesson goes back to play another line; the last one that it completes is kept"
                self._parts.faults.append(Fault(other_formats.LIN_LESSON, message, Place("Play")))

    def _take_calls(self, value: str, span: Span) -> None:
        tokens = syntax.CALLS[_unwrapped(value)]
        if tokens is None:
            self._unreadable(auction.UNREADABLE_CALL, "Auction", value, "a call", span)
        if not tokens or "Auction" in self._parts.unreadable:
            return
        for token in tokens:
            start = span[0] + (token.start_pos or 0)
            if token.type == "CALL":
                self._add_calls([_CALL[token]], (start, start + len(token)))
            elif token.type == "ALL_PASS":
                passes = closing_passes(self.line.calls[-400:])
                self._add_calls([PASS for _ in range(passes)], (start, start + len(token)))
            elif token.type == "ALERT" and self.line.calls:
                self.line.disclosures[len(self.line.calls) - 1] = self._last_disclosure()._replace(alerted=True)
            elif token.type == "EXPLANATION":
                self._explain(token[1:-1])
            elif token.type == "COMMENT":
                self.remark(_in_braces(token))
            elif token.type == "CONTRACT_ONLY":
                self.contract = syntax.LISTED[token[1:]]
            elif token.type == "ENDING":
                strain = _TRUMPS.get(token[2:].upper(), Strain.NOTRUMP)
                self.ending = syntax.Ending(Seat.parse(token[1]), strain)

    def _add_calls(self, calls: list[Call], span: Span) -> None:
        self.line.calls += calls
        self.line.call_spans.each.extend(span for _ in calls)

    def _last_disclosure(self) -> Disclosure:
        return self.line.disclosures.get(len(self.line.calls) - 1, _UNSAID)

    def _take_cards(self, value: str, span: Span) -> None:
        tokens = syntax.CARDS[value if "{" in value else _unwrapped(value)]
        if tokens is None:
            self._unreadable(play.UNREADABLE_CARD, "Play", value, "a card", span)
        if not tokens or "Play" in self._parts.unreadable:
            return
        for token in tokens:
            start = span[0] + (token.start_pos or 0)
            if token.type == "COMMENT":
                self.remark(_in_braces(token))
            else:
                self.has_suits |= token.type == "LOWEST"
                self.line.cards.append(Card.parse(token) if token.type == "PLAYED" else Suit(token.upper()))
                self.line.card_spans.each.append((start, start + len(token)))

    def _take_claim(self, value: str, span: Span) -> None:
        if tokens := syntax.CLAIM[_unwrapped(value)]:
            self.line.claim, self.line.cards_before_claim = (int(tokens[0]), span), len(self.line.cards)
        else:
            self._unreadable(tags.UNREADABLE_VALUE, "Result", value, "a number of tricks from 0 to 13", span)

    def _explain(self, text: str) -> None:
        text = _unwrapped(text).strip()
        if not self.line.calls or "Auction" in self._parts.unreadable:
            self.remark(text)
        elif text and text != (last := self._last_disclosure()).explanation:
            explanation = f"{last.explanation}; {text}" if last.explanation else text
            self.line.disclosures[len(self.line.calls) - 1] = Disclosure(last.alerted, explanation)

    def _take_back(self, key: str, count: int) -> None:
        self._take_backs = self._take_backs or TakeBacks()
        calls, cards = (count, 0) if key == "ub" else (0, count)
        self._take_backs.undo(self.line, calls, cards, len(self.remarks))

    def _unreadable(self, rule: RecordRule, part: str, value: str, expected: str, span: Span) -> None:
        self._parts.refuse(Fault(rule, f"{shorten(value)} is not {expected}", span), part)
        self.remark(f"Not read: {value}")


def _unwrapped(value: str) -> str:
    return value.replace("\n", "")


def _in_braces(comment: str) -> str:
    """A plus at the start only tells the Handviewer to keep the comment before on show."""
    return comment[1:-1].removeprefix("+")
