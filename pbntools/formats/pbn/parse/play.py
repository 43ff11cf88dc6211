"""Reads the cards of a play (PBN 3.6). They are not judged here."""

from __future__ import annotations

from lark import Token

from pbntools.engine.cards import CARDS, Card, card_either_way
from pbntools.formats.pbn.parse.draft import Draft
from pbntools.formats.pbn.parse.section import SectionReader
from pbntools.formats.pbn.parse.spans import Run
from pbntools.formats.pbn.syntax import start_of
from pbntools.formats.pbn.values.readers import SEAT
from pbntools.records.rules import play
from pbntools.records.sections import (
    Comment,
    EndMark,
    RecordedPlay,
)
from pbntools.records.source import END, Place

_CARDS_OR_DASH: dict[str, Card | None] = {**CARDS, "-": None}
_CLOSED = EndMark.CLOSED
_PLAY_END = Place("Play", END)


def read_play(draft: Draft, run: Run | None, tokens: list[Token]) -> RecordedPlay:
    """A draft's play. `run` is the cards, and any *, in the tag's own token, and `tokens` all that follows."""
    seat = SEAT[draft.tags["Play"]]
    words, star, _ = run[1].upper().partition("*") if run else ("", "", "")
    cards = tuple(map(_CARDS_OR_DASH.__getitem__, words.split()))
    end = _CLOSED if star else None
    draft.spans.words["Play"] = [(0, (run[0], words))] if run else []
    if run and star:
        draft.spans.known[_PLAY_END] = (run[0] + len(words), run[0] + len(words) + 1)
    if not tokens:
        # The usual play is one token, with nothing to look at card by card.
        return RecordedPlay(seat.value if seat else None, cards, end=end)
    section = _PlayReader(draft, cards)
    section.end = end
    section.read(tokens)
    cards = section.readable_moves()
    return RecordedPlay(seat.value if seat else None, cards, section.annotations, {}, section.end, section.next_card)


class _PlayReader(SectionReader[Card]):
    name, noun = "Play", "card"
    unreadable, spelling = play.UNREADABLE_CARD, play.CARD_SPELLING
    first_glyph, own_glyphs = 7, frozenset({7, 8, 9, 10, 11, 12, 14})

    next_card: int | None = None
    _last_cards = -1
    """The offset of the last run that has a card."""

    def read(self, tokens: list[Token]) -> None:
        """Take the play's tokens."""
        runs = (token for token in tokens if token.type in ("CARDS", "LOOSE_CARD") and token.strip("- \n"))
        self._last_cards = max(map(start_of, runs), default=-1)
        super().read(tokens)

    def _take(self, token: Token) -> None:
        if token.type == "CARDS":
            self._add(token, map(_CARDS_OR_DASH.__getitem__, token.upper().split()), run=True)
            return
        if token.type == "LOOSE_NO_CARD" and self.end is EndMark.CLOSED:
            self._word(token)
            return
        card = card_either_way(token)
        self._report_spelling(token, card.text if card else "-")
        self._add(token, [card])
        if card is None and token.type == "LOOSE_CARD":
            # A small card of a known suit: PBN cannot say so, but a comment can.
            self.draft.comments.append(Comment(str(token), self._place()))

    def _end_mark(self, token: Token) -> None:
        if self._is_joined_star(token) and start_of(token) < self._last_cards:
            # Books star the lead, or the card that wins a trick.
            self._report_spelling(token, "a comment")
            self.draft.comments.append(Comment("*", self._place()))
            return
        if token == "+" and self.end is None:
            self.next_card = len(self.moves)
            self._add(token, [None])
        super()._end_mark(token)

    def _ends_before(self, index: int) -> bool:
        """Cards may follow a + in its own row, since the row is by seat. Dashes may follow anything."""
        row_end = index
        if self.next_card is not None:
            row_end = max(index, self.next_card // 4 * 4 + 4)
        return self._readable_count is None and any(self.moves[row_end:])
