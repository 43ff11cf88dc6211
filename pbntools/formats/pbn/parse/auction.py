"""Reads the calls of an auction (PBN 3.5). They are not judged here."""

from __future__ import annotations

from itertools import repeat

from lark import Token

from pbntools.engine.auction import closing_passes
from pbntools.engine.calls import CALLS, PASS, Call
from pbntools.engine.seats import SEATS
from pbntools.formats.pbn.parse.draft import ASIDES, Draft
from pbntools.formats.pbn.parse.section import SectionReader
from pbntools.formats.pbn.parse.spans import Run
from pbntools.formats.pbn.syntax import span_of, start_of
from pbntools.formats.pbn.values.readers import SEAT
from pbntools.records.findings import Kind, shorten
from pbntools.records.rules import auction
from pbntools.records.sections import EndMark, RecordedAuction
from pbntools.records.source import END, Place

_MOST_CALLS = 400
"""More than the longest legal auction has."""
_IN_OTHER_LANGUAGES = {"LOOSE_PASS": "Pass", "LOOSE_DOUBLE": "X", "LOOSE_REDOUBLE": "XX"}
_TURNS = frozenset(
    {"CALLS", "LOOSE_CALL", "LOOSE_OPPONENT", "ALL_PASS", "LOOSE_ALL_PASS", "LOOSE_BLANK", *_IN_OTHER_LANGUAGES}
)
_ROUND_THE_CALL = str.maketrans("", "", "()\\!")
"""What a loose call may hold besides itself, as in `(1\\S)`."""
_LONGEST_ROUND = 100
"""In characters: more than a line of four calls has."""


def read_auction(draft: Draft, run: Run | None, tokens: list[Token]) -> RecordedAuction:
    """A draft's auction. `run` is the calls that came in one token with the tag, and `tokens` all that follows."""
    seat = SEAT[draft.tags["Auction"]]
    calls = tuple(map(CALLS.__getitem__, run[1].upper().split())) if run else ()
    draft.spans.words["Auction"] = [(0, run)] if run else []
    if not tokens:
        # The usual auction is one token, with nothing to look at call by call.
        return RecordedAuction(seat.value if seat else None, calls)
    section = _AuctionReader(draft, calls)
    section.read(tokens)
    first = seat.value.after(section.dashes) if seat else None
    return RecordedAuction(first, section.readable_moves(), section.annotations, {}, section.end)


