"""Makes a Game of one board's fields."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.engine.seats import Seat
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin import syntax
from pbntools.formats.lin.fields import MOVES, RUN_OF_MOVES, Field
from pbntools.formats.lin.hands import BoardHands
from pbntools.formats.lin.headings import is_only_a_label, label_in
from pbntools.formats.lin.match import CLOSED, OPEN, MatchHeader
from pbntools.formats.lin.moves import Moves
from pbntools.formats.lin.sections import BoardSections
from pbntools.formats.lin.spans import BoardSpans
from pbntools.records.findings import Fault, shorten
from pbntools.records.game import board_number
from pbntools.records.rules import other_formats as rules, tags as tag_rules
from pbntools.records.sections import Comment
from pbntools.records.source import GAME_START, Place, Span

_BOARD, _VULNERABLE = Place("Board"), Place("Vulnerable")
_PLAYERS = [Place(str(seat)) for seat in Seat]
_SAY_NOTHING = frozenset({"pg", "st", "rh", "sa", "bt", "ht"})
"""The commonest of the keys that only control the display."""


class BoardReader:
    """Reads one board. Give it the fields in order with `take`, and then call `finish`."""

    def __init__(self, hands_before: Sequence[str]) -> None:
        self.parts = Parts()
        self._moves = Moves(self.parts)
        self.spans = BoardSpans(self._moves.line)
        self.hands = BoardHands(self.parts, self.spans.fields, hands_before)
        self._start: dict[str, str] = {}
        self._heading = ""
        self._names: list[str] = []
        self._is_over = False
        """Whether a lesson has gone on to other hands, so that its moves are no longer this board's."""
        self._last_field: Field | None = None
        self._has_bad_syntax = False

    def take(self, field: Field, start: int) -> None:
        """Read the board's next field. `start` is where it stands in the board's text."""
        key = field.key
        if key == RUN_OF_MOVES:
            self._take_run(field, start)
        elif key in _SAY_NOTHING and field.closed:
            self._last_field = field
        else:
            start += field.offset
            self._take_one(field, (start, start + len(field.value.rstrip())))

    def _take_one(self, field: Field, span: Span) -> None:
        key, value = field.key, field.value
        if not field.closed and not self._survives_open(field, span):
            return
        if key == "md":
            self._take_deal(field, span)
        elif key == "qx":
            self._start = syntax.start_of_board(value)
            self.spans.fields[GAME_START] = self.spans.fields[_BOARD] = span
        elif key == "page heading":
            self._take_page_heading(value, span)
        elif key == "ah" and value.strip() and not self._heading:
            self._heading, self.spans.fields[_BOARD] = value.replace("\n", "").strip(), span
        elif key == "sv":
            self._take_vulnerable(value.replace("\n", "").strip(), span)
        elif key == "pn":
            self._take_names(value, span)
        elif key == "STRAY":
            self._take_stray(value, span)
        elif key == "REMARK":
            self.parts.comments.append(Comment(value[1:], GAME_START, "%"))
        elif not (self._is_over and key in (*MOVES, "an", "ub", "up")):
            self._moves.take(key, value, span)
        if key not in ("STRAY", "SPARE_BARS"):
            self._last_field = field

    def _take_run(self, run: Field, start: int) -> None:
        if self._is_over or self.parts.unreadable:
            for field in run.singly():
                self.take(field, start)
                start += len(field.text)
        else:
            self._moves.take_run(run.text, start)
            self._last_field = run

    def _survives_open(self, field: Field, span: Span) -> bool:
        """Whether the value of a field with no closing bar can be trusted."""
        value = field.value.strip()
        message = f"{field.key}|{shorten(value)[1:-1]} has no closing bar"
        # A claim of 1 may be the start of 10 to 13, and a suit alone the start of a card.
        if (field.key, value) == ("mc", "1") or (field.key == "pc" and len(value) == 1):
            fault = Fault(tag_rules.UNREADABLE_VALUE, f"{message}, and may be cut short", span)
            self.parts.refuse(fault, "Result" if field.key == "mc" else "Play")
            return False
        if value:
            self._bad_syntax(message, span)
        return True

    def _take_deal(self, field: Field, span: Span) -> None:
        if self.hands.are_changed_by(field.value):
            self._is_over = self._is_over or self._moves.has_shown_a_line
            kept = "those that were played" if self._is_over else "the new ones"
            self.parts.faults.append(Fault(rules.LIN_LESSON, f"the lesson changes the hands; {kept} are kept", span))
        if self._is_over:
            return
        self.hands.take(field.value, span)
        if not field.closed and self.hands.deal and not self.hands.deal.is_complete:
            self.parts.refuse(Fault(tag_rules.UNREADABLE_VALUE, "the deal is cut short", span), "Deal")

    def _take_page_heading(self, value: str, span: Span) -> None:
        heading = value.replace("\n", "").strip()
        if not is_only_a_label(heading):
            self._moves.remark(heading)
        elif self.hands.deal and not self._heading:
            self._heading, self.spans.fields[_BOARD] = heading, span

    def _take_vulnerable(self, value: str, span: Span) -> None:
        self.spans.fields[_VULNERABLE] = span
        if vulnerable := syntax.VULNERABILITY[value]:
            self.parts.tags["Vulnerable"] = vulnerable.value
        elif value:
            message = f"the vulnerability is {shorten(value)}, which is not o, n, e or b"
            self.parts.refuse(Fault(tag_rules.UNREADABLE_VALUE, message, span), "Vulnerable")
            self.parts.tags["Vulnerable"] = "?"

    def _take_names(self, value: str, span: Span) -> None:
        # Names after the calls have begun are those of a board that was cut off.
        if not (self._names and self._moves.line.calls):
            self._names.append(value)
            self.spans.fields.update(dict.fromkeys(_PLAYERS, span))

    def _take_stray(self, text: str, span: Span) -> None:
        self._moves.remark(text)
        self._last_field = self._last_field and self._last_field.singly()[-1]
        # Chat may hold a bar.
        in_chat = self._last_field and self._last_field.key in ("nt", "at")
        if not in_chat and not self._has_bad_syntax:
            self._bad_syntax(f"{shorten(text)} is not part of any field", span)

    def _bad_syntax(self, message: str, span: Span) -> None:
        self._has_bad_syntax = True
        self.parts.faults.append(Fault(rules.LIN_SYNTAX, message, span))

    def finish(self, match: MatchHeader, *, has_content: bool) -> bool:
        """Fill in `parts`. False if there is no game here: only a header, or a board that was never started."""
        tags = self.parts.tags
        room = OPEN
        if self._start.get("ROOM", "").lower() == "c":
            room, match.has_rooms = CLOSED, True
        for names in self._names:
            match.seat_players(names, room)
        label = label_in(self._heading) or label_in(self._start.get("LABEL", "").lstrip(", "))
        slot = match.slot(board_number(self._start.get("NUMBER")), board_number(label))
        listed = match.result(slot, room) if has_content or self._start else ""
        if not (has_content or listed):
            return False
        self._moves.settle()
        self.spans.line = self._moves.line
        tags |= match.tags_for(room)
        if label := label or match.label(slot) or self._start.get("NUMBER"):
            tags["Board"] = label
        if self._heading and not is_only_a_label(self._heading):
            tags["Description"] = self._heading
        if match.has_rooms and "ROOM" in self._start:
            tags["Room"] = "Closed" if room == CLOSED else "Open"
        BoardSections(self.parts, self._moves, self.hands, self.spans).finish(listed)
        return True
