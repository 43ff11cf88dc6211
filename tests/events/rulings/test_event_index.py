"""A `session` in stored rulings counts the files. It keeps that meaning, or is refused where it has two."""

import pytest

import pbntools as pbn
from tests.support.events import traveller

MONDAY, TUESDAY = {"Date": "2026.10.05"}, {"Date": "2026.10.06"}
FILES = {
    "a.pbn": traveller(1, "1 2 420|3 4 450", Section="A", **MONDAY),
    "b.pbn": traveller(1, "5 6 170|7 8 -50", Section="B", **MONDAY),
    "c.pbn": traveller(1, "1 6 90|5 2 120", **TUESDAY),
}


@pytest.fixture
def adjusted(tmp_path, toml):
    """The table's score of the result that a ruling on board 1 hits."""

    def hit(keys):
        for name, text in FILES.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        games = [game for name in FILES for game in pbn.load(tmp_path / name)]
        scores = pbn.score_event(games, rulings=toml(f'[[adjustment]]\nboard = 1\nresult = "A"\n{keys}'))
        (line,) = (line for line in scores.results if line.is_adjusted)
        return line.outcome.score_ns

    return hit


@pytest.mark.parametrize(
    ("keys", "score"),
    [
        ("pair = 1\nsession = 1", 420),
        ("pair = 5\nsession = 3", 120),
        ("pair = 5\nsession = 1", 170),
        ("pair = 1\nsession = 2", 90),
        ('pair = 5\nfile = "b.pbn"', 170),
        ('pair = 5\nsession = 2\nfile = "c.pbn"', 120),
        ("pair = 5\ndate = 2026-10-06", 120),
        ('pair = 5\ndate = "2026.10.05"', 170),
    ],
)
def test_a_session_with_one_meaning(adjusted, keys, score):
    assert adjusted(keys) == score


@pytest.mark.parametrize("pair", [5, 7])
def test_a_session_with_two_meanings_is_refused(adjusted, pair):
    with pytest.raises(pbn.ScoringError, match=r'session 2 may be input 2.*file = "b.pbn"'):
        adjusted(f"pair = {pair}\nsession = 2")


def test_a_date_that_no_session_has(adjusted):
    with pytest.raises(pbn.ScoringError, match=r"no board 1 in date 2026\.10\.07"):
        adjusted("pair = 5\ndate = 2026-10-07")