class _AuctionReader(SectionReader[Call]):
    name, noun = "Auction", "call"
    unreadable, spelling = auction.UNREADABLE_CALL, auction.CALL_SPELLING
    first_glyph, own_glyphs = 1, frozenset({1, 2, 3, 4, 5, 6, 13})

    dashes = 0
    _late_dash: Token | None = None
    _last_turn = -1
    """The offset of the last run of calls, or blank."""

    def read(self, tokens: list[Token]) -> None:
        """Take the auction's tokens, as far as a worksheet's first blank."""
        self._in_parentheses: dict[int, Token] = {}
        self._last_turn = max((start_of(token) for token in tokens if token.type in _TURNS), default=-1)
        blank = next((at for at, token in enumerate(tokens) if token.type == "LOOSE_BLANK"), None)
        if blank is None:
            blank = self._closing_question(tokens)
        super().read(tokens[:blank])
        if blank is not None:
            self._blank(tokens[blank], tokens[blank + 1 :])
        if self._in_parentheses and self._readable_count is None:
            self._check_parentheses()

    def _check_parentheses(self) -> None:
        """A book that sets one side's calls in parentheses often leaves out their passes, so each must be there."""
        marked = self._in_parentheses
        first = min(marked)
        last = max(index for index, call in enumerate(self.moves) if call is not PASS or index in marked)
        if marked.keys() != set(range(first % 2, last + 1, 2)):
            message = "the calls in parentheses are not every second one, so some passes may be left out"
            self._broken(self.unreadable, message, marked[first], 0)
        else:
            self._report_spelling(marked[first], str(self.moves[first]))

    def _closing_question(self, tokens: list[Token]) -> int | None:
        """The index of the first ? that stands apart, in the place of a call, with only more of them after it."""
        first = None
        for at, token in reversed(list(enumerate(tokens))):
            if token in ("?", "??") and self.draft.text[start_of(token) - 1].isspace():
                first = at
            elif token.type not in ASIDES:
                break
        return first

    def _blank(self, blank: Token, rest: list[Token]) -> None:
        """Nothing after a blank can be judged without the call that belongs there, so it is kept as a comment."""
        draft = self.draft
        if self.end or not closing_passes(self.moves[-_MOST_CALLS:]):
            # With the auction over, no call belongs here: a ? judges the last one, and a rule is idle text.
            if blank.type == "SUFFIX":
                self._annotate(blank)
            else:
                draft.stray(str(blank), start_of(blank), self._place())
            super().read(rest)
            return
        message = f"{shorten(blank)} is read as a blank for the next call"
        self.end, draft.has_blank = EndMark.CONTINUED, True
        draft.spans.known[Place(self.name, END)] = span_of(blank)
        words = [token for token in rest if token.type not in ASIDES]
        if any(token.type not in ("LOOSE_BLANK", "NOT_YET", "END_MARK", "SUFFIX") for token in words):
            message += ", and what follows it as a comment"
            draft.set_aside(draft.text[start_of(blank) : span_of(rest[-1])[1]], self._place())
        else:
            super().read([token for token in rest if token.type in ASIDES])
        # The standard allows a ? here, as a judgement on the last call.
        kind = Kind.SUSPECT if blank.type == "SUFFIX" else None
        draft.fault(auction.BLANK_CALL, message, span_of(blank), kind=kind)

    def _end_mark(self, token: Token) -> None:
        if token == "*" and self._is_alert(token):
            self._alert(token)
        else:
            super()._end_mark(token)

    def _is_alert(self, star: Token) -> bool:
        """Whether a * can be neither the standard's end mark nor, as some write it, a double."""
        calls_follow = start_of(star) < self._last_turn
        if self._is_joined_star(star):
            return calls_follow or bool(self.draft.alerts)
        if self.end or not calls_follow or not self.moves or self.moves[-1] is PASS:
            return False
        at, text = start_of(star), self.draft.text
        before = text[max(0, at - _LONGEST_ROUND) : at].rpartition("\n")[2].split()
        after = text[at : at + _LONGEST_ROUND].partition("\n")[0].split()
        is_whole_round = sum(word != "*" for word in before + after) == len(SEATS)
        return bool(before) and (is_whole_round or bool(self.draft.alerts))

    def _alert(self, token: Token) -> None:
        draft, index = self.draft, len(self.moves) - 1
        if index < 0:
            self._word(token)
        elif index < _MOST_CALLS and index not in draft.alerts:
            if not draft.alerts:
                draft.fault(auction.STARRED_ALERT, f"{shorten(token)} after a call is read as an alert", span_of(token))
            draft.alerts += (index,)

    def _take(self, token: Token) -> None:
        kind = token.type
        if kind == "LOOSE_ALERT":
            self._alert(token)
            return
        if kind == "NOT_YET":
            self._dash(token)
            return
        if self._late_dash and self._readable_count is None:
            # A dash after the last call only pads the line, but one that a call follows hides a call.
            self.draft.faults[:] = [fault for fault in self.draft.faults if fault.at != span_of(self._late_dash)]
            message = "- stands in the middle of the auction, where a call is needed"
            self._broken(self.unreadable, message, self._late_dash, len(self.moves))
        if kind == "CALLS":
            self._add(token, map(CALLS.__getitem__, token.upper().split()), run=True)
        elif kind == "SKIPPED":
            self._add(token, [None])
        elif kind == "LOOSE_OPPONENT":
            self._in_parentheses[len(self.moves)] = token
            self._add(token, [Call.parse(token.translate(_ROUND_THE_CALL))])
        elif kind == "LOOSE_CALL" or kind in _IN_OTHER_LANGUAGES:
            call = Call.parse(_IN_OTHER_LANGUAGES.get(kind) or token.translate(_ROUND_THE_CALL))
            self._report_spelling(token, call.text)
            self._add(token, [call])
        else:
            if kind == "LOOSE_ALL_PASS":
                self._report_spelling(token, "AP")
            self._add(token, repeat(PASS, closing_passes(self.moves[-_MOST_CALLS:])))

    def _dash(self, token: Token) -> None:
        if self.moves:
            self._late_dash = self._late_dash or token
        else:
            self.dashes += 1
        if self.moves or len(token) > 1 or self.dashes > 3:
            self._report_spelling(token, "padding")
