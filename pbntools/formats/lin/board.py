"""Makes a Game of one board's fields. LIN states no contract or declarer, so they are derived here."""

from __future__ import annotations

import re

from pbntools.engine.boards import board_dealer
from pbntools.engine.contract import PASSED_OUT
from pbntools.engine.deal import HIDDEN_DEAL, Deal
from pbntools.engine.seats import Seat
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin import syntax
from pbntools.formats.lin.calls import contract_reached, recorded_auction
from pbntools.formats.lin.cards import SeatedPlay, seat_cards
from pbntools.formats.lin.fields import Field
from pbntools.formats.lin.hands import read_hands
from pbntools.formats.lin.match import CLOSED, OPEN, MatchHeader
from pbntools.formats.lin.moves import Moves
from pbntools.formats.lin.syntax import Listed
from pbntools.formats.lin.tricks import BoardTricks
from pbntools.records.findings import Fault, shorten
from pbntools.records.game import board_number
from pbntools.records.rules import other_formats as rules, play as play_rules, tags as tag_rules
from pbntools.records.sections import Comment
from pbntools.records.source import END, GAME_START, Place, Span

_ONLY_A_LABEL = re.compile(r"(?i)(?:Board|Bd\.?|Deal|Hand)? *#? *(\?|\w{0,9}[0-9][\w./-]{0,20})|Board ([\w-]{1,20})")
_NUMBERS = (
    re.compile(r"(?i)\b(?:Board|Bd)\W{0,3}([0-9]{1,9})\b"),
    re.compile(r"(?i)\b(?:Deal|Hand)\W{0,3}([0-9]{1,9})\b"),
    re.compile(r"^(?:(?!\b[0-9]+\b).)*+([0-9]{1,9})(?!.*\b[0-9]+\b)\b"),
)
"""A board's number in a longer heading: after a word that says so, or else the only number there."""


