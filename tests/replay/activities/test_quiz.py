from pathlib import Path

import pytest

from tests.support.minimax import needs_solver
from tests.support.replaying import BID, replaying

MARKS = Path(__file__).parents[2] / "cases" / "teaching" / "marks.pbn"


@needs_solver
def test_a_card_that_takes_as_many_tricks_is_credited(lesson):
    with replaying(lesson) as screen:
        screen.press("l z s")
        assert "♠7 is as good, as the cards lie: South played ♠3!" in screen.enter("S7")
        assert "1 right of 1" in screen.words
        # Winning the second round leaves East a spade to return.
        assert "Not ♠A: South played ♠7!" in screen.enter("SA")
        assert "1 right of 2" in screen.words


@needs_solver
def test_a_card_that_beats_the_records_is_credited():
    with replaying(BID + '[Play "W"]\nSK S4 S2 SA\n*\n') as screen:
        screen.press("l z s")
        assert "♠3 is 2 tricks better, as the cards lie" in screen.enter("S3")
        assert "The quiz is over: 1 right of 1." in screen.words


@pytest.mark.usefixtures("no_solver")
def test_without_the_solver_low_cards_and_equals_are_credited(lesson):
    with replaying(lesson) as screen:
        screen.press("l z s")
        assert "♠7 is as good: South played ♠3!" in screen.enter("S7")
        assert "Not ♠A" in screen.enter("SA")
        screen.press("right")
        assert "♦T is as good: South played ♦Q." in screen.enter("DT")
        assert "Not ♣3: South played ♣K." in screen.enter("C3")
        assert "The quiz is over: 2 right of 5." in screen.words


def test_the_pupil_is_told_what_a_player_at_the_table_would_be(lesson):
    with replaying(lesson, game=4) as screen:
        assert "A ruff in dummy." in screen.press("z s")
        assert "North's 5♠: two key cards and the ♠Q" in screen.press("right right right")
        assert "No key card is missing" not in screen.press("right")


def test_a_lesson_opens_at_its_question_and_the_answer_is_the_next_step():
    with replaying(MARKS) as screen:
        assert "What do you say? → shows the answer." in screen.words
        assert "♠ K 7 5 2" in screen.words
        for unseen in ("A Q 9 8 3", "single raise", "[show", "[BID", "2♠"):
            assert unseen not in screen.words
        assert "worth a single raise" in screen.press("right")
        assert "♠ A Q 9 8 3" in screen.words
        assert "Q J T 8" not in screen.words


def test_the_quiz_asks_a_lessons_own_questions_and_takes_what_it_accepts():
    with replaying(MARKS) as screen:
        assert "What do you say?" in screen.press("home z s")
        assert "3♠ is as good: South called 2♠." in screen.enter("3S")
        assert "The quiz is over: 1 right of 1. Nine points and four trumps" in screen.words
