from itertools import islice

import pytest

import pbntools as pbn
from tests.support.conversions import converted, what_happened


def meaning(game):
    """A link adds the last passes, and a deal of four hidden hands is no deal."""
    board, dealer, vulnerable, deal, calls, tricks, outcome = what_happened(game)
    while calls and calls[-1][1].text == "Pass":
        calls = calls[:-1]
    hands = deal.completed().hands if deal else (None,) * 4
    return board, dealer, vulnerable, hands, calls, tricks, outcome, [game.player(seat) for seat in pbn.Seat]


@pytest.fixture(scope="module")
def real_games(corpus):
    return [(path, game) for path in corpus.glob("*/*.[pPlL][bBiI][nN]") for game in islice(pbn.load(path), 4)]


@pytest.mark.parametrize("format", ["lin", "url", "jsonl"])
def test_a_sound_game_comes_back_the_same_or_its_loss_is_named(real_games, format):
    same = 0
    for path, game in real_games:
        text, left_out = converted([game], format)
        (back,) = pbn.loads(text)
        if meaning(back) == meaning(game):
            same += 1
        elif not pbn.check(game).has_errors:
            named = [phrase for phrase in left_out if not phrase.startswith(("tags", "tables", "% lines"))]
            assert named, (path, game.number)
    assert same > 250