class BoardReader:
    """Reads one board. Give it the fields in order with `take`, and then call `finish`."""

    def __init__(self, match: MatchHeader) -> None:
        self.parts = Parts()
        self.spans: dict[Place, Span] = {}
        self._match = match
        self._moves = Moves(self.parts)
        self._start: dict[str, str] = {}
        self._heading = ""
        self._names: list[str] = []
        self._dealer: Seat | None = None
        self._deal: Deal | None = None
        self._last_key = ""

    def take(self, field: Field, start: int) -> None:
        """Read the board's next field. `start` is where it stands in the board's text."""
        key, value = field.key, field.value
        span = (start + field.offset, start + field.offset + len(value.rstrip()))
        if not field.closed and not self._survives_open(field, span):
            return
        if key == "md":
            self._dealer, self._deal = read_hands(value, span, self.parts, self.spans)
            if not field.closed and self._deal and not self._deal.is_complete:
                self.parts.refuse(Fault(tag_rules.UNREADABLE_VALUE, "the deal is cut short", span), "Deal")
        elif key == "qx":
            self._start = syntax.START_OF_BOARD[value.replace("\n", "")]
            self.spans[GAME_START] = self.spans[Place("Board")] = span
        elif key == "ah" and value.strip() and not self._heading:
            self._heading, self.spans[Place("Board")] = value.replace("\n", "").strip(), span
        elif key == "sv":
            self._take_vulnerable(value.replace("\n", "").strip(), span)
        elif key == "pn":
            self._take_names(value, span)
        elif key == "STRAY":
            self._take_stray(value, span)
        elif key == "REMARK":
            self.parts.comments.append(Comment(value[1:], GAME_START, "%"))
        else:
            self._moves.take(key, value, span)
        if key not in ("STRAY", "SPARE_BARS"):
            self._last_key = key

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
            self.parts.faults.append(Fault(rules.LIN_SYNTAX, message, span))
        return True

    def _take_vulnerable(self, value: str, span: Span) -> None:
        self.spans[Place("Vulnerable")] = span
        if vulnerable := syntax.VULNERABILITY[value]:
            self.parts.tags["Vulnerable"] = vulnerable.value
        elif value:
            message = f"the vulnerability is {shorten(value)}, which is not o, n, e or b"
            self.parts.refuse(Fault(tag_rules.UNREADABLE_VALUE, message, span), "Vulnerable")
            self.parts.tags["Vulnerable"] = "?"

    def _take_names(self, value: str, span: Span) -> None:
        # Names after the calls have begun are those of a board that was cut off.
        if not (self._names and self._moves.calls):
            self._names.append(value)
            self.spans.update((Place(str(seat)), span) for seat in Seat)

    def _take_stray(self, text: str, span: Span) -> None:
        self._moves.remark(text)
        # Chat may hold a bar.
        if self._last_key not in ("nt", "at") and not any(f.rule is rules.LIN_SYNTAX for f in self.parts.faults):
            self.parts.faults.append(Fault(rules.LIN_SYNTAX, f"{shorten(text)} is not part of any field", span))

    def finish(self, *, has_content: bool) -> bool:
        """Fill in `parts`. False if there is no game here: only a header, or a board that was never started."""
        match, tags = self._match, self.parts.tags
        room = OPEN
        if self._start.get("ROOM", "").lower() == "c":
            room, match.has_rooms = CLOSED, True
        for names in self._names:
            match.seat_players(names, room)
        label = _label_in(self._heading) or _label_in(self._start.get("LABEL", "").lstrip(", "))
        slot = match.slot(board_number(self._start.get("NUMBER")), board_number(label))
        listed = match.result(slot, room) if has_content or self._start else ""
        if not (has_content or listed or (self._start and self._moves.remarks)):
            return False
        tags.update(match.tags | match.players(room))
        if label := label or match.label(slot) or self._start.get("NUMBER"):
            tags["Board"] = label
        if self._heading and not _ONLY_A_LABEL.fullmatch(self._heading):
            tags["Description"] = self._heading
        if match.has_rooms and "ROOM" in self._start:
            tags["Room"] = "Closed" if room == CLOSED else "Open"
        self._finish_moves(self._read_listed(listed), listed)
        return True

    def _read_listed(self, text: str) -> Listed | None:
        listed = syntax.LISTED[text] if text else self._moves.contract
        if text and listed is None:
            message = f"the list of results gives {shorten(text)}, which is not a result such as 4SN+1"
            self.parts.faults.append(Fault(rules.LIN_RESULT, message))
        return listed

    def _finish_moves(self, listed: Listed | None, written: str) -> None:
        parts, moves = self.parts, self._moves
        reached = self._finish_auction(listed) or listed
        seated = self._finish_play(reached) if moves.cards else None
        stated = listed or reached
        if listed and reached and (listed.contract, listed.declarer) != (reached.contract, reached.declarer):
            # The checks will speak of a Contract or Declarer tag, so say where that came from.
            message = f"the list of results gives {written}, which is not where this auction ends"
            parts.faults.append(Fault(rules.LIN_RESULT, message, Place("Contract")))
        if stated:
            parts.tags["Contract"] = str(stated.contract)
            parts.tags["Declarer"] = stated.declarer.letter if stated.declarer else ""
        if stated and stated.contract is PASSED_OUT:
            parts.tags["Result"] = ""
        else:
            self._finish_result(listed, written, seated)
        parts.comments += (self._comment(*remark, seated) for remark in moves.remarks)

    def _finish_auction(self, listed: Listed | None) -> Listed | None:
        parts, moves = self.parts, self._moves
        if not moves.calls:
            return None
        number = board_number(parts.tags.get("Board"))
        dealer = self._dealer or (board_dealer(number) if number else None)
        parts.auction = recorded_auction(moves.calls, dealer, parts.comments)
        self.spans.update((Place("Auction", index), made.span) for index, made in enumerate(moves.calls))
        self.spans[Place("Auction")] = moves.calls[0].span
        self.spans.setdefault(GAME_START, moves.calls[0].span)
        last = next((made for made in reversed(moves.calls) if made.call.text != "Pass"), moves.calls[-1])
        self.spans[Place("Contract")] = self.spans[Place("Declarer")] = last.span
        if dealer is None and "Deal" not in parts.unreadable:
            parts.refuse(Fault(rules.NO_DEALER, "there are calls, but no dealer", Place("Auction")), "Auction")
        if dealer is None or "Auction" in parts.unreadable:
            return None
        calls = [made.call for made in moves.calls]
        reached = contract_reached(calls, dealer)
        if not reached and not listed and (moves.cards or moves.claim):
            # The play shows that the auction ended, though its last passes were not recorded.
            return contract_reached(calls, dealer, closing=True)
        return reached

    def _finish_play(self, reached: Listed | None) -> SeatedPlay:
        moves = self._moves
        seated = seat_cards(moves.cards, self._deal or HIDDEN_DEAL, reached)
        self.parts.play = seated.record
        self.spans[Place("Play")] = moves.card_spans[0]
        for index, span in zip(seated.indexes, moves.card_spans, strict=True):
            self.spans[Place("Play", index)] = span
            if seated.record.cards[index] is None and "Play" not in self.parts.unreadable:
                message = "only a suit is given, and the player is not known to hold a card of it"
                self.parts.refuse(Fault(play_rules.UNREADABLE_CARD, message, span), "Play")
        return seated

    def _finish_result(self, listed: Listed | None, written: str, seated: SeatedPlay | None) -> None:
        shown = BoardTricks(self._moves, seated.possible if seated else None, self.parts.faults)
        if shown.span:
            self.spans[Place("Result")] = shown.span
        tricks = shown.settled_with(listed.tricks if listed else None, written)
        if tricks is not None:
            self.parts.tags["Result"] = str(tricks)

    def _comment(self, text: str, calls: int, cards: int, claimed: bool, seated: SeatedPlay | None) -> Comment:
        auction = self.parts.auction
        if seated and cards:
            index = seated.indexes[:cards][-1]
            return Comment(text, Place("Play", END if claimed and seated.record.end else index))
        if auction and calls:
            index = min(calls, len(auction.calls)) - 1
            note = f"={auction.annotations[index].notes[0]}=" if index in auction.annotations else ""
            return Comment(text, Place("Auction", index), after=note)
        return Comment(text, Place("Deal") if self._deal else GAME_START)


def _label_in(heading: str) -> str | None:
    if whole := _ONLY_A_LABEL.fullmatch(heading):
        return whole[1] or whole[2]
    return next((found[1] for pattern in _NUMBERS if (found := pattern.search(heading))), None)
