"""Without enough for game, the aim is a playable contract, as low as possible."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, UNBALANCED, cards, hcp, longer, longest
from pbntools.bidding.natural.our_position import in_charge, new_suit_forces, playable_suits, we_have_bid_game
from pbntools.bidding.natural.values import fit, their_suits_stopped
from pbntools.bidding.rule import Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, NOTRUMP
from pbntools.engine.calls import Strain

CHAPTER = Chapter("Judgement: part-scores", __doc__)


def _ours_below_game(now: Situation) -> bool:
    return now.ours and in_charge(now) and not we_have_bid_game(now)


@CHAPTER.after("...", when=_ours_below_game, shown="1H 1S 2C, 1NT 2D 2H 2NT")
def choosing_a_part_score(now: Situation) -> Rules:
    """When partner has the last bid

    Pass if the contract will do. Otherwise go back to a better one.
    """
    current = now.last_bid.strain
    suits = [suit for suit in playable_suits(now) if now.level(suit) <= (4 if now.must_bid else 3)]
    others = [suit for suit in suits if suit is not current]
    if current in MAJORS:
        yield Rule("Pass", "A fit, but not enough for game", fit(now, current))
    for suit in others:
        if suit in MAJORS:
            yield Rule(now.cheapest(suit), "Prefers the fit", fit(now, suit))
    if current in MINORS:
        yield Rule("Pass", "A fit, but not enough for game", fit(now, current))
    for suit in others:
        if suit in now.partner.suits and current in now.partner.suits:
            yield from _preference(now, suit)
    for suit in suits if now.must_bid else others:
        yield from _retreat(now, suit)
    yield Rule("1NT", "Natural", hcp(6) & their_suits_stopped(now))
    if now.must_bid:
        yield Rule("2NT", "Natural", their_suits_stopped(now))


def _preference(now: Situation, suit: Strain) -> Rules:
    """Between two suits of partner's. With equal lengths, the one in which partner is longer."""
    current, promised = now.last_bid.strain, now.partner.promised
    if promised[suit] > promised[current]:
        yield Rule(now.cheapest(suit), "Preference", cards(suit, 2) & longest(suit, current))
    elif now.level(suit) == now.last_bid.level:
        yield Rule(now.cheapest(suit), "Preference", cards(suit, 2) & longer(suit, current))


def _retreat(now: Situation, suit: Strain) -> Rules:
    current, call = now.last_bid.strain, now.cheapest(suit)
    misfit = ANY_HAND
    if current is NOTRUMP and now.level(suit) == 3:
        misfit = UNBALANCED
    elif current is not NOTRUMP and not now.must_bid and now.level(suit) == 3:
        misfit = cards(current, 0, max(0, 6 - now.partner.promised[current]))
    if suit in now.partner.suits:
        yield Rule(call, "Prefers the fit", fit(now, suit) & misfit)
    elif now.me.promised[suit] < 6 and not (suit in now.unbid and new_suit_forces(now, suit)):
        five_will_do = current is NOTRUMP and now.level(suit) == 2 and suit in MAJORS and now.me.promised[suit] < 5
        yield Rule(call, "A long suit, to play", cards(suit, 5 if five_will_do else 6) & misfit)
