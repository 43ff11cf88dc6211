"""Questions about where our side stands, on which the choice of rules depends."""

from pbntools.bidding.hands.terms import cards
from pbntools.bidding.rule import INVITING, PENALTY, SIGN_OFF
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import DOWNWARD, MAJORS, MINORS, NOTRUMP, bid, is_game
from pbntools.engine.calls import PASS, Strain


def playable_suits(now: Situation) -> list[Strain]:
    """The suits that might be our trumps: majors first, and of two alike the one with more cards shown."""
    if now.agreed_suit in MAJORS:
        return [now.agreed_suit]
    suits = [suit for suit in DOWNWARD if suit not in now.their_suits or now.partner.promised[suit] >= 5]
    return sorted(suits, key=lambda suit: (suit in MINORS, -now.trumps_shown(suit)))


def may_hold(now: Situation, suit: Strain, length: int) -> bool:
    """Whether there is a fair chance that partner has that many cards in a suit."""
    return now.partner.estimate.chance(cards(suit, length)) >= 0.12


def in_charge(now: Situation) -> bool:
    """Whether there is anything to decide: partner has bid, and has not placed the contract."""
    return now.partner.has_acted and not (now.partner.said(SIGN_OFF) and now.ours)


def we_have_bid_game(now: Situation) -> bool:
    """Whether the last bid is ours, and is a natural game or slam."""
    return now.ours and is_game(now.last_bid) and not now.must_bid


def new_suit_forces(now: Situation, suit: Strain) -> bool:
    """A new suit is forcing unless the opponents hold the contract, or it is a retreat from partner's 1NT."""
    if now.game_forced:
        return True
    if not now.ours or (now.last_bid is bid(1, NOTRUMP)):
        return False
    return not now.contested or now.level(suit) == 3 or min(now.partner.hcp.low, now.me.hcp.low) >= 10


def game_is_open(now: Situation) -> bool:
    """Whether our side has yet to decide on game."""
    defending = now.partner.said(PENALTY) and now.rho.last is PASS
    return in_charge(now) and not we_have_bid_game(now) and not defending


def may_invite(now: Situation) -> bool:
    """Whether an invitation would tell partner anything."""
    if now.game_forced or now.partner.said(INVITING) or now.me.ever_said(INVITING):
        return False
    return not (now.agreed_suit and now.partner.last is PASS)


def three_invites(now: Situation, suit: Strain) -> bool:
    """A bid at the three level invites if it is a jump, or a raise that the opponents have not pushed us to."""
    return now.level(suit) < 3 or (now.ours and now.last_bid.strain is suit)
