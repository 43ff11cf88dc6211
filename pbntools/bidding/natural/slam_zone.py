"""When the two hands may have enough for twelve tricks."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import ACE_OR_KING, ACES
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import BALANCED, all_of, cards, count, good
from pbntools.bidding.natural.our_position import in_charge, playable_suits
from pbntools.bidding.natural.values import GRAND_SLAM, SMALL_SLAM, fit, likely_fit, their_suits_stopped, together
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, SIGN_OFF, UNDERSTOOD, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, MAJORS, NOTRUMP, bid, game_in, suits_but
from pbntools.engine.calls import Bid, Strain

CHAPTER = Chapter("Judgement: slams", __doc__)

_ASK = (FORCING, ARTIFICIAL, Trait.ASKS_ACES)


def _worth_a_look(now: Situation) -> bool:
    if not in_charge(now) or now.me.said(SIGN_OFF) or now.me.ever_said(Trait.ANSWER):
        return False
    return now.partner.hcp.mean >= 5 and now.last_bid.level < 6


@CHAPTER.after("...", when=_worth_a_look, shown="1S 3S, 1D 1S 1NT")
def slams(now: Situation) -> Rules:
    """Bidding slam

    With a fit, ask for aces first. In notrump, count the points.
    """
    over_notrump = now.partner_bid_notrump
    if not _first_agree_trumps(now):
        for suit in playable_suits(now):
            yield from _slam_in(now, suit, fit(now, suit))
        for suit in playable_suits(now):
            if suit in now.me.named:
                yield from _slam_in(now, suit, likely_fit(now, suit) & cards(suit, 6) & good(suit))
    if trumps := now.agreed_suit:
        grand = together(now, trumps, GRAND_SLAM[trumps])
        yield Rule("5NT", "Asks for two top trumps", grand, FORCING, ARTIFICIAL, Trait.ASKS_TRUMPS, UNDERSTOOD)
        yield from _controls(now, trumps)
    if now.agreed_suit in MAJORS:
        return
    shape = their_suits_stopped(now)
    if now.game_forced and now.last_bid.level <= 2:
        shape &= BALANCED & all_of(cards(major, 0, 4) for major in MAJORS).called("no five-card major")
    yield Rule("7NT", "Grand slam", together(now, NOTRUMP, GRAND_SLAM[NOTRUMP]) & shape, SIGN_OFF)
    yield Rule("6NT", "Slam", together(now, NOTRUMP, SMALL_SLAM[NOTRUMP]) & shape, SIGN_OFF)
    if over_notrump:
        hope = together(now, NOTRUMP, SMALL_SLAM[NOTRUMP] - 1.5)
        yield Rule("4NT", "Invites 6NT", hope & shape, Trait.INVITES_SLAM)


def _first_agree_trumps(now: Situation) -> bool:
    """While game is forced and there is room, a raise tells partner the trumps and costs nothing."""
    return now.game_forced and now.agreed_suit is None and now.last_bid.level <= 2 and not now.partner_bid_notrump


def _slam_in(now: Situation, suit: Strain, trumps: Need) -> Rules:
    values = trumps & together(now, suit, SMALL_SLAM[suit])
    if not now.partner_bid_notrump:
        # The answer must not carry the bidding past five of the suit when two aces are missing.
        aces = count(ACES, 2 if suit is CLUBS else 1)
        yield Rule("4NT", "Blackwood, asking for aces", values & aces, *_ASK)
    elif now.last_bid.level <= 2:
        yield Rule("4C", "Gerber, asking for aces", values, *_ASK)
    yield Rule(bid(6, suit), "Slam", values & count(ACES, 1), SIGN_OFF)


def _controls(now: Situation, trumps: Strain) -> Rules:
    if trumps not in MAJORS or not now.ours or not (now.game_forced or now.last_bid.height >= Bid(3, trumps).height):
        return
    hope = together(now, trumps, SMALL_SLAM[trumps] - (2.5 if now.game_forced else 1.5))
    for suit in now.cheapest_first(suits_but(trumps)):
        call = now.cheapest(suit)
        if call and Bid(3, trumps).height < call.height < game_in(trumps).height:
            control = count(ACE_OR_KING[suit], 1).called(f"the ace or king of {suit}")
            yield Rule(call, f"Shows a control, trying for slam in {trumps}", hope & control, GAME_FORCING, ARTIFICIAL)
