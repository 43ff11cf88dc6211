"""Reads the calls of an auction and the cards of a play, with their annotations. Neither is judged here."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from lark import Token

from pbntools.engine.auction import closing_passes
from pbntools.engine.calls import CALLS, PASS, Call
from pbntools.engine.cards import CARDS, SUIT_LETTERS, Card
from pbntools.formats.pbn.parse.draft import ASIDES, Draft
from pbntools.formats.pbn.parse.spans import Run
from pbntools.formats.pbn.syntax import span_of, start_of
from pbntools.formats.pbn.values.readers import SEAT
from pbntools.records.findings import Rule, shorten
from pbntools.records.rules import auction, files, notes as note_rules, play
from pbntools.records.sections import (
    MOST_NOTES,
    SUFFIXES,
    Annotation,
    Comment,
    EndMark,
    Irregularity,
    RecordedAuction,
    RecordedPlay,
)
from pbntools.records.source import END, Place

Move = TypeVar("Move", Call, Card)

_CARDS_OR_DASH: dict[str, Card | None] = {**CARDS, "-": None}
_MARKS = {
    "INSUFFICIENT": Irregularity.INSUFFICIENT,
    "REVOKE": Irregularity.REVOKE,
    "OUT_OF_TURN": Irregularity.LEAD,
}
_ANNOTATIONS = frozenset({"NOTE_REFERENCE", "GLYPH", "SUFFIX"})
_UNREADABLE = frozenset({"WORD", "OPEN_QUOTE", "STRAY"})
_PLAIN = Annotation()
_CLOSED = EndMark.CLOSED
_PLAY_END = Place("Play", END)


def read_auction(draft: Draft, run: Run | None, tokens: list[Token]) -> RecordedAuction:
    """`run` is the calls that came in one token with the tag, and `tokens` is all that follows."""
    seat = SEAT[draft.tags["Auction"]]
    calls = tuple(map(CALLS.__getitem__, run[1].upper().split())) if run else ()
    draft.spans.words["Auction"] = [(0, run)] if run else []
    if not tokens:
        return RecordedAuction(seat.value if seat else None, calls)
    section = _AuctionSection(draft, calls)
    section.read(tokens)
    first = seat.value.after(section.dashes) if seat else None
    return RecordedAuction(first, section.readable_moves(), section.annotations, {}, section.end)


def read_play(draft: Draft, run: Run | None, tokens: list[Token]) -> RecordedPlay:
    """`run` is the cards, and any *, that came in one token with the tag, and `tokens` is all that follows."""
    seat = SEAT[draft.tags["Play"]]
    words, star, _ = run[1].upper().partition("*") if run else ("", "", "")
    cards, end = tuple(map(_CARDS_OR_DASH.__getitem__, words.split())), _CLOSED if star else None
    draft.spans.words["Play"] = [(0, (run[0], words))] if run else []
    if run and star:
        draft.spans.known[_PLAY_END] = (run[0] + len(words), run[0] + len(words) + 1)
    if not tokens:
        return RecordedPlay(seat.value if seat else None, cards, end=end)
    section = _PlaySection(draft, cards)
    section.end = end
    section.read(tokens)
    cards = section.readable_moves()
    return RecordedPlay(seat.value if seat else None, cards, section.annotations, {}, section.end, section.next_card)


class _Section(Generic[Move]):
    """What an auction and a play have in common."""

    name: ClassVar[str]
    noun: ClassVar[str]
    unreadable: ClassVar[Rule]
    spelling: ClassVar[Rule]
    own_glyphs: ClassVar[frozenset[int]]
    first_glyph: ClassVar[int]

    end: EndMark | None = None
    _cut: int | None = None
    _mark: Token | None = None
    _after = ""
    _last_word = -1
    _comments_then = -1
    _spelled_loosely = False

    def __init__(self, draft: Draft, moves: Iterable[Move | None]) -> None:
        self.draft = draft
        self.moves: list[Move | None] = list(moves)
        self.annotations: dict[int, Annotation] = {}
        self._runs = draft.spans.words[self.name]

    def read(self, tokens: list[Token]) -> None:
        for token in tokens:
            kind = token.type
            if kind in ASIDES:
                self.draft.aside(token, self._place(), self._after)
                if kind == "COMMENT" and token.endswith("}") and "{" in token[1:]:
                    message = f"this comment holds another {{, so it may have taken in some {self.noun}s"
                    self.draft.fault(files.TAGS_IN_COMMENT, message, (start_of(token), start_of(token) + 1))
            elif kind in _ANNOTATIONS:
                self._annotate(token)
            elif kind == "END_MARK":
                self._end_mark(token)
            elif kind in _UNREADABLE:
                self._word(token)
            elif kind in _MARKS:
                self._drop_mark()
                self._mark = token
            else:
                self._take(token)
        if self._mark:
            self._drop_mark()

    def readable_moves(self) -> tuple[Move | None, ...]:
        return tuple(self.moves if self._cut is None else self.moves[: self._cut])

    def _take(self, token: Token) -> None:
        raise NotImplementedError

    def _add(self, token: Token, moves: Iterable[Move | None], *, run: bool = False) -> None:
        first = len(self.moves)
        self.moves += moves
        if run:
            self._runs.append((first, (start_of(token), token)))
        else:
            for index in range(first, len(self.moves)):
                self.draft.spans.known[Place(self.name, index)] = span_of(token)
        if self.end and self._ends_before(first):
            self._broken(note_rules.END_MARK, f"a {self.noun} follows the {self.end.value}", token, first)
        if self._mark:
            self.annotations[first] = Annotation(irregularity=_MARKS[self._mark.type])
            self._mark = None
        self._after = ""

    def _ends_before(self, index: int) -> bool:
        return self._cut is None

    def _place(self) -> Place:
        if self.end is EndMark.CLOSED or (self.end and self.name == "Auction"):
            return Place(self.name, END)
        return Place(self.name, len(self.moves) - 1 if self.moves else None)

    def _broken(self, rule: Rule, message: str, token: Token, index: int) -> None:
        """After this, nobody can tell whose turn it is."""
        self.draft.fault(rule, message, (start_of(token), start_of(token) + len(token.split()[0])))
        self.draft.unreadable.add(self.name)
        self._cut = index if self._cut is None else self._cut

    def _loosely(self, token: Token, standard: str) -> None:
        if not self._spelled_loosely:
            self._spelled_loosely = True
            self.draft.fault(self.spelling, f"{shorten(token)} is read as {standard}", span_of(token))

    def _word(self, token: Token) -> None:
        draft, start = self.draft, start_of(token)
        if not token.strip("}") or self.end is EndMark.CLOSED:
            if self._last_word < 0 or draft.text.find("\n", self._last_word, start) >= 0:
                draft.stray(str(token), start, self._place())
            else:
                draft.set_aside(token, self._place(), same_line=len(draft.comments) == self._comments_then)
            self._comments_then = len(draft.comments)
        elif token[0] in "$=" and len(token) < 6:
            draft.fault(note_rules.BAD_ANNOTATION, f"{shorten(token)} is no glyph or note", span_of(token))
            draft.set_aside(token, self._place())
        elif self._cut is None or draft.text.find("\n", self._last_word, start) >= 0:
            # A line of prose is one fault, not one for each word.
            self._broken(self.unreadable, f"{shorten(token)} is not a {self.noun}", token, len(self.moves))
        self._last_word = start

    def _end_mark(self, token: Token) -> None:
        mark = EndMark(str(token))
        if self.end is None:
            self.end = mark
            self.draft.spans.known[Place(self.name, END)] = span_of(token)
        elif mark is self.end is EndMark.CLOSED:
            self.draft.fault(self.spelling, "the * is repeated", span_of(token))
        elif self._cut is None:
            self._broken(note_rules.END_MARK, f"{token} follows the {self.end.value}", token, len(self.moves))
        self._after = ""

    def _drop_mark(self) -> None:
        if self._mark:
            message = f"{self._mark} has no {self.noun} straight after it"
            self.draft.fault(note_rules.FALSE_IRREGULARITY, message, span_of(self._mark))
            self._mark = None

    def _annotate(self, token: Token) -> None:
        index, problem = len(self.moves) - 1, ""
        known = self.annotations.get(index, _PLAIN)
        if index < 0:
            problem = f"{token} comes before any {self.noun}"
            self.draft.set_aside(token, self._place())
        elif token.type == "NOTE_REFERENCE":
            number = int(token[1:-1])
            if known.notes:
                problem = f"this {self.noun} already refers to a note"
            elif not 1 <= number <= MOST_NOTES:
                problem = f"notes are numbered from 1 to {MOST_NOTES}, not {number}"
            self.annotations[index] = replace(known, notes=_with(known.notes, number))
            self._after = f"={number}="
        else:
            glyph = int(token[1:]) if token.type == "GLYPH" else self.first_glyph + SUFFIXES.index(token)
            problem = self._against_glyph(glyph, known)
            self.annotations[index] = replace(known, glyphs=tuple(sorted(_with(known.glyphs, glyph))))
            self._after = f"${glyph}"
        if problem:
            self.draft.fault(note_rules.BAD_ANNOTATION, problem, span_of(token))

    def _against_glyph(self, glyph: int, known: Annotation) -> str:
        if glyph > 255:
            return f"glyphs run up to $255, not ${glyph}"
        if 1 <= glyph <= 14 and glyph not in self.own_glyphs:
            return f"${glyph} cannot be used for a {self.noun}"
        return f"this {self.noun} is already marked {known.suffix}" if 1 <= glyph <= 12 and known.suffix else ""


class _AuctionSection(_Section[Call]):
    name, noun = "Auction", "call"
    unreadable, spelling = auction.UNREADABLE_CALL, auction.CALL_SPELLING
    first_glyph, own_glyphs = 1, frozenset({1, 2, 3, 4, 5, 6, 13})

    dashes = 0
    _late_dash: Token | None = None

    def _take(self, token: Token) -> None:
        kind = token.type
        if kind == "NOT_YET":
            self._dash(token)
            return
        if self._late_dash and self._cut is None:
            self.draft.faults[:] = [fault for fault in self.draft.faults if fault.at != span_of(self._late_dash)]
            message = "- stands in the middle of the auction, where a call is needed"
            self._broken(self.unreadable, message, self._late_dash, len(self.moves))
        if kind == "CALLS":
            self._add(token, map(CALLS.__getitem__, token.upper().split()), run=True)
        elif kind == "SKIPPED":
            self._add(token, [None])
        elif kind == "LOOSE_CALL":
            call = Call.parse(token)
            self._loosely(token, call.text)
            self._add(token, [call])
        else:
            if kind == "LOOSE_ALL_PASS":
                self._loosely(token, "AP")
            self._add(token, [PASS] * closing_passes(self.moves[-400:]))

    def _dash(self, token: Token) -> None:
        if self.moves:
            self._late_dash = self._late_dash or token
        else:
            self.dashes += 1
        if self.moves or len(token) > 1:
            self._loosely(token, "padding")


class _PlaySection(_Section[Card]):
    name, noun = "Play", "card"
    unreadable, spelling = play.UNREADABLE_CARD, play.CARD_SPELLING
    first_glyph, own_glyphs = 7, frozenset({7, 8, 9, 10, 11, 12, 14})

    next_card: int | None = None

    def _take(self, token: Token) -> None:
        if token.type == "CARDS":
            self._add(token, map(_CARDS_OR_DASH.__getitem__, token.upper().split()), run=True)
            return
        if token.type == "LOOSE_NO_CARD" and self.end is EndMark.CLOSED:
            self._word(token)
            return
        text = token.upper().translate(SUIT_LETTERS).replace("10", "T")
        card = CARDS.get(text) or CARDS.get(text[::-1])
        self._loosely(token, card.text if card else "-")
        self._add(token, [card])
        if card is None and token.type == "LOOSE_CARD":
            # A small card of a known suit: PBN cannot say so, but a comment can.
            self.draft.comments.append(Comment(str(token), self._place()))

    def _end_mark(self, token: Token) -> None:
        if token == "+" and self.end is None:
            self.next_card = len(self.moves)
            self._add(token, [None])
        super()._end_mark(token)

    def _ends_before(self, index: int) -> bool:
        """Cards may follow a + in its own row, since the row is by seat. Dashes may follow anything."""
        row_end = index if self.next_card is None else max(index, self.next_card // 4 * 4 + 4)
        return self._cut is None and any(self.moves[row_end:])


def _with(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return numbers if number in numbers else (*numbers, number)
