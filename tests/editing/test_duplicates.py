import pytest

import pbntools as pbn
from pbntools.editing.duplicates import unique
from pbntools.editing.ledger import open_ledger
from tests.support.games import as_file, random_games

GAME = '[Board "1"][North "Wren"][Dealer "N"][Vulnerable "None"]\n[Auction "N"]\n1NT Pass Pass Pass\n'


def kept(*texts, **options):
    return [game.number for game in unique(pbn.loads("\n".join(texts)), **options)]


def test_a_formatted_copy_is_a_duplicate():
    text = as_file(random_games(1, 20))
    assert kept(text, pbn.dumps(pbn.loads(text)).replace("\r", "")) == list(range(1, 21))
    assert kept(GAME, GAME.replace("1NT Pass Pass Pass", "1N AP").replace("None", "Love")) == [1]


@pytest.mark.parametrize(
    "other",
    [
        GAME.replace("Wren", "Lark"),
        GAME.replace("1NT", "1NT!"),
        GAME.replace("1NT", "Pass Pass 1NT"),
        GAME + "{Well bid.}\n",
        GAME + '[Private "x"]\n',
        GAME + '[ScoreTable "Score_NS"]\n90\n',
    ],
)
def test_any_difference_keeps_a_game(other):
    assert kept(GAME, other, GAME, other) == [1, 2]


def test_games_that_differ_only_in_what_cannot_be_read_are_kept():
    one, other = GAME.replace("1NT", "8NT"), GAME.replace("1NT", "9NT")
    assert kept(one, other, one) == [1, 2]


def test_unique_deals_keeps_the_first_table_and_games_without_a_deal():
    first, second = (game.text for game in random_games(1, 2))
    other_table = first.replace("North 1", "Wren")
    assert kept(first, second, other_table, GAME, GAME.replace("Wren", "Lark"), deals=True) == [1, 2, 4, 5]


def test_the_ledger_forgets_nothing_when_it_spills():
    with open_ledger() as ledger:
        assert all(ledger.is_new(str(number)) for number in range(60_000))
        assert [ledger.number(str(number)) for number in range(0, 60_000, 500)] == list(range(0, 60_000, 500))
