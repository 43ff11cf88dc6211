import dataclasses
import random

import pytest

from pbntools import (
    PASSED_OUT,
    Auction,
    Call,
    Card,
    Deal,
    Hand,
    Play,
    Seat,
    Side,
    Strain,
    Suit,
    Vulnerability,
    parse_contract,
    parse_deal,
)
from pbntools.engine.cards import PACK
from pbntools.engine.seat_view import SeatView

DEAL = parse_deal("N:AQ52.K83.Q74.J62 T4.QT95.KJ92.T85 KJ963.A72.A5.KQ4 87.J64.T863.A973")
N, E, S, W = Seat


def cards(text):
    return tuple(map(Card.parse, text.split()))


def auction(text):
    return Auction(N, map(Call.parse, text.split()))


def view(seat, played=""):
    play = Play(DEAL, Strain.SPADES, W, cards(played))
    return SeatView.of(seat, DEAL, auction=auction("P P 1S P 4S P P P"), play=play, vulnerable=Vulnerability.NS)


def test_during_the_auction_a_seat_sees_its_hand_and_the_calls():
    seen = SeatView.of(E, DEAL, auction=auction("7S"))
    assert (seen.dealer, seen.turn, seen.calls) == (N, E, ((N, Call.parse("7S")),))
    assert (seen.contract, seen.dummy_hand, seen.legal_cards) == (None, None, ())
    assert (str(seen.hand), len(seen.unseen)) == ("T4.QT95.KJ92.T85", 39)
    assert set(map(str, seen.legal_calls)) == {"Pass", "X", "7NT"}
    assert SeatView.of(S, DEAL, auction=auction("7S")).legal_calls == ()
    assert len(SeatView.of(N, DEAL, dealer=N).legal_calls) == 36


def test_nobody_is_on_turn_once_the_board_is_passed_out():
    seen = SeatView.of(N, DEAL, auction=auction("P P P P"))
    assert (seen.contract, seen.turn, seen.legal_calls) == (PASSED_OUT, None, ())


@pytest.mark.parametrize("seat", [E, S, W])
def test_dummy_is_faced_by_the_opening_lead(seat):
    before, after = view(seat), view(seat, "D3")
    assert (before.dummy, before.dummy_dealt, before.dummy_hand, len(before.unseen)) == (N, None, None, 39)
    assert after.dummy_dealt == after.dummy_hand == DEAL[N]
    assert len(after.unseen) == (26 if seat is W else 25)


def test_declarer_chooses_for_dummy():
    assert [view(seat, "D3").legal_cards for seat in Seat] == [(), (), cards("DQ D7 D4"), ()]
    assert view(N, "D3").unseen == Hand.of({*PACK} - {*DEAL[N], *cards("D3")})


def test_the_cards_played_and_the_suits_shown_out_of():
    seen = view(E, "D3 D4 DJ DA D5 D6 DQ DK D9 S3")
    assert (str(seen.dealt), str(seen.hand)) == ("T4.QT95.KJ92.T85", "T4.QT95.2.T85")
    assert str(seen.dummy_hand) == "AQ52.K83.7.J62"
    assert (seen.turn, seen.suit_led, seen.current_trick.cards) == (W, Suit.DIAMONDS, cards("D9 S3"))
    assert [seen.shown_out(seat) for seat in Seat] == [set(), set(), {Suit.DIAMONDS}, set()]
    assert (seen.tricks_won(Side.NS), seen.tricks_won(Side.EW), seen.played_by(S)) == (1, 1, cards("DA D5 S3"))


def test_a_contract_needs_no_auction():
    seen = SeatView.of(W, DEAL, contract=parse_contract("4S"), declarer=S)
    assert (seen.calls, seen.strain, seen.turn, seen.legal_cards) == ((), Strain.SPADES, W, tuple(DEAL[W]))


def test_an_ending_has_dummy_faced_and_only_its_own_cards_unseen():
    ending = parse_deal("N:AQ... .32.. 2..2. K3...")
    play = Play(ending, Strain.HEARTS, S)
    seen = SeatView.of(S, ending, play=play, declarer=S)
    assert (seen.contract, seen.strain) == (None, Strain.HEARTS)
    assert (str(seen.dummy_hand), str(seen.unseen)) == ("AQ...", "K3.32..")
    play.extend(cards("S2 S3 SQ H2 H3 D2 SK SA"))
    assert SeatView.of(S, ending, play=play, declarer=S).turn is None


def test_small_cards_written_as_x_do_not_tell_where_the_others_are():
    ending = parse_deal("N:AQ... .32.. x..2. K3...")
    seen = SeatView.of(S, ending, play=Play(ending, Strain.NOTRUMP, W, cards("S3 SQ H2")), declarer=S)
    assert (seen.legal_cards, len(seen.unseen)) == ((), 52 - 5)


def test_a_hidden_hand_has_no_view():
    with pytest.raises(ValueError, match="East's hand is not known"):
        SeatView.of(E, Deal((DEAL[N], None, DEAL[S], None)))


def test_a_view_cannot_change_and_leads_only_to_plain_values():
    play = Play(DEAL, Strain.SPADES, W, cards("D3 D4 DJ DA D5"))
    seen = SeatView.of(E, DEAL, auction=auction("P P 1S P 4S P P P"), play=play)
    play.play(Card.parse("D6"))
    assert seen.cards_played == cards("D3 D4 DJ DA D5")
    with pytest.raises(dataclasses.FrozenInstanceError):
        seen.turn = E
    parts = [getattr(seen, field.name) for field in dataclasses.fields(seen)]
    plain = (Seat, Hand, Card, Call, Strain, type(seen.contract), type(None))
    for part in parts:
        if isinstance(part, tuple):
            parts.extend(part)
        else:
            assert isinstance(part, plain)


@pytest.mark.parametrize("size", [13, 5])
def test_moving_the_hidden_cards_leaves_the_view_equal(size):
    chance, moved = random.Random(size), 0
    for _ in range(60):
        pack = chance.sample(PACK, 4 * size)
        deal = Deal(tuple(Hand.of(pack[at::4]) for at in range(4)))
        seat, declarer, strain = chance.choice(list(Seat)), chance.choice(list(Seat)), chance.choice(list(Strain))
        play = Play(deal, strain, declarer.lho)
        for _ in range(chance.randrange(3 * size)):
            play.play(chance.choice(play.legal_cards()))
        faced = [declarer.partner] if play.cards or size < 13 else []
        one, other = chance.sample([each for each in Seat if each not in (seat, *faced)], 2)
        seen = SeatView.of(seat, deal, play=play, declarer=declarer)
        if seen.legal_cards:
            assert list(seen.legal_cards) == play.legal_cards()

        barred = seen.shown_out(one) | seen.shown_out(other)
        free = [[card for card in play.hand(each) if card.suit not in barred] for each in (one, other)]
        count = min(map(len, free))
        swapped = Hand.of(chance.sample(free[0], count) + chance.sample(free[1], count)).bits
        hands = [Hand(deal[each].bits ^ swapped) if each in (one, other) else deal[each] for each in Seat]
        another = Deal(tuple(hands))
        again = SeatView.of(seat, another, play=Play(another, strain, declarer.lho, play.cards), declarer=declarer)
        assert (again, hash(again)) == (seen, hash(seen))
        moved += another != deal
    assert moved > 40
