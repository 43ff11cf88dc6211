import csv
import io
from decimal import Decimal

import pytest

from pbntools.formats.csv.writer import csv_blocks, guard, unguard


@pytest.mark.parametrize("text", ["=1+1", "+44", "-Wren", "@SUM(A1)", "\t=1", "  =1", "\r=1", "'=1", "＝1"])
def test_text_that_could_be_a_formula_is_guarded(text):
    assert guard(text) == "'" + text
    assert unguard(guard(text)) == text


@pytest.mark.parametrize("text", ["", "Wren - Finch", "'t Hart", "3NT=", "'"])
def test_other_text_is_left_alone(text):
    assert guard(text) == unguard(text) == text


def test_numbers_stay_numbers_and_unknown_is_empty():
    data = b"".join(csv_blocks([["Sjø, A", -50, Decimal("-0.50"), None, "-50"]]))
    assert data == '\ufeff"Sjø, A",-50,-0.50,,\'-50\r\n'.encode()


def test_a_long_file_comes_in_pieces_with_one_mark():
    rows = [[f"row {number}", "two\nlines"] for number in range(10_000)]
    blocks = list(csv_blocks(rows))
    assert len(blocks) > 1
    assert list(csv.reader(io.StringIO(b"".join(blocks).decode("utf-8-sig"), newline=""))) == rows
