"""All that one seat has seen. A SeatView holds plain values, and nothing that leads to the Deal or the Play."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call, Strain
from pbntools.engine.cards import WHOLE_PACK, Card, Suit
from pbntools.engine.contract import Contract, FinalContract
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.play import Play, Trick
from pbntools.engine.seats import Seat, Side, Vulnerability


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView:
    """One moment of a game, as one player knows it. Make one with `SeatView.of`.

    Two games that differ only in where the unseen cards lie give equal views. What is not known is None.
    """

    seat: Seat
    dealt: Hand
    """This seat's hand as it was dealt."""
    hand: Hand
    """The cards that this seat still holds."""
    unseen: Hand
    """The cards that may be in the hands that this seat cannot see."""
    dealer: Seat | None
    vulnerable: Vulnerability | None
    calls: tuple[tuple[Seat, Call], ...]
    """Each call with the seat that made it; none where a record gives a contract alone."""
    legal_calls: tuple[Call, ...]
    """The calls that this seat may make now; none unless it is to call."""
    contract: FinalContract | None
    """None during the auction, and in an end position that has only a strain."""
    declarer: Seat | None
    strain: Strain | None
    turn: Seat | None
    """Who is to call, or whose hand is to play. None once the game is over."""
    tricks: tuple[Trick, ...] = ()
    """Every trick so far, the last of them perhaps unfinished."""
    dummy_dealt: Hand | None = None
    """Dummy's hand as it was dealt, once it is faced."""
    dummy_hand: Hand | None = None
    """The cards that dummy still holds, once they are faced."""

    @classmethod
    def of(
        cls,
        seat: Seat,
        deal: Deal,
        *,
        auction: Auction | None = None,
        play: Play | None = None,
        dealer: Seat | None = None,
        vulnerable: Vulnerability | None = None,
        contract: FinalContract | None = None,
        declarer: Seat | None = None,
    ) -> SeatView:
        """What a seat has seen of a deal, after these calls and cards. Raises ValueError if its own hand is hidden.

        The dealer, the contract and the declarer come from the auction unless they are given.
        """
        deal = deal.completed()
        dealt = deal[seat]
        if dealt is None:
            raise ValueError(f"{seat}'s hand is not known, so there is no view from that seat")
        if auction is not None:
            dealer = dealer or auction.dealer
            contract = contract or auction.contract
            declarer = declarer or auction.declarer
        turn, strain = None, None
        legal_calls: list[Call] = []
        if isinstance(contract, Contract):
            strain = contract.strain
            if declarer is not None:
                turn = declarer.lho
        elif contract is None and play is None:
            if auction is None and dealer is not None:
                auction = Auction(dealer)
            if auction is not None:
                turn = auction.turn
                if turn is seat:
                    legal_calls = auction.legal_calls()
        view = cls(
            seat=seat,
            dealt=dealt,
            hand=dealt,
            unseen=Hand(_cards_in_play(deal) & ~dealt.bits),
            dealer=dealer,
            vulnerable=vulnerable,
            calls=tuple(auction.calls) if auction else (),
            legal_calls=tuple(legal_calls),
            contract=contract,
            declarer=declarer,
            strain=strain,
            turn=turn,
        )
        return view if play is None else _after_play(view, deal, play)

    @property
    def dummy(self) -> Seat | None:
        """Declarer's partner, whether or not that hand is faced yet."""
        return self.declarer.partner if self.declarer else None

    @property
    def cards_played(self) -> tuple[Card, ...]:
        """Every card so far, in the order played."""
        return tuple(card for trick in self.tricks for card in trick.cards)

    @property
    def current_trick(self) -> Trick | None:
        """The trick in progress; None between tricks."""
        if self.tricks and self.tricks[-1].winner is None:
            return self.tricks[-1]
        return None

    @property
    def suit_led(self) -> Suit | None:
        """The suit of the trick in progress; None between tricks."""
        trick = self.current_trick
        return trick.cards[0].suit if trick else None

    @property
    def hand_to_play(self) -> Hand | None:
        """The hand from which this player is to choose a card now. Declarer chooses dummy's cards (Law 41D)."""
        if self.strain is None or self.turn is None:
            return None
        if self.turn is self.dummy:
            return self.dummy_hand if self.seat is self.declarer else None
        return self.hand if self.turn is self.seat else None

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that this player may choose now, in the pack's order; none if the choice is another's."""
        hand, led = self.hand_to_play, self.suit_led
        if hand is None:
            return ()
        if led is not None and hand.holding(led):
            return hand.cards(led)
        return tuple(hand)

    def shown_out(self, seat: Seat) -> frozenset[Suit]:
        """The suits that a seat has failed to follow."""
        return frozenset(
            trick.cards[0].suit
            for trick in self.tricks
            for player, card in trick.plays()
            if player is seat and card.suit is not trick.cards[0].suit
        )

    def played_by(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that a seat has played, in order."""
        return tuple(card for trick in self.tricks for player, card in trick.plays() if player is seat)

    def tricks_won(self, side: Side) -> int:
        """How many of the tricks so far a side has won."""
        return sum(trick.winner in side.seats for trick in self.tricks)


def _cards_in_play(deal: Deal) -> int:
    """The pack; or, in an end position whose cards are all named, just those: the rest were seen as they fell."""
    hands = [hand for _, hand in deal.known() if not any(hand.spots)]
    if deal.is_ending and len(hands) == len(deal.hands):
        return WHOLE_PACK ^ deal.missing().bits
    return WHOLE_PACK


def _after_play(view: SeatView, deal: Deal, play: Play) -> SeatView:
    """The view with the cards played, and with dummy from the opening lead on (Law 41D)."""
    view = replace(view, strain=play.strain, tricks=tuple(play.tricks), turn=None if play.ended else play.turn)
    seen = Hand.of(play.cards).bits
    # In an end position, the opening lead was made long ago.
    if view.dummy and (play.cards or deal.is_ending) and (dummy := deal[view.dummy]) is not None:
        view = replace(view, dummy_dealt=dummy, dummy_hand=dummy.without(view.played_by(view.dummy)))
        seen |= dummy.bits
    return replace(view, hand=view.dealt.without(view.played_by(view.seat)), unseen=Hand(view.unseen.bits & ~seen))


def chooser(seat: Seat, declarer: Seat | None) -> Seat:
    """Who chooses the cards of a hand: declarer plays dummy's."""
    if declarer and seat is declarer.partner:
        return declarer
    return seat
