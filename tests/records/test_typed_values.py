import pickle
from dataclasses import replace

import pytest

import pbntools as pbn
from pbntools import Game, Seat, StatedTricks, Strain, Table, Vulnerability, parse_contract, parse_deal
from tests.support.records import HANDS

PLAYED = '[Date "2020.01.02"]\n[Vulnerable "None"]\n[Declarer "S"]\n[Contract "4S"]\n[Result "10"]\n'


def read(text):
    return next(pbn.loads(text))


def retagged(game, **tags):
    return replace(game, tags={**game.tags, **tags})


@pytest.mark.parametrize("make", [lambda **tags: Game(tags=tags), lambda **tags: retagged(read(PLAYED), **tags)])
def test_typed_values_follow_from_the_tags(make):
    game = make(Date="2024.12.31", Score="NS 420", Hidden="WE", Room="Closed")
    for each in (game, pickle.loads(pickle.dumps(game)), replace(game, board="2")):
        assert (each.date, each.score.ns, each.hidden) == ((2024, 12, 31), 420, {Seat.WEST, Seat.EAST})
        assert each.values["Room"] == "Closed"


def test_a_value_goes_with_its_tag():
    assert replace(read(PLAYED), tags={}).date is None
    spoiled = retagged(read(PLAYED), Date="soon")
    assert (spoiled.date, spoiled.unreadable, len(spoiled.faults)) == (None, {"Date"}, 1)
    mended = retagged(spoiled, Date="2021.03.04")
    assert (mended.date, mended.unreadable, mended.faults) == ((2021, 3, 4), set(), ())


def test_a_field_that_is_not_given_follows_its_tag():
    tags = {"Board": "2", "Dealer": "E", "Vulnerable": "NS", "Declarer": "S", "Contract": "4S", "Result": "10"}
    game = Game(tags={**tags, "Deal": f"N:{HANDS}"})
    assert (game.board, game.dealer, game.vulnerable) == ("2", Seat.EAST, Vulnerability.NS)
    assert (game.deal, game.result) == (parse_deal(f"N:{HANDS}"), StatedTricks(10))
    assert pbn.check(game).outcome.score_ns == 620
    assert '[Contract "4S"]' in pbn.dumps(game)
    ending = Game(tags={"Contract": "H", "Declarer": "^N"})
    assert (ending.contract, ending.trump, ending.declarer_swapped) == (None, Strain.HEARTS, True)


def test_the_field_wins():
    assert str(Game(tags={"Contract": "4S"}, contract=parse_contract("3NT")).contract) == "3NT"
    assert not Game(tags={"Contract": "9Z"}, contract=parse_contract("3NT")).unreadable
    assert str(retagged(read(PLAYED), Contract="3NT").contract) == "4S"
    cleared = replace(read(PLAYED), contract=None)
    assert (cleared.contract, retagged(cleared, Event="Pairs").contract) == (None, None)


def test_a_tag_that_cannot_be_read_is_an_error():
    assert [finding.code for finding in pbn.check(Game(tags={"Contract": "9Z"})).findings] == ["unreadable-value"]


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        (PLAYED.replace("4S", "9Z"), lambda game: retagged(game, Contract="4S")),
        (PLAYED.replace("4S", "9Z"), lambda game: replace(game, contract=parse_contract("4S"))),
        (PLAYED + '[Deal "N:oops"]\n', lambda game: retagged(game, Deal=f"N:{HANDS}")),
        (PLAYED + '[Deal "N:oops"]\n', lambda game: replace(game, deal=parse_deal(f"N:{HANDS}"))),
        (PLAYED + '[Dealer "S"]\n[Auction "S"]\n4S 9Z\n', lambda game: replace(game, auction=None)),
    ],
)
def test_what_is_replaced_is_no_longer_unreadable(text, mend):
    game = read(text)
    assert pbn.check(retagged(game, Event="Pairs")).has_errors
    assert (mend(game).unreadable, mend(game).faults) == (set(), ())
    assert pbn.check(mend(game)).outcome.score_ns == 420


def test_score_rows_follow_from_the_table():
    columns = ["Contract", "Declarer", "Result"]
    game = Game(tables={"ScoreTable": Table.of(columns, [["9Z", "S", 10]])})
    assert (len(game.score_rows), len(game.faults)) == (1, 1)
    game = replace(game, tables={"ScoreTable": Table.of(columns, [["3NT", "N", 9], ["2H", "E", 8]])})
    assert ([str(row.contract) for row in game.score_rows], game.faults) == (["3NT", "2H"], ())
    assert replace(game, tables={}).score_rows == ()
