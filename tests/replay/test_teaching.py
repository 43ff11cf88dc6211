import pytest

import pbntools as pbn
from tests.support.replaying import BID, HEAD, replaying

WEST, NORTH, EAST, SOUTH = "♠ K Q J 9 5", "♦ K 9 8 4 3", "♥ J 9 7 5", "♦ Q J T 5"


def hands_on(screen):
    return {hand for hand in (WEST, NORTH, EAST, SOUTH) if hand in screen.words}


def test_one_seat_sees_dummy_only_after_the_lead(lesson):
    with replaying(lesson) as screen:
        assert "as South saw it" in screen.press("v")
        assert hands_on(screen) == {SOUTH}
        assert "N 9" not in screen.words
        assert "The hold-up" not in screen.words
        screen.press("down down")
        assert hands_on(screen) == {SOUTH}
        assert "N 9 2-3-5-3" in screen.press("right")
        assert hands_on(screen) == {SOUTH, NORTH}
        assert "Count the sure tricks" in screen.press("c")
        screen.press("escape home v")
        assert hands_on(screen) == {WEST}
        screen.press("h")
        assert len(hands_on(screen)) == 4
        screen.press("h")
        assert hands_on(screen) == {SOUTH}


def test_the_hidden_tag_is_honoured_in_each_game():
    game = BID.replace("[Auction", '[Hidden "NEW"]\n[Auction') + '[Play "W"]\nSK - - -\n*\n\n'
    with replaying(game + game.replace('Board "1"', 'Board "17"')) as screen:
        assert hands_on(screen) == {SOUTH}
        screen.press("end")
        assert hands_on(screen) == {SOUTH, NORTH}
        screen.press("home h")
        assert len(hands_on(screen)) == 4
        screen.press("n")
        assert hands_on(screen) == {SOUTH}


def test_the_table_turns():
    with replaying(f'{HEAD}[Declarer "E"]\n[Contract "1H"]\n') as screen:
        for seat in ("West", "North", "East", "East", "South"):
            screen.press("b")
            assert seat in screen.lines[11]


def test_an_illegal_move_is_refused_with_the_reason(lesson):
    with replaying(lesson) as screen:
        screen.press("right right right enter")
        assert "1♠ is too low: a bid must be higher than 1NT (Law 18D)" in screen.enter("1S")
        assert "Only an opponent's double can be redoubled (Law 19B)" in screen.enter("xx")
        assert '"9Z" is not a call' in screen.enter("9Z")
        assert "There is no contract yet" in screen.enter("SK")
        screen.press("l")
        assert "North must follow suit, with ♠ 8 4 (Law 44C)" in screen.enter("h2")
        assert "North does not hold ♠T." in screen.enter("s10")
        assert "♠K was played to trick 1." in screen.enter("sk")
        assert "The play has begun" in screen.enter("4NT")
        assert "from 0 to 13" in screen.enter("claim 14")


def test_a_refusal_gives_no_hidden_card_away(lesson):
    with replaying(lesson) as screen:
        screen.press("v l enter")
        assert "North does not hold ♠T" in screen.enter("ST")
        assert "dealt to" not in screen.words
        screen.enter("S8")
        assert "East cannot play ♦A now." in screen.enter("DA")
        assert "holding" not in screen.words


def test_another_line_is_undone_left_and_taken_up_again(lesson):
    with replaying(lesson) as screen:
        screen.press("down down")
        assert "West leads ♥T" in screen.click("♥ T 8 3", 2)
        assert "Try a line" in screen.words
        assert "North plays ♥Q" in screen.click("♥ Q 6 2", 2)
        assert "West leads ♥T. North to play." in screen.press("u")
        assert "Your line" in screen.press("escape")
        assert "West to lead" in screen.press("escape")
        assert "Your line" not in screen.words
        assert "West leads ♠K" in screen.press("right")
        assert "West leads ♥T" in screen.press("tab")
        assert "West leads ♥T" in screen.press("n p")


def test_a_hand_is_entered_and_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with replaying(HEAD) as screen:
        screen.press("enter")
        screen.click("Pass")
        screen.enter("p 1n p")
        screen.click("3NT")
        assert "3NT by South, needs 9" in screen.enter("p p p")
        screen.enter("ks S4 s2 SA")
        assert "South leads ♦Q" in screen.enter("qd")
        assert "hidden" in screen.enter("h")
        assert "North-South 400" in screen.enter("claim 9")
        assert "Saved as board-1-line.pbn" in screen.press("f enter")
        screen.press("f")
        assert "board-1-line.pbn exists already" in screen.enter("board-1-line")
        screen.press("f")
        assert "Not saved" in screen.enter("no/x")
    [game] = pbn.load(tmp_path / "board-1-line.pbn")
    report = pbn.check(game, export=True)
    assert not report.findings
    assert (str(game.contract), game.declarer, report.outcome.score_ns) == ("3NT", pbn.Seat.SOUTH, 400)
    assert list(map(str, report.play.cards)) == ["SK", "S4", "S2", "SA", "DQ"]


