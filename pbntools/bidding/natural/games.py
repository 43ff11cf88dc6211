"""Where the book stops, each player adds the hand's points to those that partner has shown.

An eight-card fit in a major comes first, then notrump, and then a minor.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import ANY_HAND, NO_SHORTAGE, SHORTAGE, cards, good, hcp, longest
from pbntools.bidding.natural.our_position import (
    game_is_open,
    in_charge,
    may_hold,
    may_invite,
    new_suit_forces,
    playable_suits,
    three_invites,
    we_have_bid_game,
)
from pbntools.bidding.natural.values import (
    SMALL_SLAM,
    enough_for_game,
    fit,
    hcp_together,
    likely_fit,
    notrump_stoppers,
    together,
)
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import GAME_LEVEL, MAJORS, MINORS, NOTRUMP, bid, game_in
from pbntools.engine.calls import Strain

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
    if now.level(strain) < GAME_LEVEL[strain] and may_invite(now) and high - low >= 3:
        return 0.7
    return 0


def _majors(now: Situation) -> list[Strain]:
    return [suit for suit in playable_suits(now) if suit in MAJORS]


@CHAPTER.after("...", when=lambda now: in_charge(now) and we_have_bid_game(now), shown="1NT 2D 2H 3NT")
def a_better_game(now: Situation) -> Rules:
    """When partner has bid game"""
    if now.last_bid is game_in(NOTRUMP):
        for major in _majors(now):
            if now.trumps_shown(major) < 8:
                yield Rule(game_in(major), "Prefers the fit", fit(now, major))
            if now.me.promised[major] < 6:
                yield Rule(game_in(major), "Prefers the long suit", cards(major, 6) & likely_fit(now, major) & SHORTAGE)
    yield Rule("Pass", "Partner's contract is high enough", ANY_HAND)


@CHAPTER.after("...", when=game_is_open, shown="1D 1S 2D, 1C 1H 2H")
def games(now: Situation) -> Rules:
    """With enough for game

    If the strain is in doubt, a new suit is forcing, and a bid of the opponents' suit asks for a stopper.
    """
    for major in _majors(now):
        if now.game_forced and now.level(major) <= 3 and now.partner.promised[major] >= 3:
            hope = together(now, major, SMALL_SLAM[major] - 4)
            yield Rule(bid(3, major), "Agrees trumps, with hope of slam", fit(now, major) & hope)
        yield Rule(game_in(major), _IN_A_SUIT, fit(now, major) & _game_values(now, major))
        yield Rule(game_in(major), _IN_A_SUIT, fit(now, major) & hcp_together(now, 25.5))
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
        yield Rule("2NT", "Natural", NO_SHORTAGE & notrump_stoppers(now))
    yield Rule("3NT", _IN_NOTRUMP, values & notrump_stoppers(now))
    if now.level(NOTRUMP) <= 3:
        yield from _forcing_bids(now, values, minors)
    for major in _majors(now):
        yield Rule(game_in(major), _IN_A_SUIT, likely_fit(now, major) & _game_values(now, major))
    if not now.their_suits:
        yield Rule("3NT", _IN_NOTRUMP, values)
    for minor in minors:
        yield Rule(game_in(minor), _IN_A_SUIT, likely_fit(now, minor) & _for_eleven_tricks(now, minor))


def _for_eleven_tricks(now: Situation, minor: Strain) -> Need:
    if now.game_forced and now.level(NOTRUMP) > 3:
        return ANY_HAND
    can_invite = three_invites(now, minor) and now.level(minor) <= 3
    return enough_for_game(now, minor, 0.8 if can_invite else -0.3)


def _looking_for_a_major(now: Situation, values: Need) -> Rules:
    for major in _majors(now):
        if now.level(major) > 3 or (now.partner.said(INVITING) and now.me.named[:1] == [NOTRUMP]):
            continue
        call, shown = now.cheapest(major), now.me.promised[major]
        if major in now.unbid and new_suit_forces(now, major):
            four_will_do = may_hold(now, major, 4) and (now.level(major) <= 2 or not now.contested)
            if four_will_do or may_hold(now, major, 3):
                yield Rule(call, "Looks for a fit", values & cards(major, 4 if four_will_do else 5), FORCING)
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
        clear = enough_for_game(now, NOTRUMP, 1) & hcp(10)
        for suit in now.their_suits:
            if now.level(suit) <= 3 and now.partner.hcp.low >= 6:
                yield Rule(now.cheapest(suit), "Asks for a stopper", clear, GAME_FORCING, ARTIFICIAL)
