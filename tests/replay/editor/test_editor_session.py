"""The editing mode, key by key."""

import random

import pytest

import pbntools as pbn
from pbntools.engine.cards import Card
from pbntools.replay.editor.activity import EDIT_KEYS
from pbntools.replay.editor.saving import rescue
from pbntools.replay.editor.session import EditorSession
from pbntools.replay.editor.text_box import TextBox
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.teaching.lesson.board_edits import new_board
from pbntools.views.screen.canvas import Canvas
from tests.support.replaying import BID, DEAL, lines_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "lesson.pbn"


def editing(path, text=None):
    if text:
        path.write_text(text, encoding="utf-8")
    session = EditorSession(LazyGames(pbn.load(path) if text else [new_board(1)]), 0, COMMANDS, path)
    press(session, "e")
    return session


def screen(session):
    canvas = Canvas(80, 24)
    session.draw(canvas)
    return " ".join(" ".join(lines_of(canvas)).split())


def press(session, keys, *lines):
    """Press keys, named between spaces, and then enter each line."""
    for key in keys.split():
        session.press(key)
    for line in lines:
        for letter in line:
            session.press("space" if letter == " " else letter)
        session.press("enter")
    return screen(session)


def test_a_lesson_is_written_from_nothing(path):
    session = editing(path)
    press(session, "t", "Stayman")
    press(session, "d", "KJxx Qx AJxx xxx", "", "15-17 balanced 4S", "")
    press(session, "D s enter", "1N P 2C P 2S P 4S AP")
    press(session, "escape h", "ew")
    press(session, "i", "Czy Północ licytuje?")
    press(session, "right right right a", "asks for a major")
    press(session, "m", "!")
    press(session, "c", "Eight trumps are better.")
    assert "prefer 4♠." in press(session, "o", "With a fit, prefer 4\\S.")
    assert "Saved 2 boards" in press(session, "+ f")
    first, second = pbn.load(path)
    text = pbn.transcript(first)
    assert all(words in text for words in ("Stayman", "Północ", "2♣!", "asks for a major", "Eight trumps", "prefer 4♠"))
    assert (str(first.contract), first.declarer.letter, first.tag("Hidden")) == ("4S", "S", "EW")
    assert (second.board, second.tag("Event"), second.dealer.letter, second.deal) == ("2", "Stayman", "S", None)


def test_new_boards_keep_a_dealer_that_was_fixed(path):
    session = editing(path, BID)
    press(session, "D s = = + +")
    assert {game.dealer.letter for game in session.lesson.games} == {"S"}


def test_limits_that_cannot_be_met_are_searched_for_on_the_other_thread(path):
    session = editing(path)
    assert "Looking for a deal" in press(session, "d", "7=2=2=2", "7=2=2=2", "3=3=3=4", "3=3=3=4")
    with session.changing():
        session.background_tasks.pop()()()
    assert "cannot be met together" in screen(session)


def test_a_correction_tells_what_it_dropped_and_is_undone(path):
    session = editing(path, BID)
    assert "Dropped 4 calls (3NT Pass Pass Pass)" in press(session, "down r", "4S")
    assert "not saved" not in press(session, "u")
    assert "Done again: 4♠" in press(session, "U")


def test_a_slip_among_several_moves_enters_none(path):
    session = editing(path, BID)
    assert "must follow suit" in press(session, "end enter", "SK S4 H5")
    assert session.lesson.is_saved


def test_pasting(path):
    session = editing(path)
    session.paste(BID)
    assert "The record's moves came with it" in screen(session)
    assert (str(session.game.deal), str(session.game.contract)) == (DEAL, "3NT")
    press(session, "i")
    session.paste("日本語 q\r\nsecond\x1b line")
    assert "Esc again" in press(session, "escape")
    press(session, "enter")
    assert session.game.comments[0].text == "日本語 q\nsecond line"


def test_two_clicks_swap_cards(path):
    session = editing(path, BID)
    session.click(Card.parse("SA"))
    session.click(Card.parse("SK"))
    assert session.game.deal.holder(Card.parse("SA")).letter == "W"


def test_boards_are_copied_moved_removed_and_numbered(path):
    session = editing(path, BID)
    press(session, "= + < < n - f")
    assert [(game.board, bool(game.deal)) for game in pbn.load(path)] == [("3", False), ("2", True)]
    press(session, "# f")
    assert [game.board for game in pbn.load(path)] == ["1", "2"]


