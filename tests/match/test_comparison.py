from fractions import Fraction

from pbntools import Side
from pbntools.checks.outcome import Outcome
from pbntools.match.comparison import compare
from tests.support.matches import boards_of
from tests.support.minimax import needs_solver
from tests.support.replaying import HEAD

TRAVELLER = (
    HEAD + '[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Multiplicity"]\n'
    "1 2 3NT S 10 1\n3 4 3NT S 9 2\n5 6 3NT S 8 1\n"
)
ONE_SUIT_EACH = '[Board "1"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'


def room(name, tricks):
    return f'{HEAD}[Room "{name}"]\n[Declarer "S"]\n[Contract "3NT"]\n[Result "{tricks}"]\n\n'


def standing(text, score_ns, side=Side.NS, use_solver=False):
    [board] = boards_of(text).boards
    return compare(board, Outcome(score_ns=score_ns), side, use_solver=use_solver)


def test_on_a_traveller_the_result_is_one_more_score():
    # The others are 430, 400 twice, and -50: two for each that is beaten, and one for each tie.
    assert standing(TRAVELLER, 400)[1:] == (4, 8, 1, 2)
    assert standing(TRAVELLER, 460)[1:3] == (8, 8)
    assert standing(TRAVELLER, 460, Side.EW)[1:3] == (0, 8)


def test_a_team_match_is_played_once_and_compared_with_each_room():
    comparison = standing(room("Open", 10) + room("Closed", 8), 400)
    assert [(swing.against, swing.imps) for swing in comparison.swings] == [
        ("the open room", -1),
        ("the closed room", 10),
    ]
    assert comparison.imps == Fraction(9, 2)
    assert standing(room("Closed", 8), 400, Side.EW).imps == -10


def test_results_with_no_hands_count_for_the_board_of_their_number():
    result = '[Board "1"]\n[Vulnerable "None"]\n[Declarer "S"]\n[Contract "3NT"]\n[Result "8"]\n\n'
    assert standing(result + HEAD, 400).imps == 10


@needs_solver
def test_with_no_result_the_comparison_is_with_par():
    [swing] = standing(ONE_SUIT_EACH, 1010, use_solver=True).swings
    assert (swing.against, swing.score, swing.imps) == ("par", 1510, -11)


def test_with_no_result_and_no_solver_it_is_with_the_computers_table():
    assert [swing.against for swing in standing(HEAD, 400).swings] == ["the computer's table"]
