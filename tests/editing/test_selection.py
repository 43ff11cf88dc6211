import pytest

import pbntools as pbn
from pbntools.editing.selection import select
from tests.support.games import as_file, random_games

MADE = random_games(3, 120)
TEXT = as_file(MADE)
TRAVELLERS = """\
[Event "Café Pairs, week 12"][Board "1"][Dealer "N"][Vulnerable "None"]
[TotalScoreTable "PairId;Direction;Names"]
1 "N-S" "Ann Wren - Zoë Lark"
1 "Ø-V" "Joanna Crow - Ben Rook"
2 "N-S" "Cy Kite - Di Teal"
2 "Ø-V" "Ed Swift - Flo Tern"
[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]
1 2 4S N 10
2 1 3NT S 8

[Event "Café Pairs, week 1"][Board "2"][Dealer "E"][Vulnerable "NS"]
[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]
1 1 3NT S 8
2 2 4SX E 9

[Board "3"][Room "Open"][West "Wren, Ann"][Declarer "W"][Contract "6C"]
"""


@pytest.fixture(scope="module")
def games():
    return list(pbn.loads(TEXT))


def boards(games, **criteria):
    return [game.board_number for game in select(games, **criteria)]


def points(hand):
    return sum("JQKA".find(card[1]) + 1 for card in hand)


def length(hand, suit):
    return sum(card[0] == suit for card in hand)


def bidding(game):
    return " ".join(game.calls).replace("Pass", "-").lstrip("- ")


@pytest.mark.parametrize(
    ("criteria", "wanted"),
    [
        ({"board_range": "3-5,9,118-"}, lambda game: game.board in (3, 4, 5, 9, 118, 119, 120)),
        ({"player": "north 7"}, lambda game: game.board == 7),
        ({"dealer": "EW", "vulnerable": "both"}, lambda game: game.dealer % 2 and game.vulnerable == "All"),
        ({"contract": "2H"}, lambda game: game.contract.startswith("2H")),
        ({"contract": "1 NT,pass"}, lambda game: game.contract.startswith(("1NT", "Pass"))),
        ({"contract": "slam"}, lambda game: game.contract[0] in "67"),
        ({"contract": "major game"}, lambda game: game.contract[:2] in ("4H", "4S", "5H", "5S")),
        ({"contract": "partscore NT"}, lambda game: game.contract[:2] in ("1N", "2N")),
        ({"contract": "doubled"}, lambda game: "X" in game.contract),
        ({"declarer": "S"}, lambda game: game.declarer == 2),
        ({"declarer": "N", "invert": True}, lambda game: game.declarer != 0),
        ({"made": True}, lambda game: game.tricks is not None and game.tricks >= 6 + int(game.contract[0])),
        ({"made": False}, lambda game: game.tricks is not None and game.tricks < 6 + int(game.contract[0])),
        ({"east": "10-12 4+H"}, lambda game: 10 <= points(game.hands[1]) <= 12 and length(game.hands[1], "H") >= 4),
        ({"any_hand": "19+"}, lambda game: max(map(points, game.hands)) >= 19),
        ({"declarer_hand": "0-5"}, lambda game: game.declarer is not None and points(game.hands[game.declarer]) <= 5),
        ({"auction": "1N-p"}, lambda game: bidding(game).startswith("1NT -")),
        ({"auction": "1H/1♠"}, lambda game: bidding(game).startswith(("1H", "1S"))),
        ({"auction": "Pass any 1"}, lambda game: game.calls[0] == "Pass" and game.calls[2][0] == "1"),
    ],
)
def test_a_criterion_picks_just_its_games(games, criteria, wanted):
    assert boards(games, **criteria) == [game.board for game in MADE if wanted(game)] != []


@pytest.mark.parametrize(
    ("criteria", "wanted"),
    [
        ({"contract": "4S"}, [1, 2]),
        ({"contract": "4SX"}, [2]),
        ({"contract": "4S", "made": False}, [2]),
        ({"contract": "3NT", "made": True}, []),
        ({"contract": "6C", "made": False}, []),
        ({"player": "ann wren"}, [1, 2, 3]),
        ({"player": "ZOE", "made": False}, [2]),
        ({"player": "Ann", "contract": "3NT"}, [2]),
        ({"player": "Joanna", "contract": "3NT"}, [1, 2]),
        ({"player": "Ann Lark"}, []),
        ({"event": "cafe"}, [1, 2]),
        ({"event": "week 1"}, [2]),
        ({"tag": "room=open"}, [3]),
        ({"tag": ["Event", "Dealer=E"]}, [2]),
        ({"north": "0+"}, []),
    ],
)
def test_one_row_must_meet_all_that_is_asked_of_a_result(criteria, wanted):
    assert boards(pbn.loads(TRAVELLERS), **criteria) == wanted


def test_a_result_in_doubt_is_neither_made_nor_down():
    text = '[Board "1"][Dealer "N"][Declarer "N"][Contract "4S"][Result "10"][Auction "N"] 1S 1C AP\n'
    assert boards(pbn.loads(text), made=True) == boards(pbn.loads(text), made=False) == []
    assert (boards(pbn.loads(text), errors=True), boards(pbn.loads(text), errors=False)) == ([1], [])


def test_pair_numbers_are_not_looked_up_in_another_file(tmp_path):
    first, second, _ = TRAVELLERS.split("\n\n")
    (tmp_path / "a.pbn").write_text(first, encoding="utf-8")
    (tmp_path / "b.pbn").write_text(second, encoding="utf-8")
    assert boards(pbn.load(tmp_path), player="Wren") == [1]


@pytest.mark.parametrize(
    "criteria",
    [
        *({"contract": text} for text in ("8S", "", "3NT 4S")),
        *({"board_range": text} for text in ("8-1", "0", "a")),
        *({"auction": text} for text in ("", "1Z")),
        {"declarer": "X"},
        {"vulnerable": "some"},
        {"player": "?"},
        {"tag": "=x"},
    ],
)
def test_a_bad_criterion_is_refused_at_once(criteria):
    with pytest.raises(ValueError, match=r"is not|no contract|no calls|does not name"):
        select([], **criteria)


def test_an_unknown_criterion_is_refused():
    with pytest.raises(TypeError, match="'contarct' is not a criterion"):
        select([], contarct="4S")
