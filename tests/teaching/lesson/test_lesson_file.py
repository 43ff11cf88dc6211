"""Saving a lesson: untouched games keep their bytes, and nobody else's work is written over."""

import gzip

import pytest

import pbntools as pbn
from pbntools.teaching.lesson.board_edits import new_board
from pbntools.teaching.lesson.change import INTRODUCTION
from pbntools.teaching.lesson.lesson_file import LessonFile, NotSavedError
from pbntools.teaching.lesson.remark_edits import with_comment
from tests.support.replaying import BID, DEAL

HEADER = "% PBN 2.1\n% by a teacher\n"
FIRST = f'[Event  "##Café"]  \n[Site "#"]\n[Board "1"] [Deal "{DEAL}"]\n\n\n'
SECOND = f'[Board "2"]\n[Deal "{DEAL}"]\n;  Müller\n\n'
THIRD = '[Board "3"]\n[Deal "?"]'


def opened(tmp_path, data, name="lesson.pbn"):
    (tmp_path / name).write_bytes(data)
    return LessonFile(tmp_path / name)


def commented(games, at, text="Très bien"):
    return [*games[:at], with_comment(games[at], INTRODUCTION, text).game, *games[at + 1 :]]


@pytest.mark.parametrize(
    ("encoding", "end"), [("cp1252", "\r\n"), ("utf-8", "\n"), ("utf-16-be", "\r\n"), ("utf-8", "\r")]
)
def test_only_the_edited_game_is_written_afresh(tmp_path, encoding, end):
    def as_bytes(text):
        return text.replace("\n", end).encode(encoding)

    file = opened(tmp_path, as_bytes(HEADER + FIRST + SECOND + THIRD))
    file.save(commented(file.games, 1))
    saved = file.path.read_bytes()
    assert saved.startswith(as_bytes(HEADER + FIRST))
    assert saved.endswith(as_bytes("\n\n" + THIRD))
    assert as_bytes("\n{Très bien}\n") in saved
    file.save(commented(file.games, 0))
    assert file.path.read_bytes().endswith(as_bytes(SECOND + THIRD))
    assert [game.tag("Event") for game in pbn.load(file.path)] == ["Café"] * 3


def test_the_header_stays_on_top_and_an_inherited_tag_is_kept_when_boards_move(tmp_path):
    file = opened(tmp_path, (HEADER + FIRST + SECOND + THIRD).encode())
    file.save(file.games[::-1])
    assert file.path.read_text(encoding="utf-8").startswith(HEADER + '[Event "Café"]')
    assert [(game.board, game.tag("Event")) for game in pbn.load(file.path)] == [(n, "Café") for n in "321"]


def test_a_comment_after_the_last_game_does_not_pass_to_a_new_one(tmp_path):
    file = opened(tmp_path, (BID + "\n{The end}\n").encode())
    file.save([*file.games, new_board(2)])
    assert [len(game.comments) for game in pbn.load(file.path)] == [1, 0]


@pytest.mark.parametrize("existed", [True, False])
def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path, existed):
    file = opened(tmp_path, BID.encode()) if existed else LessonFile(tmp_path / "lesson.pbn")
    theirs = BID.replace('"1"', '"7"')
    file.path.write_text(theirs)
    with pytest.raises(NotSavedError, match="changed on disk"):
        file.save([new_board(1)])
    with pytest.raises(NotSavedError, match="exists already"):
        file.save_as(str(file.path), [new_board(1)])
    assert [path.read_text() for path in tmp_path.iterdir()] == [theirs]


def test_a_letter_that_the_code_page_lacks_goes_to_a_new_file(tmp_path):
    file = opened(tmp_path, SECOND.encode("cp1252"))
    games = commented(file.games, 0, "Łódź")
    with pytest.raises(NotSavedError, match="has no Ł"):
        file.save(games)
    file.save_as(file.free_name(), games)
    text = (tmp_path / "lesson-edited.pbn").read_text(encoding="utf-8")
    assert all(words in text for words in ("charset=UTF-8", "Łódź", "Müller"))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.lin", b"md|3SAKQJT98765432HDC,SHAKQJT98765432DC,SHDAKQJT98765432C,|sv|o|pg||", "it is LIN"),
        ("a.pbn.gz", gzip.compress(BID.encode()), "it is an archive"),
        ("a.pbn", f"<html><pre>\n{BID}</pre></html>".encode(), "inside a web page"),
    ],
    ids=["lin", "gz", "page"],
)
def test_other_inputs_are_saved_under_a_new_name(tmp_path, name, data, cause):
    file = opened(tmp_path, data, name)
    games = list(pbn.load(file.path))
    with pytest.raises(NotSavedError, match=cause):
        file.save(games)
    file.save_as(file.free_name(), games)
    file.save([*games, new_board(9)])
    assert [game.deal for game in pbn.load(tmp_path / "a-edited.pbn")] == [games[0].deal, None]
    assert (tmp_path / name).read_bytes() == data


def test_a_read_only_file_is_told_at_once(tmp_path):
    opened(tmp_path, BID.encode()).path.chmod(0o444)
    assert LessonFile(tmp_path / "lesson.pbn").obstacle == "lesson.pbn cannot be saved in place: it is read-only."
