import re
from types import SimpleNamespace

import pytest

import pbntools as pbn
from pbntools import Seat
from pbntools.advice.call_review import CallDifference
from pbntools.engine.calls import PASS
from pbntools.match.assistance import Assistance
from pbntools.match.match_file import MatchFile, saved_match
from pbntools.players.card_player import choose_card
from pbntools.replay.players import FairPlayer, view_at
from tests.support.matches import User, data_folder, file_match, fresh_match  # noqa: F401
from tests.support.minimax import needs_solver
from tests.support.replaying import BID, HEAD

# South has thirteen top tricks at notrump, unless one is thrown away.
ALL_TOPS = '[Board "1"]\n[Deal "N:432.432.432.5432 JT9.JT9.JT98.T98 AKQ.AKQ.AKQ.AKQJ 8765.8765.765.76"]\n'
# The same, with the ♠K in dummy.
TO_SQUANDER = '[Board "1"]\n[Deal "N:K32.5432.432.432 JT9.JT9.JT98.T98 AQ4.AKQ.AKQ.AKQJ 8765.876.765.765"]\n'
IN_7NT = '[Declarer "S"]\n[Contract "7NT"]\n'


class Scripted(FairPlayer):
    """Passes, leads the ♠8 if it can, and otherwise plays by the rules of thumb."""

    def choose(self, position):
        if position.play is None:
            return PASS
        if not position.play.cards and (spade := pbn.Card.parse("S8")) in position.play.legal_cards():
            return spade
        return choose_card(view_at(position), use_solver=False).card


