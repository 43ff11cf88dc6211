"""`suggest_card`, on the deals where hints with all four hands in view taught the wrong thing."""

from dataclasses import replace

import pytest

import pbntools as pbn
from pbntools.analysis.solver import solver_available
from pbntools.players.card_player import choose_card
from tests.support.minimax import ending, needs_solver
from tests.support.seat_views import view_of


@pytest.fixture(params=["rules of thumb", pytest.param("solver", marks=needs_solver)])
def has_solver(request, monkeypatch):
    wanted = request.param == "solver" and solver_available()
    monkeypatch.setattr("pbntools.players.card_player.solver_available", lambda: wanted)
    return wanted


def after(game, cards):
    play = pbn.check(game).play
    play.extend(map(pbn.Card.parse, cards.split()))
    return replace(game, play=pbn.RecordedPlay.of(play.tricks))


def test_it_takes_the_finesse_and_does_not_drop_a_bare_king(cases, has_solver):
    game = next(pbn.load(cases / "teaching/peek.pbn"))
    suggestion = pbn.suggest_card(after(game, "S5 S2"))
    assert suggestion.card.text in ("S9", "ST", "SJ", "SQ")
    assert "Finesse" in suggestion.reason
    assert ("6♠ makes in about" in suggestion.reason) == has_solver


def test_a_two_way_finesse_is_no_claim(cases, has_solver):
    _, game = pbn.load(cases / "teaching/peek.pbn")
    assert not pbn.suggest_card(game).can_claim


def test_it_leads_from_the_sequence_and_not_the_bare_ace(cases, has_solver):
    suggestion = pbn.suggest_card(next(pbn.load(cases / "teaching/lead.pbn")))
    assert suggestion.card.text == "HK"
    assert "top of a sequence" in suggestion.reason


def test_trumps_are_not_drawn_once_the_defenders_have_none(cases, has_solver):
    board, south = next(pbn.load(cases / "teaching/trumps.pbn")), pbn.Seat.SOUTH
    contract = pbn.parse_contract("5D")
    # Two rounds have taken all three of the defenders' trumps.
    play = ending(str(board.deal), "D", south.lho, "D4 D5 D2 DA DK S2 D6 D3")
    choice = choose_card(view_of(play, south, contract))
    assert choice.card.suit is not pbn.Suit.DIAMONDS
    while not play.ended:
        choice = choose_card(view_of(play, south, contract), use_solver=False)
        assert "raw trumps" not in choice.reason
        play.play(choice.card)


def test_it_offers_a_claim_with_the_other_hands_hidden():
    text = '[Deal "N:J43.432.Q543.Q43 - AKQ2.AKQ.AK2.AK2 -"] [Declarer "S"] [Contract "7NT"] [Play "W"]\nHJ H2 H5 -\n*'
    suggestion = pbn.suggest_card(next(pbn.loads(text)))
    assert suggestion.can_claim
    assert "Take the rest" in suggestion.reason


WEST = '[Deal "W:43.KQJ5.T98.AQ76 - - -"]'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Declarer "S"] [Contract "4S"]', "no deal"),
        (WEST, "no contract"),
        (f'{WEST} [Contract "Pass"]', "passed out"),
        (f'{WEST} [Declarer "N"] [Contract "4S"]', "East's hand is not known"),
        (f'{WEST} [Declarer "S"] [Contract "4S"] [Play "W"]\nHK H2 H3 H4\n*', "dummy's hand, North, is not known"),
        (f'{WEST} [Declarer "S"] [Contract "4S"] [Play "W"]\nHA H2 H3 H4\n*', "cannot be followed: West plays ♥A"),
        ('[Deal "W:xx.KQJx.T98.AQxx - - -"] [Declarer "S"] [Contract "4S"]', "written x"),
    ],
)
def test_it_says_why_there_is_no_card(text, message):
    with pytest.raises(ValueError, match=message):
        pbn.suggest_card(next(pbn.loads(text)))
