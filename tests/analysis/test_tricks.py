import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import pbntools as pbn
from pbntools.analysis.best_card import best_card
from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.optimum import optimum_of
from pbntools.analysis.solver_input import play_before
from pbntools.analysis.tricks import analyze_play, best_tricks, card_tricks
from tests.support.minimax import SOLID, ending, needs_solver, random_ending, tricks_after_each_card

pytestmark = needs_solver
NORTH, EAST, SOUTH, WEST = pbn.Seat


def best_by_trial(play, declarer):
    tricks = tricks_after_each_card(play, declarer).values()
    return (max if play.turn.side is declarer.side else min)(tricks, default=play.tricks_won(declarer.side))


@pytest.mark.parametrize("irregular", [0, 0.25])
def test_each_card_is_worth_what_trying_every_card_gives(irregular):
    rng = random.Random(1)
    for _ in range(150):
        play, declarer = random_ending(rng, rng.randint(1, 3), irregular), rng.choice(list(pbn.Seat))
        expected = tricks_after_each_card(play, declarer)
        assert card_tricks(play, declarer) == expected
        assert expected[best_card(play)] == best_tricks(play, declarer) == best_by_trial(play, declarer)


def test_the_costly_cards_of_an_ending_are_those_that_trial_finds():
    rng, found = random.Random(2), 0
    for _ in range(80):
        play, expected = random_ending(rng, 3), []
        for at, card in enumerate(play.cards):
            then = play_before(play, at)
            options, best = tricks_after_each_card(then, SOUTH), best_by_trial(then, SOUTH)
            if options[card] != best:
                better = {other for other in options if options[other] == best}
                expected.append((at // 4 + 1, then.turn, card, abs(options[card] - best), better))
        analysis = analyze_play(play, SOUTH)
        assert [(each.trick, each.seat, each.card, each.cost, set(each.better)) for each in analysis.costly] == expected
        assert (len(analysis.tricks), analysis.tricks[-1]) == (len(play.cards) + 1, best_by_trial(play, SOUTH))
        found += len(expected)
    assert found > 10


@pytest.mark.parametrize("cards", [1, 6, 47, 50, 52])
@pytest.mark.parametrize("leader", [WEST, NORTH])
def test_a_whole_deal_is_followed_as_each_of_its_positions_is_solved(cards, leader):
    rng = random.Random(cards)
    deal = pbn.parse_deal("N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ")
    play = pbn.Play(deal, pbn.Strain.HEARTS, leader)
    alone = [best_tricks(play, SOUTH)]
    for _ in range(cards):
        play.play(rng.choice(play.legal_cards()))
        alone.append(best_tricks(play, SOUTH))
    assert list(analyze_play(play, SOUTH).tricks) == alone


def test_a_revoke_moves_the_figures_but_is_not_a_costly_card():
    play = ending("N:A2... K..2. 43... 65...", "D", NORTH, "SA")
    play.play(pbn.Card.parse("D2"), accepted=True)
    assert analyze_play(play, SOUTH) == ((1, 1, 0), ())


def test_a_lead_out_of_turn_is_kept_when_a_play_is_retraced():
    play = ending("N:AK... .AK.. 32... .32..", "NT", NORTH, "SA HK S2 H2")
    play.lead_out_of_turn(EAST)
    play.play(pbn.Card.parse("HA"))
    assert play_before(play, 4).turn is EAST
    assert analyze_play(play, SOUTH) == ((2, 2, 2, 2, 2, 1), ())


@pytest.mark.parametrize(
    ("deal", "strain", "cards", "expected"),
    [
        ("N:AKQ... 432... 765... T98...", "NT", "", "SA"),
        ("N:QJ2... AK3... 765... T98...", "NT", "", "SQ"),
        ("N:A32... 974... 865... KQJ...", "NT", "SA", "S4"),
        ("N:2.2.. 3.3.. 4.4.. AK...", "NT", "S2 S3 S4", "SK"),
        ("N:A.A.. 3.3.. .2.2. 4.4..", "D", "SA S3", "H2"),
        ("N:2...2 A...3 .32.. 4...4", "H", "S2 SA", "H2"),
    ],
)
def test_the_computer_plays_naturally_among_equals(deal, strain, cards, expected):
    assert best_card(ending(deal, strain, NORTH, cards)).text == expected


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("N:A... A... 2... 3...", "♠A is dealt twice"),
        ("N:AK... Q... 2... 3...", "the hands have 2, 1, 1 and 1 cards"),
        ("N:A... - 2... -", "the hands of East and West cannot be seen"),
        ("N:A... x... 2... 3...", "written x"),
    ],
)
def test_a_bad_position_never_reaches_the_solver(deal, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [game] = pbn.loads(f'[Deal "{deal}"]')
    play = pbn.Play(game.deal, pbn.Strain.SPADES, NORTH)
    for ask in (card_tricks, best_tricks, analyze_play):
        with pytest.raises(UnsolvableError, match=reason):
            ask(play, SOUTH)
    assert not list(tmp_path.iterdir())


def test_a_finished_play_has_no_card():
    play = ending("N:A... K... 2... 3...", "NT", NORTH, "SA SK S2 S3")
    assert best_tricks(play, SOUTH) == 1
    with pytest.raises(UnsolvableError, match="the play is over"):
        best_card(play)


def test_many_threads_may_ask_at_once():
    rng = random.Random(3)
    plays = [random_ending(rng, 3) for _ in range(60)]
    report = pbn.check(pbn.Game(deal=pbn.parse_deal(SOLID)))
    with ThreadPoolExecutor(8) as pool:
        asked = [(pool.submit(card_tricks, play, SOUTH), pool.submit(optimum_of, report)) for play in plays]
    assert [cards.result() for cards, _ in asked] == [tricks_after_each_card(play, SOUTH) for play in plays]
    assert {optimum.result().table[NORTH][pbn.Strain.SPADES] for _, optimum in asked} == {13}
