"""The player cannot look: nothing that it says depends on where the unseen cards lie."""

import random
import re

import pytest

import pbntools as pbn
from pbntools.players.card_player import choose_card
from tests.support.minimax import needs_solver
from tests.support.seat_views import random_deal, view_of

CALLS = {"3NT": "1NT Pass 3NT Pass Pass Pass", "4S": "1S Pass 2S Pass 4S Pass Pass Pass"}


def played(rng, cards):
    """A deal, its contract by South, and that many cards by the rules of thumb with a few slips."""
    contract = pbn.parse_contract(rng.choice(list(CALLS)))
    play = pbn.Play(random_deal(rng), contract.strain, pbn.Seat.WEST)
    while len(play.cards) < cards:
        if rng.random() < 0.7:
            play.play(rng.choice(play.legal_cards()))
        else:
            play.play(choose_card(view_of(play, pbn.Seat.SOUTH, contract), use_solver=False).card)
    return contract, play


def moved_about(rng, play, hidden):
    """The deal with unplayed cards swapped between hidden hands, where neither has shown out of the two suits."""
    hands = [set(hand) for hand in play.deal.hands]
    voids = {
        (seat, trick.cards[0].suit)
        for trick in play.tricks
        for seat, card in trick.plays()
        if card.suit is not trick.cards[0].suit
    }
    for _ in range(40):
        one, other = rng.sample(hidden, 2)
        given, taken = (rng.choice(sorted(hands[seat] - set(play.cards), key=str)) for seat in (one, other))
        if not {(other, given.suit), (one, taken.suit)} & voids:
            hands[one] ^= {given, taken}
            hands[other] ^= {given, taken}
    return pbn.Deal(tuple(map(pbn.Hand.of, hands)))


def game(deal, contract, play):
    calls = pbn.RecordedAuction(pbn.Seat.SOUTH, tuple(map(pbn.Call.parse, CALLS[str(contract)].split())))
    cards = pbn.RecordedPlay.of(play.tricks) if play.cards else None
    south = pbn.Seat.SOUTH
    return pbn.Game(dealer=south, deal=deal, declarer=south, contract=contract, auction=calls, play=cards)


def check_moves(seed, cards):
    """Whether the hidden cards could be moved at all."""
    rng = random.Random(seed)
    contract, play = played(rng, cards)
    seen = {view_of(play, pbn.Seat.SOUTH).seat, *([pbn.Seat.NORTH] if play.cards else [])}
    hidden = [seat for seat in pbn.Seat if seat not in seen]
    moved = moved_about(rng, play, hidden)
    unknown = pbn.Deal(tuple(None if seat in hidden else play.deal[seat] for seat in pbn.Seat))
    expected = pbn.suggest_card(game(play.deal, contract, play), seed)
    assert expected.card in play.legal_cards()
    assert pbn.suggest_card(game(moved, contract, play), seed) == expected
    assert pbn.suggest_card(game(unknown, contract, play), seed) == expected
    return moved != play.deal


def test_moving_hidden_cards_changes_neither_card_nor_reason(monkeypatch):
    monkeypatch.setattr("pbntools.players.card_player.solver_available", lambda: False)
    assert sum(check_moves(seed, seed % 44) for seed in range(66)) > 55


@needs_solver
def test_nor_does_it_with_the_solver():
    assert sum(check_moves(seed, 20 + seed) for seed in range(12)) > 8


def named(text):
    """The cards in a sentence, where `♥K Q` is two."""
    runs = re.findall(r"(?<![1-7])([♠♥♦♣])([2-9TJQKA](?: [2-9TJQKA]\b)*)", text)
    return {pbn.Card.parse(suit + rank) for suit, ranks in runs for rank in ranks.split()}


@pytest.mark.parametrize("seed", range(8))
def test_what_is_told_to_others_names_only_the_card_played(seed):
    rng = random.Random(seed)
    contract = pbn.Contract(rng.randint(1, 6), rng.choice(list(pbn.Strain)))
    play = pbn.Play(random_deal(rng), contract.strain, pbn.Seat.WEST)
    while not play.ended:
        choice = choose_card(view_of(play, pbn.Seat.SOUTH, contract), use_solver=False)
        assert named(choice.told) == {choice.card}
        assert re.fullmatch(rf"{play.turn} [a-z ]+ {choice.card.symbol}: .{{15,}}\.", choice.told)
        assert choice.card in named(choice.reason)
        play.play(choice.card)
