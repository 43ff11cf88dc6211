"""When the two hands may have enough for twelve tricks."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import ACE_OR_KING, ACES
from pbntools.bidding.hands.terms import count
from pbntools.bidding.natural.values import (
    GRAND_SLAM,
    SMALL_SLAM,
    agreed_suit,
    fit,
    in_charge,
    opposite_a_maximum,
    playable_suits,
    their_suits_stopped,
    together,
)
from pbntools.bidding.rule import ARTIFICIAL, FORCING, SIGN_OFF, UNDERSTOOD, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, HEIGHT, MAJORS, NOTRUMP, bid, game_in, suits_but
from pbntools.engine.calls import Bid, Strain

CHAPTER = Chapter("Judgement: slams", __doc__)

_ASK = (FORCING, ARTIFICIAL, Trait.ASKS_ACES)


def _worth_a_look(now: Situation) -> bool:
    return in_charge(now) and now.partner.hcp.mean >= 7 and now.last_bid.level < 6 and not now.me.said(SIGN_OFF)


def _partner_bid_notrump(now: Situation) -> bool:
    return now.ours and now.last_bid.strain is NOTRUMP and now.partner.named[-1:] == [NOTRUMP]


@CHAPTER.after("...", when=_worth_a_look, shown="1S 3S, 1D 1S 1NT")
def slams(now: Situation) -> Rules:
    """Bidding slam

    With a fit, ask for aces first. In notrump, count the points.
    """
    over_notrump = _partner_bid_notrump(now)
    for suit in playable_suits(now):
        values = fit(now, suit) & together(now, suit, SMALL_SLAM[suit])
        if not over_notrump:
            # An answer must not carry the bidding past five of the suit when two aces are missing.
            aces = count(ACES, {CLUBS: 2}.get(suit, 1))
            yield Rule("4NT", "Blackwood, asking for aces", values & aces, *_ASK)
        elif now.last_bid.level <= 2:
            yield Rule("4C", "Gerber, asking for aces", values, *_ASK)
        yield Rule(bid(6, suit), "Slam", values & count(ACES, 1), SIGN_OFF)
    if suit_agreed := agreed_suit(now):
        grand = together(now, suit_agreed, GRAND_SLAM[suit_agreed])
        yield Rule("5NT", "Asks for two top trumps", grand, FORCING, ARTIFICIAL, Trait.ASKS_TRUMPS, UNDERSTOOD)
        yield from _controls(now, suit_agreed)
    if over_notrump or not now.game_forced or now.last_bid.level >= 3:
        stopped = their_suits_stopped(now)
        yield Rule("7NT", "Grand slam", together(now, NOTRUMP, GRAND_SLAM[NOTRUMP]) & stopped, SIGN_OFF)
        yield Rule("6NT", "Slam", together(now, NOTRUMP, SMALL_SLAM[NOTRUMP]) & stopped, SIGN_OFF)
    if over_notrump:
        yield Rule("4NT", "Invites 6NT", opposite_a_maximum(now, NOTRUMP, SMALL_SLAM[NOTRUMP]), Trait.INVITES_SLAM)


def _controls(now: Situation, trumps: Strain) -> Rules:
    if trumps not in MAJORS or not now.ours or not (now.game_forced or now.last_bid is bid(3, trumps)):
        return
    hope = together(now, trumps, SMALL_SLAM[trumps] - 2)
    for suit in sorted(suits_but(trumps), key=lambda suit: (now.level(suit), HEIGHT[suit])):
        call = now.cheapest(suit)
        if call and Bid(3, trumps).height < call.height < game_in(trumps).height:
            control = count(ACE_OR_KING[suit], 1).called(f"the ace or king of {suit}")
            yield Rule(call, f"Shows a control, trying for slam in {trumps}", hope & control, FORCING, ARTIFICIAL)
