"""Runs of plain fields, whole deals and held cards take fast paths. They must read as the general code does."""

import random
import re

import pytest

import pbntools as pbn
from pbntools.formats.lin import fields
from pbntools.records.source import Place
from tests.support.conversions import HANDS, findings

ODD = [
    "up|3|",
    "ub|2|",
    "mc|9|",
    "pc|SA|",
    "pc|s|",
    "mb|1C!|",
    "an|why|",
    "nt|pc|",
    "nt|mc|pg||",
    "qx|mark|",
    " ",
    "\n",
]
PLACES = [Place(tag, item) for tag in ("Auction", "Play") for item in (None, 0, 5, 18, 51)]


def with_no_fast_path(text):
    """A key in capitals is in no run, and a suit in lower case makes no whole deal. Nothing moves in the text."""
    text = re.sub(r"(?<=md\|\d)S", "s", text)
    return re.sub(r"(\w\w)(\|[^|]*\|)", lambda field: field[1].upper() + field[2], text)


def as_read(text):
    games = [
        (game, [game.source.span(place) for place in (*PLACES, Place("Contract"), Place("Result"))])
        for game in pbn.loads(text)
    ]
    return games, [(found.code, found.line, found.column, found.message) for found in findings(text)]


def test_the_fast_paths_read_sound_and_damaged_boards_as_the_general_code_does(examples):
    rng, faulty = random.Random(1), 0
    whole = re.findall(r"\w\w\|[^|]*\|\s*", (examples / "match.lin").read_text())[:260]
    assert len(list(fields.fields_in(["".join(whole)]))) < 40
    for _ in range(24):
        parts = list(whole)
        for _ in range(rng.randrange(4)):
            at = rng.randrange(len(parts))
            parts[at : at + rng.randrange(2)] = [rng.choice(ODD)]
        text = "".join(parts)
        games, found = as_read(text)
        assert (games, found) == as_read(with_no_fast_path(text))
        faulty += any(code in ("card-not-held", "revoke") for code, *_ in found)
    assert faulty > 3


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_the_fields_are_the_same_wherever_the_text_is_cut(examples, monkeypatch, size):
    text = (examples / "match.lin").read_text()[:1500]
    expected = [one for field in fields.fields_in([text]) for one in field.singly()]
    monkeypatch.setattr(fields, "_BATCH", size)
    chunks = (text[at : at + size] for at in range(0, len(text), size))
    assert [one for field in fields.fields_in(chunks) for one in field.singly()] == expected


def test_one_long_field_is_parsed_only_a_few_times_over(monkeypatch):
    lengths, parse = [], fields.parse
    monkeypatch.setattr(fields, "parse", lambda start, text: lengths.append(len(text)) or parse(start, text))
    assert len(list(pbn.loads(f"md|3{HANDS}|nt|{'a' * 3_000_000}|"))) == 1
    assert sum(lengths) < 3 * 3_000_000
