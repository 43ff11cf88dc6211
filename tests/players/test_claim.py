"""Claims, against the tests' own search of every layout and every defence."""

import random
from functools import lru_cache
from itertools import combinations

import pytest

import pbntools as pbn
from pbntools.players.card_player import safe_claim
from tests.support.minimax import beats, ending
from tests.support.seat_views import position, view_of

SOUTH = pbn.Seat.SOUTH


def every_layout(play, seen):
    """Each way to share the cards of the two other hands, which gives nobody a suit that they have shown out of."""
    hands = [frozenset(card.text for card in play.hand(seat)) for seat in pbn.Seat]
    one, other = (seat for seat in pbn.Seat if seat not in seen)
    voids = {
        (seat, trick.cards[0].text[0])
        for trick in play.tricks
        for seat, card in trick.plays()
        if card.suit is not trick.cards[0].suit
    }
    unseen = hands[one] | hands[other]
    for share in combinations(sorted(unseen), len(hands[one])):
        hands[one], hands[other] = frozenset(share), unseen - set(share)
        if not any((seat, card[0]) in voids for seat in (one, other) for card in hands[seat]):
            yield tuple(hands)


@lru_cache(10_000)
def always_wins(hands, trump, seat, trick, line, ours):
    """Whether these cards, in this order, are legal and win every trick for a side, whatever the other seats play."""
    if not hands[seat]:
        return not line
    legal = [card for card in hands[seat] if trick and card[0] == trick[0][0]] or hands[seat]
    if seat in ours:
        if not line or line[0] not in legal:
            return False
        legal, line = line[:1], line[1:]
    for card in legal:
        cards, turn = (*trick, card), (seat + 1) % 4
        if len(cards) == 4:
            best = 0
            for at in (1, 2, 3):
                best = at if beats(cards[at], cards[best], trump) else best
            cards, turn = (), (turn + best) % 4
            if turn not in ours:
                return False
        if not always_wins((*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :]), trump, turn, cards, line, ours):
            return False
    return True


def holds(play, line, seat):
    ours = (pbn.Seat.NORTH, SOUTH) if seat is SOUTH else (seat,)
    trick = tuple(card.text for card in play.cards[len(play.cards) // 4 * 4 :])
    layouts = list(every_layout(play, (seat, pbn.Seat.NORTH)))
    assert layouts
    return all(always_wins(hands, play.strain.letter, play.turn, trick, tuple(line), ours) for hands in layouts)


def strong_ending(rng):
    """Up to five cards each, the high ones mostly with one side, played at random until four or fewer are left."""
    size, strong = rng.randint(3, 5), rng.choice([0, 0, 0, 1])
    pack = rng.sample([suit + rank for suit in "SHDC" for rank in "98765432"], 4 * size)
    pack.sort(key=lambda card: int(card[1]) + rng.uniform(0, 5))
    low, high = (rng.sample(half, 2 * size) for half in (pack[: 2 * size], pack[2 * size :]))
    hands = [(high if seat % 2 == strong else low)[seat // 2 :: 2] for seat in range(4)]
    deal = pbn.Deal(tuple(pbn.Hand.of(map(pbn.Card.parse, hand)) for hand in hands))
    play = pbn.Play(deal, rng.choice(list(pbn.Strain)), rng.choice(list(pbn.Seat)))
    for _ in range(4 * max(size - 4, 0) + rng.randrange(6)):
        play.play(rng.choice(play.legal_cards()))
    return play


def test_every_claim_wins_against_every_layout():
    rng, claims = random.Random(1), []
    for _ in range(500):
        play = strong_ending(rng)
        view = view_of(play, SOUTH)
        if claim := safe_claim(view):
            line = [card.text for trick in claim.line for card in trick.cards]
            assert holds(play, line, view.seat), (play.deal, play.strain, play.cards, line)
            claims.append((view.seat, bool(view.current_trick), "ruffing" in claim.statement))
    assert len(claims) > 60
    assert {(SOUTH, False, True), (SOUTH, True, True), (pbn.Seat.WEST, False, False)} <= set(claims)


TWO_WAY = "N:KT3... Q54... AJ2... 987..."


def test_the_search_itself_refuses_a_line_that_needs_a_finesse():
    assert not holds(ending(TWO_WAY, "NT", pbn.Seat.NORTH), ["S3", "SJ", "SA", "ST", "S2", "SK"], SOUTH)


@pytest.mark.parametrize(
    ("deal", "strain"),
    [
        (TWO_WAY, "NT"),
        ("N:.AK2.. .QJT.. A.43.. 2..43.", "H"),  # Two top trumps may not draw three.
        ("N:..AKQ. 43...2 AK.2.. .A.32.", "NT"),  # Dummy's winners are out of reach.
        ("N:.32.2. 9..43. 8.AK.. .54.5.", "S"),  # The last trump is the defenders'.
    ],
)
def test_no_claim(deal, strain):
    assert safe_claim(view_of(ending(deal, strain, SOUTH), SOUTH)) is None


@pytest.mark.parametrize(
    ("deal", "strain", "statement"),
    [
        ("N:.32.2. 9..43. A.AK.. .54.5.", "S", "Take the rest with ♠A and ♥A K, in that order."),
        ("N:..AQJ. 43...2 2.2.K. .A.32.", "NT", "Take the rest with ♦A Q J."),
        ("N:2..32. .A.AK. A.32.. .KQ.Q.", "S", None),
        ("N:32..2. .A.AK. A.32.. .KQ.Q.", "S", "ruffing hearts"),
    ],
)
def test_a_claim_states_its_line(deal, strain, statement):
    claim = safe_claim(view_of(ending(deal, strain, SOUTH), SOUTH))
    if statement is None:
        assert claim is None  # One heart can be ruffed, but not two.
    else:
        assert statement in claim.statement


def test_thirteen_top_tricks_are_claimed_at_trick_one():
    view = position("7NT", "S:AKQ2.AKQ.AK2.AK2 N:543.432.Q543.Q43", "HJ")
    assert safe_claim(view) is None  # The thirteenth needs a break.
    view = position("7NT", "S:AKQ2.AKQ.AK2.AK2 N:J43.432.Q543.Q43", "HJ")
    assert len(safe_claim(view).line) == 13