def test_quitting_asks_first_even_outside_the_mode(path):
    session = editing(path, BID)
    assert "not saved" in press(session, "v a escape q")
    press(session, "q")
    assert not session.finished
    press(session, "q f")
    assert session.finished
    assert next(pbn.load(path)).vulnerable.value == "All"


def test_a_file_that_changed_meanwhile_leads_to_a_new_name(path):
    session = editing(path, BID)
    path.write_text(BID + "{theirs}")
    assert "changed on disk" in press(session, "v a q f")
    press(session, "enter")
    assert session.finished
    assert path.read_text() == BID + "{theirs}"
    assert next(pbn.load(path.with_name("lesson-edited.pbn"))).vulnerable.value == "All"


def test_edits_are_kept_when_the_table_closes_without_asking(path):
    session = editing(path, BID)
    assert rescue(session) is None
    press(session, "v a")
    assert "lesson-unsaved.pbn" in rescue(session)
    assert next(pbn.load(path.with_name("lesson-unsaved.pbn"))).vulnerable.value == "All"
    assert path.read_text() == BID


def test_the_caret_moves_through_wrapped_text():
    box = TextBox("", print, "one two three", width=8, has_lines=True)
    for key in ["home", "up", "ctrl+right", "2", "delete", "down", "end", "ctrl+w", "ctrl+n", "3"]:
        box.press(key)
    assert box.text == "one 2wo \n3"


def test_any_keys_leave_a_lesson_that_saves(path, examples):
    session, rng = editing(path, (examples / "lesson.pbn").read_text(encoding="utf-8")), random.Random(1)
    own = [name for rows in EDIT_KEYS.values() for _, _, row in rows for name in row if name not in ("F", "b", "a")]
    keys = [*own, *["right", "down", "end", "left", "escape", "enter", "e", "]"] * 3]
    for _ in range(250):
        if session.activity.is_browsing and not (session.box or session.page or session.question):
            press(session, "e")
        press(session, rng.choice(keys))
    session.file.save(session.lesson.games)
    assert not any(pbn.check(game).has_errors for game in pbn.load(path))


def test_the_manual_lists_every_key(examples):
    manual = (examples.parent / "docs" / "lessons.md").read_text(encoding="utf-8")
    symbols = {symbol for rows in EDIT_KEYS.values() for symbols, _, _ in rows for symbol in symbols.split()}
    assert not {symbol for symbol in symbols if f"`{symbol}`" not in manual}


def test_without_a_terminal_the_command_says_so(run, path):
    for result in run("edit", path), run("edit", "-", stdin=BID):
        assert (result.exit_code, "needs a terminal" in result.output) == (2, True)
    assert not path.exists()


def test_the_students_seat_is_set_on_one_board_or_on_all(path):
    def students():
        press(session, "f")
        return [game.tag("Student") for game in pbn.load(path)]

    session = editing(path, BID)
    assert "Type one seat" in press(session, "= S", "NS")
    assert "student: S" in press(session, "ctrl+u", "south")
    assert students() == [None, "S"]
    press(session, "S ctrl+u", "w*")
    assert students() == ["W", "W"]
    press(session, "S ctrl+u", "")
    assert students() == ["W", None]


def test_a_comment_that_is_half_typed_is_rescued_too(path):
    session = editing(path, BID)
    press(session, "i H a l f")
    assert "lesson-unsaved.pbn" in rescue(session)
    assert "Half" in pbn.transcript(next(pbn.load(path.with_name("lesson-unsaved.pbn"))))


def test_a_hand_with_a_card_too_many_cannot_be_kept(path):
    session = editing(path, '[Deal "N:84.Q62.K9843.A632 - - -"]\n')
    assert "North's hand has 14 cards" in press(session, "d", "=")


def test_a_name_keeps_its_own_slash(path):
    session = editing(path, '[North "Ann/Bo"]\n' + BID)
    press(session, "N", "Di")
    assert [session.game.player(seat) for seat in pbn.Seat] == ["Ann/Bo", None, None, "Di"]


def test_an_edit_of_every_board_tells_what_another_board_may_lose(path):
    session = editing(path, BID + "\n" + BID.replace('"1"', '"17"').replace("1NT Pass", "1NT 9Z"))
    assert "Board 17: Part of this game could not be read" in press(session, "h", "EW*")
