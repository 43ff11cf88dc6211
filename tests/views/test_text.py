import sys

import pytest
from rich.cells import cell_len

from pbntools.views.scores.grid import Grid, GridColumn, GridRow, number
from pbntools.views.scores.terminal import grid_text
from pbntools.views.text import cut, width, wrap

# Six letters, of which the two vowel signs sit above others. They have no combining class.
THAI = "สวัสดี"
HINDI = "कुमार सिंह"


@pytest.mark.parametrize(("text", "columns"), [("Wren", 4), ("Zoë ♠A", 6), ("e\u0301", 1), ("橋牌", 4), (THAI, 4)])
def test_width_counts_columns(text, columns):
    assert width(text) == columns


def test_width_agrees_with_rich():
    letters = map(chr, range(0xA0, 0x3100))
    assert [text for text in (THAI, HINDI, "👩\u200d🏫", *letters) if width(text) != cell_len(text)] == []


def test_latin_letters_and_suits_are_measured_without_rich(monkeypatch):
    monkeypatch.setitem(sys.modules, "rich.cells", None)
    assert width("Łukasz · 4♠") == 11


@pytest.mark.parametrize(
    ("text", "columns", "start"),
    [("Wren", 3, "Wre"), ("橋牌", 3, "橋"), ("橋牌", 1, ""), (THAI, 2, "สวั"), (THAI, 4, THAI)],
)
def test_cut_keeps_whole_letters_with_their_marks(text, columns, start):
    assert cut(text, columns) == start


def test_wrap_fills_lines_by_columns():
    assert wrap(" ".join([THAI] * 3), 9) == [f"{THAI} {THAI}", THAI]
    assert wrap("a 橋牌橋牌橋 b", 6, hanging="  ") == ["a", "  橋牌", "  橋牌", "  橋 b"]
    assert wrap("橋牌-橋牌", 6, at_hyphens=True) == ["橋牌-", "橋牌"]
    assert wrap("橋牌", 1) == ["橋", "牌"]


@pytest.mark.parametrize("room", [None, 24])
def test_figures_line_up_after_names_in_any_script(room):
    rows = [GridRow([name * 6, 10]) for name in (THAI, HINDI, "橋牌", "Wren")]
    lines = "".join(grid_text(Grid("", [GridColumn("Names"), number("MPs")], rows), room)).splitlines()
    assert len({cell_len(line) for line in lines[2:]}) == 1


@pytest.mark.parametrize("name", [THAI, HINDI, "橋牌" * 40])
def test_carets_stand_under_the_fault_in_a_line_that_fits(run, name):
    lines = run("validate", "-", stdin=f'[Event "{name}"] [Dealer "Q"]\n').stdout.splitlines()
    at = next(at for at, line in enumerate(lines) if '"Q"]' in line)
    assert cell_len(lines[at].partition('Q"]')[0]) == lines[at + 1].index("^")
    assert cell_len(lines[at]) <= 110


def test_commentary_in_wide_letters_is_wrapped_to_the_page(run):
    printed = run("show", "-", stdin=f'[Board "1"]\n[Deal "N:AKQJT98765432... - - -"]\n{{{"橋" * 70}}}\n').stdout
    assert printed.count("橋") == 70
    assert max(map(cell_len, printed.splitlines())) <= 79
