import pytest

import pbntools as pbn
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.game.narration import ending, happening, meaning
from tests.support.replaying import BID


def timeline(text):
    return Timeline(pbn.check(next(pbn.loads(text))))


@pytest.mark.parametrize(
    ("call", "commitment"),
    [
        ("4S", "ten tricks with spades as trump, a game"),
        ("4D", "ten tricks with diamonds as trump, a part-score"),
        ("3NT", "nine tricks with no trump suit, a game"),
        ("6C", "twelve tricks with clubs as trump, a small slam"),
        ("7H", "all thirteen tricks with hearts as trump, a grand slam"),
    ],
)
def test_what_a_bid_commits_to(call, commitment):
    assert meaning(pbn.Call.parse(call), None) == commitment


def test_ruffs_are_told_apart():
    ending = timeline('[Deal "N:A... .5.. .7.. .6.."]\n[Contract "H"]\n[Play "N"]\nSA H5 H7 H6\n')
    told = "North leads ♠A, East ruffs with ♥5, South overruffs with ♥7, West underruffs with ♥6. South wins."
    assert happening(Position(ending, 4)) == f"Trick 1: {told}"


def test_a_lead_alone_is_no_claim():
    assert ending(timeline(f'[Result "9"]\n{BID}[Play "W"]\nSK - - -\n*\n'))[0] == "The record of the play stops here."


def test_each_comment_comes_at_its_moment():
    game = timeline(
        '{start}\n[Result "9"]\n{answer}\n'
        + BID.replace("1NT", "1NT =1= {call}")
        + '[Note "1:strong"]\n{note}\n[Play "W"]\nSK S4 S2 SA\nD2 D3 DA DQ {lead}\n*\n{end}\n'
    )
    assert (game.opening, game.closing) == (["start"], ["answer", "end"])
    commented = {step: move.comments for step, move in enumerate(game.moves, 1) if move.comments}
    assert commented == {3: ("call", "note"), 13: ("lead",)}
