"""Only plain textbook meanings are pinned: 1NT shows 15 to 17, and 2♣ over it is Stayman."""

import re

from tests.support.replaying import BID, HEAD, replaying


def test_a_selected_call_has_our_meaning_unless_the_record_has_a_note(lesson):
    with replaying(BID) as screen:
        assert re.search(r"In our system \(SAYC\): [^.]*15-17", screen.press("end ] ] ]"))
    with replaying(lesson) as screen:
        assert "South's 1NT: 15-17, balanced" in screen.press("end ] ] ]")
        assert "our system" not in screen.words


def test_a_typed_call_shows_its_meaning_before_it_is_made():
    with replaying(HEAD) as screen:
        assert "to see what it would mean" in screen.press("enter")
        assert re.search(r"1NT would mean, in SAYC: [^.]*15-17", screen.press("1 n"))
        assert re.search(r"2♣ would mean, in SAYC: [^.]*Stayman", screen.press("space p space 2 c"))
        assert "would mean, in" not in screen.press("space 1 c")
        assert screen.app.session.stage.position.moves == []


def test_the_mouse_shows_a_calls_meaning_before_it_makes_the_call():
    with replaying(HEAD) as screen:
        screen.press("enter")
        assert re.search(r"1NT would mean, in SAYC: [^.]*15-17", screen.point_at("1NT"))
        assert "would mean, in" not in screen.point_at("Board")
        assert "1NT would mean" in screen.click("1NT", moving=False)
        assert "North opens" not in screen.words
        assert "North opens 1NT" in screen.click("1NT", moving=False)


def test_a_hidden_hand_has_what_its_calls_have_shown_so_far():
    with replaying(BID) as screen:
        assert "SAYC shows" not in screen.press("v v")
        assert "15-17 HCP" not in screen.press("right right")
        assert "15-17 HCP" in screen.press("right")
        assert "SAYC shows" not in screen.press("h")


def test_an_exact_length_is_not_written_like_a_bid():
    # A negative double of 1♥ shows four spades, since five would bid them.
    with replaying(HEAD + '[Auction "N"]\n1D 1H X\n+\n') as screen:
        words = screen.press("v v right right right")
        assert ("4=♠" in words, " 4♠" in words) == (True, False)
