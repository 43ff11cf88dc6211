"""Where the book stops, each player adds the hand's points to those that partner has shown.

An eight-card fit in a major comes first, then notrump, and then a minor.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import ANY_HAND, NO_SHORTAGE, SHORTAGE, cards, good, hcp, longest, stopper
from pbntools.bidding.natural.values import (
    GAME,
    SMALL_SLAM,
    enough_for_game,
    fit,
    in_charge,
    likely_fit,
    may_hold,
    new_suit_forces,
    opposite_a_maximum,
    playable_suits,
    their_suits_stopped,
    together,
    we_have_bid_game,
)
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, PENALTY, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import GAME_LEVEL, MAJORS, MINORS, NOTRUMP, bid, game_in
from pbntools.engine.calls import PASS, Strain

CHAPTER = Chapter("Judgement: games", __doc__)

_IN_A_SUIT = "Game, with a fit and enough between the two hands"
_IN_NOTRUMP = "Game, with enough between the two hands"


def _game_values(now: Situation, strain: Strain) -> Need:
    if now.game_forced:
        return ANY_HAND
    return enough_for_game(now, strain, _room_to_invite(now, strain))


def _room_to_invite(now: Situation, strain: Strain) -> float:
    """With room to ask, a player bids game only when it is clear."""
    low, _, high, _ = now.partner.points(strain)
    if now.level(strain) < GAME_LEVEL[strain] and _may_invite(now) and high - low >= 3:
        return 0.7
    return 0


def _may_invite(now: Situation) -> bool:
    if now.game_forced or now.partner.said(INVITING) or now.me.ever_said(INVITING):
        return False
    return not (now.agreed_suit and now.partner.last is PASS)


def _majors(now: Situation) -> list[Strain]:
    return [suit for suit in playable_suits(now) if suit in MAJORS]


@CHAPTER.after("...", when=lambda now: in_charge(now) and we_have_bid_game(now), shown="1NT 2D 2H 3NT")
def a_better_game(now: Situation) -> Rules:
    """When partner has bid game"""
    if now.last_bid is game_in(NOTRUMP):
        for major in _majors(now):
            if now.me.promised[major] + now.partner.promised[major] < 8:
                yield Rule(game_in(major), "Prefers the fit", fit(now, major))
            if now.me.promised[major] < 6:
                yield Rule(game_in(major), "Prefers the long suit", cards(major, 6) & likely_fit(now, major) & SHORTAGE)
    yield Rule("Pass", "High enough", ANY_HAND)


def _below_game(now: Situation) -> bool:
    return in_charge(now) and not we_have_bid_game(now) and not (now.partner.said(PENALTY) and now.rho.last is PASS)


@CHAPTER.after("...", when=_below_game, shown="1D 1S 2D, 1C 1H 2H")
def games(now: Situation) -> Rules:
    """With enough for game

    If the strain is in doubt, a new suit is forcing, and a bid of the opponents' suit asks for a stopper.
    """
    for major in _majors(now):
        if now.game_forced and now.level(major) <= 3 and now.partner.promised[major] >= 3:
            hope = together(now, major, SMALL_SLAM[major] - 4)
            yield Rule(bid(3, major), "Agrees trumps, with hope of slam", fit(now, major) & hope)
        yield Rule(game_in(major), _IN_A_SUIT, fit(now, major) & _game_values(now, major))
    if now.agreed_suit not in MAJORS:
        yield from _without_a_known_major_fit(now)


def _without_a_known_major_fit(now: Situation) -> Rules:
    values = _game_values(now, NOTRUMP)
    minors = [suit for suit in playable_suits(now) if suit in MINORS]
    yield from _looking_for_a_major(now, values)
    for minor in minors:
        if now.game_forced and now.level(minor) <= 3 and not now.agreed_suit:
            hope = together(now, minor, SMALL_SLAM[minor] - 2)
            yield Rule(now.cheapest(minor), "Natural, with hope of slam", likely_fit(now, minor) & hope)
    for major in _majors(now):
        suit = likely_fit(now, major) & (good(major) | cards(major, 7)).called("a suit that needs little help")
        yield Rule(game_in(major), _IN_A_SUIT, suit & _game_values(now, major))
    if now.game_forced:
        yield Rule("2NT", "Natural", NO_SHORTAGE & _guarded(now))
    yield Rule("3NT", _IN_NOTRUMP, values & _guarded(now))
    if now.level(NOTRUMP) <= 3:
        yield from _forcing_bids(now, values, minors)
    for major in _majors(now):
        yield Rule(game_in(major), _IN_A_SUIT, likely_fit(now, major) & _game_values(now, major))
    if not now.their_suits:
        yield Rule("3NT", _IN_NOTRUMP, values)
    for minor in minors:
        forced = now.game_forced and now.level(NOTRUMP) > 3
        enough = ANY_HAND if forced else enough_for_game(now, minor, -0.3)
        yield Rule(game_in(minor), _IN_A_SUIT, likely_fit(now, minor) & enough)


def _guarded(now: Situation) -> Need:
    """Stoppers in their suits; or, where we have bid three suits, in the fourth."""
    if len(now.unbid) == 1 and not now.their_suits and NOTRUMP not in now.partner.named:
        return stopper(*now.unbid)
    return their_suits_stopped(now)


def _looking_for_a_major(now: Situation, values: Need) -> Rules:
    for major in _majors(now):
        if now.level(major) > 3 or (now.partner.said(INVITING) and now.me.named[:1] == [NOTRUMP]):
            continue
        call, shown = now.cheapest(major), now.me.promised[major]
        if major in now.unbid and new_suit_forces(now, major):
            for length in (4, 5) if now.level(major) <= 2 or not now.contested else (5,):
                if may_hold(now, major, 8 - length):
                    yield Rule(call, "Looks for a fit", values & cards(major, length), FORCING)
                    break
        elif now.game_forced and major in now.partner.named and shown < 3 and may_hold(now, major, 5):
            yield Rule(call, "Shows three-card support", cards(major, 3))
        elif now.game_forced and shown >= 4 and may_hold(now, major, 7 - shown):
            yield Rule(call, "Shows extra length", cards(major, shown + 1))
    for major in _majors(now):
        if now.me.promised[major] == 4 and may_hold(now, major, 3) and not now.game_forced and not now.contested:
            yield from _new_minors(now, values & cards(major, 5), "Looks for a fit")


def _new_minors(now: Situation, needs: Need, purpose: str) -> Rules:
    for suit in now.unbid:
        if suit in MINORS and now.level(suit) <= 3 and new_suit_forces(now, suit):
            yield Rule(now.cheapest(suit), purpose, needs & cards(suit, 3) & longest(suit, *now.unbid), FORCING)


def _forcing_bids(now: Situation, values: Need, minors: list[Strain]) -> Rules:
    yield from _new_minors(now, values, "New suit")
    if now.game_forced:
        for minor in minors:
            if now.level(minor) <= 3:
                yield Rule(now.cheapest(minor), "Natural", likely_fit(now, minor))
    if not (now.me.ever_said(GAME_FORCING) or now.partner.said(ARTIFICIAL)):
        for suit in now.their_suits:
            if now.level(suit) <= 3 and now.partner.hcp.low >= 6:
                yield Rule(
                    now.cheapest(suit),
                    "Asks for a stopper",
                    enough_for_game(now, NOTRUMP, 1) & hcp(10),
                    GAME_FORCING,
                    ARTIFICIAL,
                )


@CHAPTER.after("...", when=lambda now: _below_game(now) and _may_invite(now), shown="1D 1S 2D, 1C 1H 2H")
def invitations(now: Situation) -> Rules:
    """With enough for game if partner has a good hand

    Where the opponents have pushed, a bid at the lowest level only competes.
    """
    suits = playable_suits(now)
    for suit in suits:
        if suit in MAJORS and (now.level(suit) < 3 or (now.ours and now.last_bid.strain is suit)):
            yield Rule(bid(3, suit), "Invites game", likely_fit(now, suit) & _hope(now, suit), INVITING)
    if now.agreed_suit not in MAJORS:
        yield Rule("2NT", "Invites 3NT", _hope(now, NOTRUMP) & _guarded(now), INVITING)
    for suit in suits:
        if suit in MINORS and (now.level(suit) < 3 or (now.ours and now.last_bid.strain is suit)):
            yield Rule(bid(3, suit), "Invites game", likely_fit(now, suit) & _hope(now, NOTRUMP), INVITING)
    current = now.last_bid.strain
    wide = now.partner.hcp.high - now.partner.hcp.low >= 4 and not now.partner.said(INVITING)
    if now.ours and wide and current in now.partner.suits and not now.agreed_suit and now.level(current) <= 3:
        total = GAME[current if current in MAJORS else NOTRUMP]
        hope = opposite_a_maximum(now, current if current in MAJORS else NOTRUMP, total - 1)
        yield Rule(now.cheapest(current), "Raises, in case partner is strong", fit(now, current) & hope)


def _hope(now: Situation, strain: Strain) -> Need:
    return enough_for_game(now, strain, -1.1 if strain is NOTRUMP else -1.3)