@pytest.mark.usefixtures("no_solver")
class TestWithRulesOfThumb:
    def test_only_the_users_hand_shows_and_no_key_of_the_replayer_turns_another(self):
        user = User.of(file_match(HEAD, Seat.WEST), computer=Scripted())
        for keys in ("", "h enter", "v", "d", "end", "down", "b", "y", "z", "g"):
            words = user.press(keys)
            assert ("K Q J 9 5" in words, "W 6 5-3-2-3" in words, words.count("hidden")) == (True, True, 3)

    def test_arrows_choose_a_call_whose_meaning_shows_before_it_is_made(self):
        user = User.of(file_match(HEAD), computer=Scripted())
        assert "Choose first" in user.press("enter")
        assert "Enter for Pass" in user.press("down")
        assert "1NT would mean, in SAYC: Opening: 15-17" in user.press("down")
        assert "Enter for 2♠" in user.press("right down")
        assert "2♠ by South, needs 8" in user.press("enter")

    def test_hints_and_undo_are_marked_and_undo_reaches_back_past_a_resume(self, tmp_path):
        user = User.of(fresh_match(), path := tmp_path / "match.pbn", Scripted())
        start = user.words
        user.press("i i")
        user.enter("7N")
        user = User.of(saved_match(path, None), path, Scripted())
        assert user.press("u") == start
        assert "nothing to undo" in user.press("u")
        assert next(pbn.load(path)).tags["Assistance"] == "1 hint, 1 undo"
        assert "Passed out, so neither side scores. The cards are dealt again." in user.enter("p")
        assert "Pass*" in user.words
        assert "deal 1 of 4" in user.press("enter")
        assert "Dealer North" in user.words

    def test_a_claim_ends_the_deal_with_its_score_part_by_part(self):
        user = User.of(file_match(ALL_TOPS + IN_7NT + '[Result "12"]\n', keep_auction=True), computer=Scripted())
        assert "Claim the Rest" in user.words
        words = user.press("m")
        assert "You claimed the rest." in words
        assert "We score 1520 = 220 (7 tricks bid and made) + 300 (game, not vulnerable) + 1000" in words
        assert ("+17 IMPs against the other table" in words, "hidden" in words) == (True, False)
        assert "♠ 8 7 6 5" in words
        assert "► Computer - You" in user.press("t")
        assert "On 1 board, you score +17 IMPs." in user.press("escape enter")

    def test_partner_declares_unless_dummy_takes_over(self):
        user = User.of(file_match(BID, Seat.NORTH, keep_auction=True))
        assert "Press Enter to watch, or o to play" in user.words
        assert "After the deal" in user.press("enter")
        assert "Your card" in user.press("r o")
        user = User.of(file_match(BID, Seat.NORTH, keep_auction=True))
        user.press("o")
        assert "Your card from South" in user.press("right enter")
        assert Assistance.of(user.session.match.in_hand.game).taken_over_after == 1

    def test_a_call_off_the_system_is_tried_again_without_changing_the_match(self, tmp_path):
        user = User.of(file_match(HEAD), path := tmp_path / "match.pbn", Scripted())
        assert "1: try again Your Pass, after Pass Pass, left the system." in user.enter("p")
        saved = path.read_bytes()
        assert "The system's call is 1NT." in user.press("w")
        challenge = re.search(r"You called Pass here\..*Can you find the system's call\?", user.press("escape 1"))
        assert "1NT" not in challenge[0]
        assert "Yes, 1NT is better." in user.enter("1N")
        words = user.play_on()
        assert ("This time: 1NT" in words, "In the match: Passed out" in words) == (True, True)
        assert ("After the deal" in user.press("enter"), path.read_bytes()) == (True, saved)

    def test_a_card_that_cost_is_found_by_the_rules_of_thumb(self):
        assert "♠A at trick 1 left the rules of thumb" in crash_honours().words

    def test_a_trick_stays_longer_than_a_card_and_no_key_waits_for_the_computer(self):
        session = User.of(file_match(ALL_TOPS + IN_7NT, Seat.EAST, keep_auction=True), computer=Scripted()).session
        session.click(pbn.Card.parse("S9"))
        before_a_card = session.pause
        session.press("tab")
        assert (session.page is not None, len(session.stage.position.play.cards)) == (True, 3)
        session.press("escape")
        while session.background_tasks:
            if deliver := session.background_tasks.pop(0)():
                deliver()
        session.tick()
        assert (len(session.stage.position.play.cards), session.pause > 2 * before_a_card >= 1) == (4, True)

    def test_two_tables_on_one_file_both_keep_their_moves(self, tmp_path):
        first = User.of(fresh_match(), path := tmp_path / "match.pbn", Scripted())
        second = User.of(saved_match(path, None), path, Scripted())
        assert "Another program" not in first.enter("7N")
        assert "Another program changed the file. Now saving in match-2.pbn." in second.enter("6N")
        assert "Another program" not in first.press("i")
        saved = {file.name: str(next(pbn.load(file)).contract) for file in tmp_path.glob("*.pbn")}
        assert saved == {"match.pbn": "7NT", "match-2.pbn": "6NT"}

    def test_a_new_match_in_place_of_the_open_one_keeps_its_file(self, tmp_path):
        instead = fresh_match("2"), MatchFile(path := tmp_path / "match.pbn")
        user = User.of(fresh_match(), path, Scripted())
        user.session.offer_new_match(*instead)
        user.press("n")
        assert (list(tmp_path.glob("*.pbn")), saved_match(path, None).terms.seed) == ([path], "2")

    def test_a_key_out_of_turn_is_refused_only_until_the_turn_comes(self):
        user = User.of(file_match(ALL_TOPS + IN_7NT, Seat.WEST, keep_auction=True), computer=Scripted())
        assert "the opening lead comes first" in user.press("m")
        user.session.click(pbn.Card.parse("S8"))
        user.session.press("i")
        assert "not your turn" in user.words
        user.wait()
        assert ("Your turn" in user.words, "not your turn" in user.words) == (True, False)

    def test_a_save_that_fails_is_told_and_tried_again(self, tmp_path):
        user = User.of(fresh_match(), path := tmp_path / "later" / "match.pbn")
        assert "Not saved: No such file or directory." in user.words
        path.parent.mkdir()
        assert ("Not saved" in user.press("i"), path.exists()) == (False, True)


def crash_honours():
    """South plays the ace on dummy's king, and so has only twelve tricks."""
    user = User.of(file_match(TO_SQUANDER + IN_7NT + '[Result "13"]\n', keep_auction=True), computer=Scripted())
    user.enter("K")
    user.enter("A")
    while user.session.stage.position.turn:
        user.session.click(Scripted().choose(user.session.stage.position))
        user.wait()
    return user


@needs_solver
def test_the_solver_finds_a_mistake_and_one_key_tries_it_again():
    user = crash_honours()
    assert "1: try again Your ♠A at trick 1 was a mistake, and cost 1 trick." in user.words
    assert "Can you find a better card?" in user.press("1")
    assert "Yes, ♠4 is better." in user.enter("4")


def test_a_clue_keeps_back_the_call_that_is_to_be_found():
    def clue(why_not):
        advice = SimpleNamespace(call=pbn.Call.parse("X"))
        return CallDifference((), Seat.SOUTH, None, PASS, why_not, advice).clue

    assert "X" not in clue("Pass is for a hand that does not fit X, and yours does.")
    assert clue("XX would show 10+ HCP.") == "XX would show 10+ HCP."
