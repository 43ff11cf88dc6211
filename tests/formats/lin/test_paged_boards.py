"""Lessons: bookmarks, pages of text, hands that are added, and play that is wound back."""

import json

import pytest

import pbntools as pbn
from pbntools.records.source import END
from tests.support.conversions import DEAL, HANDS, findings, marked, one_game, results, through

SOUTH, WEST, NORTH, _ = HANDS.split(",")
EAST = "ST4HQT95DKJ92CT85"
BOARD = f"md|3{HANDS}|sv|o|"
CALLS = "mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
CLUB_LOST = "pc|C5|pc|C4|pc|CA|pc|C2|"
MADE = [(None, "4S", "N", 10, 420)]


def cards(game):
    return " ".join(card.text for card in pbn.check(game).play.cards)


def codes(text):
    return [found.code for found in findings(text)]


@pytest.mark.parametrize("format", ["pbn", "lin", "url", "json"])
def test_a_lesson_that_is_wound_back_keeps_its_52_cards(cases, format):
    (game,) = through(pbn.load(cases / "50-lesson-rewound-after-last-card.lin"), format)
    assert len(pbn.check(game).play.cards) == 52
    assert (game.comments[-1].text, game.comments[-1].place.tag) == ("All four hands again, for study.", "Play")


def test_pages_of_text_are_no_games_but_are_kept(cases, run):
    path = cases / "56-text-pages-are-not-games.lin"
    assert json.loads(run("validate", path, "--format", "json").stdout)["files"][0]["games"] == 1
    assert len(json.loads(run("score", path, "--method", "contract", "--format", "json").stdout)["results"]) == 1
    (game,) = pbn.load(path)
    assert [comment.text for comment in game.comments] == ["Today: counting.", "Further reading.", "Goodbye."]
    assert game.tag("South") == "Ann Teal"


def test_a_page_lends_a_board_neither_its_number_nor_its_heading():
    games = pbn.loads(f"qx|o9|ah|Part 3|nt|Hello|qx|o1|{BOARD}qx|2|ah|Notes|qx|x|pn|a,b,c,d|qx|o2|{BOARD}")
    assert [(game.board, game.tag("South"), [comment.text for comment in game.comments]) for game in games] == [
        ("1", None, ["Part 3", "Hello", "Notes"]),
        ("2", "a", []),
    ]


@pytest.mark.parametrize("mark", ["qx|back,Return here|", "qx|7|", "qx|o7|", "qx||", "qx|a|nt|Well?|pg||qx|b|"])
@pytest.mark.parametrize("before", ["mb|4S|", "pc|C5|", "pc|CA|", "mc|10|"])
def test_a_bookmark_may_stand_anywhere(mark, before):
    text = (BOARD + CALLS + CLUB_LOST + "mc|10|").replace(before, mark + before)
    assert (results(text), codes(text), cards(one_game(text))) == (MADE, [], "C5 C4 CA C2")


def test_the_deal_after_a_bookmark_does_not_take_the_moves_before_it():
    assert results(f"{BOARD}qx|bids|{CALLS}mc|10|{BOARD}{CALLS}mc|10|") == MADE * 2


@pytest.mark.parametrize("table", ["c1", "o2"])
def test_a_table_with_calls_of_its_own_is_no_bookmark(table):
    games = pbn.loads(f"qx|o1|{BOARD}{CALLS}qx|{table}|{CALLS}")
    assert [(game.board, len(game.auction.calls)) for game in games] == [("1", 6), (table[1], 6)]


@pytest.mark.parametrize(
    "more",
    [
        f"md|0,{WEST},{NORTH},{EAST}|",
        f"md|00,{WEST},{NORTH}|",
        f"md|30,{WEST},{NORTH},0|",
        f"md|0{HANDS}|",
        f"md|00,0,{NORTH},0|nt|Dummy|md|00,{WEST},0,0|",
        f"qx|all|md|0,SxxHJ64DT863CAxxx,{NORTH}|md|0,{WEST}|",
        f"md|0{HANDS}|md|0SKJ,S87,SAQ,ST4|",
    ],
)
def test_hands_are_added_to_the_deal_in_progress(more):
    text = f"md|3{SOUTH},,,|sv|o|{CALLS}pc|C5|{more}pc|C4|mc|10|"
    assert (results(text), codes(text), str(one_game(text).deal)) == (MADE, [], DEAL)


def test_a_new_board_may_keep_hands_of_the_last():
    first, second = pbn.loads(f"qx|a|{BOARD}{CALLS}qx|b|md|10,{EAST},0,{WEST}|")
    assert (second.dealer.letter, second.auction) == ("S", None)
    assert second.deal.hands == tuple(first.deal.hands[seat] for seat in (0, 3, 2, 1))


def test_whole_deals_with_0_for_the_dealer_stay_apart():
    text = f"qx|o1|md|0{HANDS}|qx|o2|md|0{WEST},{NORTH},{EAST}|{CALLS}qx|o3|md|0{WEST},{NORTH},{EAST}|{CALLS}"
    assert [game.board for game in pbn.loads(text)] == ["1", "2", "3"]


def test_hands_that_change_after_the_play_leave_the_game_as_it_was():
    text = f"{BOARD}{CALLS}{CLUB_LOST}mc|10|up|4|md|00,{EAST},0,{WEST}|pc|CA|nt|Now it fails|mc|9|"
    game = one_game(text)
    assert (results(text), codes(text), str(game.deal)) == (MADE, ["lin-lesson"], DEAL)
    assert [comment.text for comment in game.comments] == ["Now it fails"]


@pytest.mark.parametrize(
    ("moves", "played", "tricks", "found"),
    [
        (CLUB_LOST + "mc|10|up|4|", "C5 C4 CA C2", 10, []),
        (CLUB_LOST + "mc|10|up|2|up|2|ub|6|", "C5 C4 CA C2", 10, []),
        (CLUB_LOST + "mc|10|up|52|pc|C5|", "C5 C4 CA C2", 10, []),
        (CLUB_LOST + "up|52|", "C5 C4 CA C2", None, []),
        (CLUB_LOST + "up|4|pc|HQ|", "HQ", None, []),
        (CLUB_LOST + "up|1|mc|10|", "C5 C4 CA", 10, []),
        (CLUB_LOST + "mc|10|up|4|pc|HQ|", "C5 C4 CA C2", 10, ["lin-lesson"]),
        (CLUB_LOST + "mc|10|up|4|pc|HQ|mc|11|up|1|", "HQ", 11, ["lin-lesson"]),
    ],
)
def test_the_last_line_to_be_completed_is_the_play(moves, played, tricks, found):
    text = BOARD + CALLS + moves
    assert (cards(one_game(text)), results(text)[0][1:4], codes(text)) == (played, ("4S", "N", tricks), found)


def test_commentary_on_cards_that_are_taken_back_stands_where_the_line_left_them():
    game = one_game(f"{BOARD}{CALLS}pc|C5|pc|CK|pc|CA|nt|Too high|up|2|pc|C4|pc|CA|mc|10|up|3|nt|Again|")
    assert [(comment.text, comment.place.item) for comment in game.comments] == [("Too high", 0), ("Again", END)]


def test_a_list_that_names_dummy_is_a_warning(cases):
    text = (cases / "73-rs-names-dummy.lin").read_text()
    assert marked(text) == [("lin-result", 4, "4S")]
    assert [result[2] for result in results(text)] == ["N", "N"]
