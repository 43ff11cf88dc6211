"""Makes a board's auction, play and result. LIN states no contract or declarer, so they are derived here."""

from __future__ import annotations

from pbntools.engine.boards import board_dealer
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.deal import HIDDEN_DEAL
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin import syntax
from pbntools.formats.lin.calls import contract_reached, recorded_auction
from pbntools.formats.lin.cards import SeatedPlay, seat_cards, seat_held_cards
from pbntools.formats.lin.commentary import comments_from
from pbntools.formats.lin.hands import BoardHands
from pbntools.formats.lin.moves import Moves
from pbntools.formats.lin.spans import BoardSpans
from pbntools.formats.lin.syntax import Ending, Listed
from pbntools.formats.lin.tricks import BoardTricks
from pbntools.records.findings import Fault, shorten
from pbntools.records.game import board_number
from pbntools.records.rules import other_formats as rules, play as play_rules
from pbntools.records.sections import EndMark, RecordedPlay
from pbntools.records.source import GAME_START, Place

_DEAL = Place("Deal")


class BoardSections:
    """Adds to a board's parts all that follows from its moves, once every field is read."""

    def __init__(self, parts: Parts, moves: Moves, hands: BoardHands, spans: BoardSpans) -> None:
        self._parts, self._moves, self._hands, self._spans = parts, moves, hands, spans

    def finish(self, written: str) -> None:
        """Fill in the parts. `written` is the board's entry in the list of results, if it has one."""
        listed = self._read_listed(written)
        parts, moves = self._parts, self._moves
        reached = self._finish_auction(listed) or listed
        start = None if reached else self._finish_ending()
        if reached and reached.declarer and isinstance(reached.contract, Contract):
            start = Ending(reached.declarer.lho, reached.contract.strain)
        seated = self._finish_play(start) if moves.line.cards else None
        if listed and reached and reached.declarer and listed[:2] == (reached.contract, reached.declarer.partner):
            # Either partner scores the same, so the result is not in doubt.
            message = f"the list of results gives {written}, but the auction makes {reached.declarer} declarer"
            parts.faults.append(Fault(rules.LIN_RESULT, message, Place("Declarer")))
            listed = listed._replace(declarer=reached.declarer)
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
        if moves.remarks:
            parts.comments += comments_from(
                moves.remarks, _DEAL if self._hands.deal else GAME_START, parts.auction, seated
            )

    def _read_listed(self, text: str) -> Listed | None:
        listed = syntax.LISTED[text] if text else self._moves.contract
        if text and listed is None:
            message = f"the list of results gives {shorten(text)}, which is not a result such as 4SN+1"
            self._parts.faults.append(Fault(rules.LIN_RESULT, message))
        return listed

    def _finish_auction(self, listed: Listed | None) -> Listed | None:
        parts, moves = self._parts, self._moves
        if not moves.line.calls:
            return None
        number = board_number(parts.tags.get("Board"))
        dealer = self._hands.dealer or (board_dealer(number) if number else None)
        calls = moves.line.calls
        parts.auction = recorded_auction(calls, moves.line.disclosures, dealer, parts.comments)
        if dealer is None and "Deal" not in parts.unreadable:
            parts.refuse(Fault(rules.NO_DEALER, "there are calls, but no dealer", Place("Auction")), "Auction")
        if dealer is None or "Auction" in parts.unreadable:
            return None
        reached = contract_reached(calls, dealer)
        if not reached and not listed and (moves.line.cards or moves.line.claim):
            # The play shows that the auction ended, though its last passes were not recorded.
            return contract_reached(calls, dealer, closing=True)
        return reached

    def _finish_ending(self) -> Ending | None:
        ending, deal = self._moves.ending, self._hands.deal
        if ending:
            self._parts.play = RecordedPlay(ending.leader, end=EndMark.CLOSED)
            if deal is None or deal.is_ending:  # PBN has no trumps without a contract for a whole deal
                self._parts.tags["Contract"] = ending.strain.letter
        return ending

    def _finish_play(self, start: Ending | None) -> SeatedPlay:
        line, deal = self._moves.line, self._parts.sound_deal
        seated = seat_held_cards(line.cards, deal, start) if deal and start and not self._moves.has_suits else None
        if seated is None:
            seated = seat_cards(line.cards, self._hands.deal or HIDDEN_DEAL, start)
            for turn, span in enumerate(line.card_spans.each):
                if seated.record.cards[seated.index_of(turn)] is None and "Play" not in self._parts.unreadable:
                    message = "only a suit is given, and the player is not known to hold a card of it"
                    self._parts.refuse(Fault(play_rules.UNREADABLE_CARD, message, span), "Play")
        self._parts.play, self._spans.seated = seated.record, seated
        return seated

    def _finish_result(self, listed: Listed | None, written: str, seated: SeatedPlay | None) -> None:
        shown = BoardTricks(self._moves.line, seated.possible if seated else None, self._parts.faults)
        self._spans.cards_give_result = shown.by_the_cards
        if shown.span:
            self._spans.fields[Place("Result")] = shown.span
        tricks = shown.settled_with(listed.tricks if listed else None, written)
        if tricks is not None:
            self._parts.tags["Result"] = str(tricks)