def test_quitting_asks_once_about_a_line_that_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with replaying(HEAD + "\n" + BID.replace('Board "1"', 'Board "17"')) as screen:
        screen.press("enter")
        screen.enter("1n p 3n p p p")
        assert "Your line in Board 1 is not saved" in screen.press("escape escape n q")
        assert "not saved" not in screen.press("escape")
        assert "Saved as board-1-line.pbn" in screen.press("q f enter")
        screen.press_without_waiting("q")
        assert screen.app.return_code == 0
    assert str(next(pbn.load(tmp_path / "board-1-line.pbn")).contract) == "3NT"


@pytest.mark.parametrize(("keys", "code"), [("q q", 0), ("u q", 0), ("ctrl+c", 130)])
def test_a_line_can_be_given_up(keys, code):
    with replaying(HEAD) as screen:
        screen.press("enter p enter escape")
        for key in keys.split():
            assert screen.app.return_code is None
            screen.press_without_waiting(key)
        assert screen.app.return_code == code


def test_a_contract_can_be_typed_without_an_auction():
    with replaying(HEAD) as screen:
        screen.press("enter")
        assert "is not a seat" in screen.enter("4S by Q")
        assert "The contract is 2♠X by West. North to lead." in screen.enter("2sx by w")
        assert "North leads ♣A" in screen.enter("CA")


def test_an_end_position_can_be_played():
    with replaying('[Deal "N:A2... K3... 4.A.. 5..A."]\n') as screen:
        screen.press("enter")
        assert "An end position with no trump suit. North to lead." in screen.enter("NT by W")
        assert "NS 1 EW 1" in screen.enter("SA S3 S4 S5 S2 SK HA DA")


def test_the_quiz_keeps_a_tally(lesson):
    with replaying(lesson) as screen:
        assert "you are South: 0 right of 0" in screen.press("z s")
        assert hands_on(screen) == {SOUTH}
        assert "Right: South called 1NT (15-17, balanced)." in screen.enter("1NT")
        assert "Law 18D" in screen.enter("2C")
        assert "Not 6NT: South called Pass." in screen.click("6NT")
        assert "Not now" in screen.press("end")
        assert "give the answer away" in screen.press("i")
        assert "Not ♠A: South played ♠3! (a good card)." in screen.click("♠ A 7 3", 2)
        assert "No guess: South played ♠7!" in screen.press("right")
        screen.enter("SA")
        screen.enter("DQ")
        assert "The quiz is over: 4 right of 7." in screen.enter("CK")
        screen.press("escape home")
        assert len(hands_on(screen)) == 4


def test_a_diagram_in_the_commentary_gives_no_hidden_hand_away():
    with replaying('{Plan the play.}\n{West: \\S K Q J 9 5 \\H 10 8 3}\n[Hidden "EW"]\n' + BID) as screen:
        assert "Plan the play. There is commentary here, which may give a hand away" in screen.words
        assert WEST not in screen.words
        assert f"West: {WEST} ♥ 10 8 3" in screen.press("h")


def test_an_exercise_keeps_its_answer_for_the_next_step():
    with replaying(HEAD + '[Result ""]\n{Bid 1NT.}\n') as screen:
        assert "→ shows the commentary that follows." in screen.words
        assert "Bid 1NT." not in screen.words
        assert "Bid 1NT." in screen.press("right")


def test_a_title_page_has_the_whole_screen():
    lines = "\n".join(f"Point {number}." for number in range(1, 21))
    with replaying(f'[Event "Stayman"]\n{{{lines}}}\n[Board "1"]\n[Dealer "N"]\n') as screen:
        assert "Point 20." in screen.words
        assert "not recorded" not in screen.words
        assert "not recorded" in screen.press("enter")


def test_an_exercises_heading_has_no_table_and_shows_the_way_on():
    heading = '{Exercise One}\n[Dealer "N"]\n[Deal "W:... ... ... ..."]\n[Auction "N"]\n1D +\n\n'
    with replaying(heading + '[Deal "N:AT2.Q854.K86.974 ... ... ..."]\n[Result ""]\n{Stayman}\n') as screen:
        assert "Exercise One → shows the auction. Press n for the next game." in screen.words
        assert "not recorded" not in screen.words
        assert "North opens 1♦" in screen.press("right")
        assert "1 Exercise One 2 N ♠AT2 ♥Q854 ♦K86 ♣974" in screen.press("g")


def test_a_students_call_that_has_a_comment_is_asked_for_first():
    game = BID.replace("[Auction", '[Student "S"]\n[Auction').replace("1NT Pass", "1NT {Balanced.} Pass")
    with replaying(game) as screen:
        assert "What is your call?" not in screen.press("right")
        assert ("What is your call?" in screen.press("right"), "Balanced." in screen.words) == (True, False)
        assert ("What is your call?" in screen.press("right"), "Balanced." in screen.words) == (False, True)


def test_a_lesson_that_asks_does_not_read_its_conventions_by_our_system():
    with replaying(BID + "{[show S] What do you open? [BID 1NT] It is balanced.}\n") as screen:
        assert ("What do you open?" in screen.words, "SAYC shows" in screen.words) == (True, False)
