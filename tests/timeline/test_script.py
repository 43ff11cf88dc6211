from pathlib import Path

import pytest

import pbntools as pbn
from pbntools.timeline.cursor import Cursor
from pbntools.timeline.lesson_marks import without_marks
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import one_line
from tests.support.replaying import HEAD

MARKS = Path(__file__).parents[1] / "cases" / "teaching" / "marks.pbn"


def told(game):
    """Each step that has words: the hands that are face up, and the words."""
    timeline = Cursor(game).record
    positions = [Position(timeline, step) for step in range(timeline.last_step + 1)]
    return {
        at.step: ("".join(seat.letter for seat in sorted(at.face_up)), one_line(" ".join(at.comments)))
        for at in positions
        if at.comments
    }


def board(number):
    return list(pbn.load(MARKS))[number - 1]


def test_a_question_stands_before_its_call_and_the_answer_after():
    assert told(board(1)) == {
        4: ("S", "A simple raise Partner has opened. What do you say?"),
        5: ("NS", "Nine points and four trumps are worth a single raise."),
    }
    opened = Cursor(board(1)).position
    assert opened.step == 4
    assert [str(call) for call in opened.question.answers] == ["2S", "3S"]


def test_between_two_questions_the_last_paragraph_asks_the_second():
    assert told(board(2)) == {
        2: ("S", "What do you respond?"),
        3: ("S", "Ask for a major."),
        6: ("S", "Partner has four spades. What now?"),
        7: ("NS", "Thirteen points are enough for game."),
    }


def test_questions_that_no_move_answers_have_steps_of_their_own():
    assert told(board(3)) == {
        6: ("NS", "Count your winners."),
        7: ("NS", "There are six. (West ♠K, North ♠4, East ♠2) Which card do you play?"),
        8: ("NS", "Answer: ♠7 or ♠3. Hold up twice."),
        9: ("NESW", "East has no way to reach West."),
    }


def test_a_card_that_the_record_has_is_asked_for_before_it_is_played():
    play = '[Declarer "S"]\n[Contract "3NT"]\n{[show NS] Win? [choose-card S3] No.}\n[Play "W"]\nSK S4 S2 S3\n*\n'
    assert told(next(pbn.loads(HEAD + play))) == {3: ("NS", "Win?"), 4: ("NS", "No.")}


@pytest.mark.parametrize(
    ("calls", "marks", "steps"),
    [
        ("Pass Pass Pass 1H Pass 2H Pass Pass Pass", "[BID pass]", [6]),
        ("Pass Pass Pass Pass", "[BID pass]", [2]),
        ("Pass Pass Pass 1H X Pass 1S Pass Pass Pass", "[BID Pass] [BID 1\\S]", [2, 6]),
        ("1H Pass 1S Pass 2S Pass Pass Pass", "[bid P]", [6]),
        ("Pass 1H X Pass Pass Pass", "[BID double]", [2]),
    ],
)
def test_the_call_in_question_is_the_pupils(calls, marks, steps):
    game = next(pbn.loads(f'{HEAD}[Student "S"]\n[Auction "N"]\n{calls}\n{{{marks}}}\n'))
    assert [question.step for question in Cursor(game).record.script.questions] == steps


def test_a_call_that_the_record_lacks_is_still_asked_first():
    assert told(next(pbn.loads(HEAD + "{[show S] Your call? [BID 1NT] Balanced.}\n"))) == {
        0: ("S", "Your call?"),
        1: ("S", "Answer: 1NT. Balanced."),
    }


def test_a_line_of_ones_own_keeps_the_hands_face_down():
    cursor = Cursor(board(2))
    cursor.make(pbn.Call.parse("3NT"))
    assert cursor.position.face_up == {pbn.Seat.SOUTH}


@pytest.mark.parametrize("aside", ["[play low]", "[bid again]", "[show some sense]", "[1]", "[next time]"])
def test_an_aside_in_brackets_is_no_mark(aside):
    assert without_marks(f"So {aside}.") == f"So {aside}."


def test_every_board_of_a_real_lesson_opens_at_its_question(corpus):
    for game in pbn.load(corpus / "teaching" / "Drury.pbn"):
        opened = Cursor(game).position
        assert opened.face_up == {opened.turn} == {pbn.Seat.SOUTH}
        assert "Decide what you would say" in opened.comments[-1]
        assert "[" not in pbn.transcript(game)
