import random

import pytest

from pbntools import Card, IllegalMoveError, Play, Seat, Side, Strain, parse_deal
from pbntools.engine.cards import PACK
from tests.support.games import SEATS, random_games
from tests.support.records import HANDS

DEAL = parse_deal(f"N:{HANDS}")


def play(cards, deal=DEAL, strain=Strain.SPADES, leader=Seat.WEST):
    return Play(deal, strain, leader, map(Card.parse, cards.split()))


@pytest.mark.parametrize(
    ("strain", "winner"),
    [("NT", Seat.NORTH), ("S", Seat.NORTH), ("H", Seat.SOUTH), ("D", Seat.WEST), ("C", Seat.NORTH)],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(strain, winner):
    ending = parse_deal("N:2... .3.. .4.. ..A.")
    made = play("S2 H3 H4 DA", ending, Strain(strain), Seat.NORTH)
    assert (made.tricks[0].winner, made.turn, made.ended) == (winner, winner, True)


@pytest.mark.parametrize(
    ("before", "card", "words"),
    [
        ("", "DA", "West plays ♦A to trick 1, but it was dealt to South"),
        ("D3", "C2", "North plays ♣2 to trick 1 while holding ♦Q 7 4"),
        ("D3 D4 DJ DA", "DA", "already played to trick 1"),
    ],
)
def test_an_illegal_card_changes_nothing(before, card, words):
    made = play(before)
    with pytest.raises(IllegalMoveError, match=words):
        made.play(Card.parse(card))
    assert [str(card) for card in made.cards] == before.split()


def test_legal_cards_and_what_is_left():
    made = play("D3")
    assert [str(card) for card in made.legal_cards()] == ["DQ", "D7", "D4"]
    assert str(made.hand(Seat.WEST)) == "87.J64.T86.A973"
    assert made.tricks == [(Seat.WEST, (Card.parse("D3"),), None)]


@pytest.mark.parametrize(
    "hands", [HANDS, "AQ52.K83.Q74.J62 - KJ963.A72.A5.KQ4 -", "AQ.2.. K3..2. .A.3.2 4.3..3", "Ax... Kx... Q2... J3..."]
)
def test_the_legal_cards_are_those_that_meet_no_objection(hands):
    rng = random.Random(hands)
    for _ in range(5):
        made = play("", parse_deal(f"N:{hands}"))
        while legal := [card for card in PACK if made.objection(card) is None]:
            assert made.legal_cards() == legal
            made.play(rng.choice(legal))
        assert made.legal_cards() == []


def test_an_accepted_revoke_can_win_the_trick():
    made = play("D3")
    made.play(Card.parse("S2"), accepted=True)
    made.extend(map(Card.parse, ["DJ", "DA"]))
    assert made.tricks[0].winner is Seat.NORTH


def test_a_hidden_hand_may_play_any_unseen_card_but_not_a_suit_it_has_shown_out_of():
    deal = parse_deal("N:AQ52.K83.Q74.J62 - KJ963.A72.A5.KQ4 -")
    with pytest.raises(IllegalMoveError, match="dealt to North"):
        play("DQ", deal)
    with pytest.raises(IllegalMoveError, match="after showing out of diamonds"):
        play("D3 D4 C3 DA D5 D6 D7 DK", deal)


def test_what_can_still_be_claimed():
    made = play("CA C2 C5 C4 D3 D4 DJ DA")
    assert made.possible_tricks(Side.NS) == range(1, 13)
    # South holds ♠K J 9 6 3, and only the ten beats the nine: two sure tricks.
    assert (made.sure_trump_tricks(Side.NS), made.sure_trump_tricks(Side.EW)) == (2, 0)


def test_whole_tricks_at_speed_agree_with_card_by_card():
    for game in random_games(3, 60, claims=False, passed_out=False):
        strain, first = Strain(game.contract[1:].rstrip("X")), Seat(game.first_column)
        quick = Play(parse_deal(game.deal), strain, first)
        quick.play_plain_tricks([Card.parse(card) for row in game.rows for card in row], first)
        assert [trick.leader.letter for trick in quick.tricks] == [SEATS[leader] for leader in game.leaders]
        assert quick.tricks_won(Seat(game.declarer).side) == game.tricks
        assert Play(quick.deal, strain, first, quick.cards).tricks == quick.tricks
