"""Every sentence is read back, and checked against what trying every card gives."""

import random
import re
from collections import Counter

import pytest

import pbntools as pbn
from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.hints import hint, why
from pbntools.analysis.solver_input import play_before
from tests.support.minimax import beats, ending, needs_solver, random_ending, tricks_after_each_card

pytestmark = needs_solver
NORTH, EAST, SOUTH, WEST = pbn.Seat


class Reader:
    """A method for each kind of sentence, whose docstring is its pattern."""

    def __init__(self, play, card):
        self.play, self.card, self.tricks = play, card, tricks_after_each_card(play, SOUTH)
        self.declaring = play.turn.side is pbn.Side.NS
        self.best = (max if self.declaring else min)(self.tricks.values())

    def read(self, reason):
        for sentence in reason.removesuffix(".").split(". "):
            kinds = [self.only, self.any, self.compared, self.all_but, self.costs, self.unbeaten, self.void, self.reply]
            [(kind, match)] = [(kind, match) for kind in kinds if (match := re.fullmatch(kind.__doc__, sentence))]
            kind(*match.groups())
            yield kind.__name__

    def giving(self, count):
        return {card for card in self.tricks if self.tricks[card] == int(count)}

    def named(self, text, legal=None):
        cards = set()
        for name in re.split(", | or ", text):
            suit = {card for card in legal or self.tricks if name == f"a {card.suit}"[:-1]}
            cards |= suit or {pbn.Card.parse(name)}
        return cards

    def only(self, card, owner, kind):
        r"(..) is (your|\w+'s) only (\w+)"
        assert owner in ("your", f"{self.play.turn}'s")
        held = [each.symbol for each in self.play.hand(self.play.turn) if kind in ("card", str(each.suit)[:-1])]
        assert held == [card] == [self.card.symbol]

    def any(self, kind, count):
        r"Any (\w+) (?:gives North-South|holds North-South to) (\d+) tricks?"
        held = {each for each in self.play.hand(self.play.turn) if kind in ("card", str(each.suit)[:-1])}
        assert held == self.giving(count) == set(self.tricks)

    def compared(self, card, verb, count, equals, others):
        r"(..) (gives|holds) North-South (?:to )?(\d+) tricks?(?:, as does ([^;]+))?; (.+)"
        assert (card, verb == "gives", int(count)) == (self.card.symbol, self.declaring, self.best)
        told = {self.card} | (self.named(equals) if equals else set())
        assert told == self.giving(count)
        for other in others.split("; "):
            text, count = other.split(" gives ")
            cards = set(self.tricks) - told if text == "any other card" else self.named(text)
            assert cards == self.giving(count)
            told |= cards
        assert told == set(self.tricks)

    def all_but(self, card, count, others, worse):
        r"(..) (?:gives|holds) North-South (?:to )?(\d+) tricks?, as does any card but (.+), which gives (\d+)"
        assert (card, int(count)) == (self.card.symbol, self.best)
        assert self.named(others) == self.giving(worse)
        assert set(self.play.hand(self.play.turn)) - self.named(others) == self.giving(count)

    def costs(self, card, cost, count, better, best):
        r"(..) costs (a|\d+) tricks?: it gives North-South (\d+); (.+) (?:gives|holds) North-South (?:to )?(\d+) \w+"
        assert (card, int(count), int(best)) == (self.card.symbol, self.tricks[self.card], self.best)
        assert int(cost.replace("a", "1")) == abs(int(count) - self.best)
        assert self.named(better) == self.giving(best)

    def unbeaten(self, card, ruffs):
        r"(..) (ruffs, and )?cannot be beaten by an opponent"
        play, trump = self.play, self.play.strain.letter
        trick = play.cards[len(play.cards) // 4 * 4 :]
        led = (trick or [self.card])[0].suit
        assert card == self.card.symbol
        assert bool(ruffs) == (self.card.suit is not led)
        assert self.card.suit in (led, play.strain.trump)
        assert not any(beats(earlier.text, self.card.text, trump) for earlier in trick)
        for seat in (play.turn.after(turn) for turn in range(1, 4 - len(trick), 2)):
            assert not any(beats(c.text, self.card.text, trump) for c in play.hand(seat).cards(led) or play.hand(seat))

    def void(self, seat, suit):
        r"(\w+) has no (\w+)"
        assert (seat, suit) == (str(self.play.turn), str(self.play.suit_led))
        assert not self.play.hand(self.play.turn).cards(self.play.suit_led)

    def reply(self, seat, text):
        r"To profit, (\w+) must play (.+)"
        self.play.play(self.card)
        replies = tricks_after_each_card(self.play, SOUTH)
        assert seat == str(self.play.turn)
        assert self.named(text, replies) == {card for card in replies if replies[card] == self.tricks[self.card]}


def test_every_sentence_is_true():
    rng, kinds = random.Random(4), Counter()
    for _ in range(500):
        play = random_ending(rng, 3)
        given = hint(play, SOUTH)
        reader = Reader(play, given.card)
        assert reader.tricks[given.card] == reader.best
        kinds.update(reader.read(given.reason))

        card = rng.choice(play.legal_cards())
        play.play(card)
        verdict, reader = why(play, SOUTH), Reader(play_before(play, len(play.cards) - 1), card)
        assert verdict.cost == abs(reader.tricks[card] - reader.best)
        assert set(verdict.better) == (reader.giving(reader.best) if verdict.cost else set())
        kinds.update(reader.read(verdict.reason))
    assert len(kinds) == 7


def test_where_most_cards_do_alike_the_rest_are_named():
    # North's three aces win, and only the ♣2 lets East in to cash a second club.
    play = ending("N:A.A.A.2 2.2..AK 3.3.3.3 4.4.4.4", "NT", NORTH)
    given = hint(play, SOUTH)
    assert "gives North-South 3 tricks, as does any card but ♣2, which gives 2." in given.reason
    assert "all_but" in list(Reader(play, given.card).read(given.reason))


def test_a_hint_speaks_of_declarer_dummy_and_the_contract():
    # West can cash five spades at once. After a club, declarer has all the rest.
    deal = "N:32.AKQ.AKQJT.432 654.JT98.987.876 87.7654.654.AKQJ AKQJT9.32.32.T95"
    contract, play = pbn.parse_contract("3NT"), ending(deal, "NT", WEST)
    assert hint(play, SOUTH, contract).reason == (
        "♠A holds declarer to 7 tricks, as does ♠K, ♠Q, ♠J, ♠T or ♠9; any other card gives 12. 3NT is at stake. "
        "♠A cannot be beaten by an opponent."
    )
    play.play(pbn.Card.parse("C5"))
    assert why(play, SOUTH, contract).reason.startswith(
        "♣5 costs 5 tricks, and lets through 3NT: it gives declarer 12; a spade holds declarer to 7 tricks."
    )
    assert hint(ending(deal, "NT", WEST, "SA S2 S4 S7 SK"), SOUTH).reason == "♠3 is dummy's only spade."


def test_a_reason_gives_away_no_card_of_a_hidden_hand():
    play = ending("N:AQ... 43... 65... K2...", "NT", WEST, "S2")
    assert hint(play, SOUTH).reason.endswith("♠A gives 1. ♠Q cannot be beaten by an opponent.")
    assert hint(play, SOUTH, seen=[NORTH, SOUTH]).reason.endswith("♠A gives 1.")
    play = ending("N:2.2.. A3... K.A.. 4.3..", "NT", NORTH, "S2")
    assert "East" not in why(play, SOUTH, seen=[NORTH, SOUTH]).reason
    assert why(play, SOUTH).reason.endswith("To profit, East must play ♠A.")


def test_a_revoke_is_named_and_not_judged():
    play = ending("N:A2... K..2. 43... 65...", "D", NORTH, "SA")
    play.play(pbn.Card.parse("D2"), accepted=True)
    verdict = why(play, SOUTH)
    assert verdict.cost is None
    assert verdict.reason == (
        "East plays ♦2 to trick 1 while holding ♠K: a revoke. Before any penalty, North-South can now take 0 tricks."
    )


def test_there_is_no_why_before_the_first_card():
    with pytest.raises(UnsolvableError, match="no card has been played"):
        why(ending("N:A... K... 2... 3...", "NT", NORTH), SOUTH)
