"""The second game of the lesson is 4♥ with four losers. Ten tricks need a spade thrown on the diamonds before
trumps are touched, so its ♥K at trick 2 is the one costly card."""

import threading

from pbntools.engine.cards import SUIT_LETTERS
from tests.support.minimax import SOLID, needs_solver
from tests.support.replaying import BID, DEAL, HEAD, PATIENCE, replaying

FASTEST = "+ + + +"


@needs_solver
def test_the_solvers_view_has_each_cards_tricks_and_a_graph(lesson):
    with replaying(lesson, game=2) as screen:
        assert "Par NS +500: 4♠X EW -3" in screen.press("d")
        # The ♦4 first would block the suit, and dummy has no quick entry.
        assert "Declarer takes 10 after ♦K; 9 after ♠63 ♥KQJ985 ♦4 ♣Q5" in screen.press("l down")
        assert "10 tricks │━━━━● " in screen.text
        assert " 9 tricks │     " + "━" * 48 in screen.text
        assert "tricks │" not in screen.press("d")


@needs_solver
def test_the_solver_keeps_hidden_hands_hidden(lesson):
    with replaying(lesson, game=2) as screen:
        assert "East's hand is hidden" in screen.press("v l right d i")
        assert "Declarer takes" not in screen.words
        assert "No card in the hands that you can see cost a trick." in screen.press("d home v x")


@needs_solver
def test_a_costly_card_is_tried_again_before_the_answer(lesson):
    with replaying(lesson, game=2) as screen:
        assert "South's next card cost 1 trick" in screen.press("d x")
        assert "A mistake, on what South could see. Can you find a better card?" in screen.words
        assert "tricks │" not in screen.words
        assert "give the answer away" in screen.press("i")
        assert "♥K was the card played" in screen.enter("HK")
        assert "♥5 costs too" in screen.enter("H5")
        assert "Right! At the table South played ♥K." in screen.click("♦ K 4", 2)
        assert "South played ♥K. A mistake, on what South could see. ♦K is better." in screen.press("home x right")
        assert "With all four hands in view: the line that punishes it is ♥K" in screen.press("pagedown")
        assert "This is the first that did. South's next card cost 1 trick" in screen.press("end x")


@needs_solver
def test_a_bare_deal_shows_its_par_and_asks_for_a_contract():
    # Each side holds two whole suits, so the side with the spades makes a grand slam in them.
    with replaying(HEAD.replace(DEAL, SOLID)) as screen:
        assert "North 0 13 0 13 0 Par NS +1510: 7♠ NS =" in screen.press("d")
        screen.press("d y")
        assert 'Type a contract and its declarer, as in "4S by N".' in screen.enter("4S")
        screen.press("y")
        screen.enter("2h by e")
        assert "The contract is 2♥ by East. South to lead." in screen.press("s")


def test_playing_it_out_takes_few_keys(lesson, no_solver):
    with replaying(lesson, game=2) as screen:
        assert "North's card (♠: a rank is enough)" in screen.press(f"{FASTEST} y s")
        assert "North does not hold ♠Q." in screen.enter("q")
        assert "North plays ♠7" in screen.enter("7")
        assert "West leads ♠K. North to play." in screen.press("left")
        assert "West's card (Enter plays ♥3)" in screen.press("escape escape l down right y w")
        assert "♥ —" in screen.press("enter")


def test_a_hint_is_dropped_if_its_hand_is_hidden_meanwhile(lesson, no_solver):
    held = threading.Event()
    with replaying(lesson, game=2) as screen:
        screen.press("down down")
        screen.app.session.background_tasks.append(lambda: held.wait(PATIENCE) and None)
        screen.press_without_waiting("i")
        screen.press_without_waiting("v")
        held.set()
        assert "Hint" not in screen.press("pageup")


def test_declarer_plays_it_out_and_claims_the_rest(lesson, no_solver):
    with replaying(lesson) as screen:
        assert "you play North and South" in screen.press(f"{FASTEST} l down down down y s")
        assert "hidden" in screen.words
        assert "No claim" in screen.press("m")
        screen.enter("DQ")
        assert "South wins." in screen.press("u")
        follow_hints_until(screen, "Claim the Rest")
        assert "3NT+1 by South Record: NS +430: 3NT+1 by South Par: unknown" in screen.press("m")
        assert "The deal is over" in screen.press("i")
        assert "Claim the Rest: one line" in screen.press("u")


def test_playing_it_out_keeps_the_records_lead(no_solver):
    with replaying(BID + '[Play "W"]\nC7 - - -\n*\n') as screen:
        assert "West leads ♣7. North to play." in screen.press(f"{FASTEST} y s")
        assert "West to lead." in screen.press("escape home y w")


def test_a_claim_is_offered_in_a_line_until_it_is_made(lesson):
    with replaying(lesson) as screen:
        assert "Claim the Rest" not in screen.press("l down down down enter")
        assert "Claim the Rest" in screen.press("down down")
        assert "Claim: declarer takes the last 8 tricks." in screen.press("m")
        assert "Claim the Rest" not in screen.words


@needs_solver
def test_a_defender_plays_it_out_to_the_last_card(lesson):
    with replaying(lesson, game=2) as screen:
        assert "you play West" in screen.press(f"{FASTEST} end up up up y w")
        follow_hints_until(screen, "You:")
        assert "You: NS -100: 4♥-1 by South Record: NS -100" in screen.words
        assert "Trick 13 of 13" in screen.words
        assert "♥ K Q J 9 8 5" in screen.words
        assert "You: NS -100" not in screen.press("left")
        assert "hidden" in screen.words


def follow_hints_until(screen, text):
    for _ in range(26):
        if text in screen.words:
            return
        _, hint, card = screen.press("i").partition("Hint: play ")
        assert hint, screen.text
        screen.enter(card[:2].translate(SUIT_LETTERS))
    assert text in screen.words


def test_keys_do_not_wait_for_an_answer_and_a_late_one_is_dropped(lesson, no_solver):
    held = threading.Event()
    with replaying(lesson, game=2) as screen:
        screen.press("l")
        screen.app.session.background_tasks.append(lambda: held.wait(PATIENCE) and None)
        screen.press_without_waiting("i")
        assert "Thinking…" in screen.words
        screen.press_without_waiting("right")
        assert "North plays ♠2" in screen.words
        held.set()
        screen.wait_until(lambda: not screen.app.unanswered)
        assert "Hint" not in screen.words


@needs_solver
def test_a_deal_with_unknown_hands_never_reaches_the_solver():
    with replaying(BID.replace("T62.J975.A6.QJ54", "-").replace("KQJ95.T83.72.T97", "-")) as screen:
        for key in "dxy":
            assert "the hands of East and West cannot be seen" in screen.press(f"end {key}")


def test_without_the_solver_its_keys_give_the_install_command(no_solver):
    with replaying(HEAD) as screen:
        for key in "dx":
            assert "pip install" in screen.press(key)
