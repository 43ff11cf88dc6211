import io

import pytest

import pbntools as pbn
from pbntools.export.targets import TARGETS, Target

GAME = pbn.Game(board="7", deal=next(pbn.deal_boards(1, seed=1)).deal)


def board_pieces(conversion):
    return conversion.each(lambda report: report.game.board)


def write_boards(conversion):
    conversion.left_out.add("the cards")
    return map(str.encode, board_pieces(conversion))


def test_a_new_format_is_one_row(monkeypatch, tmp_path):
    monkeypatch.setitem(TARGETS, "boards", Target("list of boards", __name__, "write_boards", "board_pieces"))
    assert pbn.convert(GAME, tmp_path / "all.boards") == ["the cards"]
    assert (tmp_path / "all.boards").read_bytes() == b"7"


def test_each_row_has_a_writer_of_its_own():
    written = set()
    for name in TARGETS:
        pbn.convert(GAME, file := io.BytesIO(), format=name)
        written.add(file.getvalue())
    assert len(written - {b""}) == len(TARGETS)


def test_a_name_with_no_row_is_refused():
    with pytest.raises(ValueError, match="'rbn' is not a format that can be written: use pbn, lin"):
        pbn.convert(GAME, io.BytesIO(), format="rbn")
