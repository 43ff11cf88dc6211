import json
import random

import pytest

import pbntools as pbn
from pbntools import Seat
from pbntools.formats.document import MAX_GAME
from tests.support.conversions import DEAL, HANDS, findings, marked, one_game, results, what_happened

BOARD = f"md|3{HANDS}|sv|o|"
FOUR_SPADES = BOARD + "mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
CLUB_LOST = "pc|C5|pc|C4|pc|CA|pc|C2|"


def match(listed, *boards):
    return f"vg|Cup,,I,1,1,Herons,0,Otters,0|rs|{listed}|\n" + "\n".join(boards)


def test_each_case_gives_its_verdict_and_results(cases):
    expected = {
        name: case for name, case in json.loads((cases / "expected.json").read_text()).items() if ".lin" in name
    }
    assert len(expected) == 13
    for name, case in expected.items():
        errors = [found.line for found in pbn.validate(cases / name) if found.severity == "error"]
        assert bool(errors) == (case["verdict"] == "error"), name
        assert set(errors) <= set(case["finding_on_one_of_lines"])
        assert results(pbn.load(cases / name)) == [tuple(result.values()) for result in case["results"]], name


def test_every_real_file_is_read_whole_and_has_no_fault(corpus):
    paths = list(corpus.glob("lin-*/*"))
    assert paths
    for path in paths:
        assert len(list(pbn.load(path))) == path.read_bytes().count(b"md|"), path
        assert [found for found in pbn.validate(path) if found.severity == "error"] == []


def test_a_broadcast_gives_the_games_of_its_published_pbn(corpus):
    ours, theirs = list(pbn.load(corpus / "lin-vugraph/41284.lin")), list(pbn.load(corpus / "championship/41284.pbn"))
    assert len(ours) == 32
    assert list(map(what_happened, ours)) == list(map(what_happened, theirs))
    for name in ("Room", "North", "South", "West"):
        assert [game.tag(name) for game in ours] == [game.tag(name) for game in theirs]


@pytest.mark.parametrize(
    "hands",
    [
        HANDS,
        HANDS[:-1],
        HANDS + "ST4HQT95DKJ92CT85",
        HANDS.lower(),
        "S369JKH27AD5AC4QK,CA973D10863HJ64S87,,ST4HQT95DKJ92CT85",
    ],
)
def test_hands_start_from_south_and_a_missing_one_is_filled_in(hands):
    assert str(one_game(f"md|1{hands}|").deal) == DEAL


def test_two_hands_stay_two():
    deal = one_game("md|1SKJ963HA72DA5CKQ4,,SAQ52HK83DQ74CJ62,|").deal
    assert [deal[seat] is None for seat in Seat] == [False, True, False, True]


@pytest.mark.parametrize(
    ("digit", "letter", "dealer", "vulnerable"),
    [("1", "0", "S", "None"), ("2", "N", "W", "NS"), ("3", "e", "N", "EW"), ("4", "b", "E", "All")],
)
def test_dealer_and_vulnerability(digit, letter, dealer, vulnerable):
    game = one_game(f"MD|{digit}{HANDS}|SV|{letter}|")
    assert (game.dealer.letter, game.vulnerable.value) == (dealer, vulnerable)


@pytest.mark.parametrize(
    ("fields", "board"),
    [
        ("qx|o7|", "7"),
        ("qx|o1|ah|Board 17|", "17"),
        ("qx|o1,Bd 9|", "9"),
        ("qx|o2|ah|Make 3NT|", "2"),
        ("ah|Round 2, board 5|", "5"),
        ("vg|Pairs,,P,1,2,,,,|bn|13,14|qx|o2|", "14"),
        ("", None),
    ],
)
def test_the_board_number(fields, board):
    assert one_game(fields + BOARD).board == board


def test_alerts_and_explanations_become_notes_and_not_judgements():
    auction = one_game(BOARD + "mb|1C!|mb|p|mb|1D!|an|0-7|mb|d|an|5+ !D|mb|r!|").auction
    assert [call.text for call in auction.calls] == ["1C", "Pass", "1D", "X", "XX"]
    notes = {index: auction.notes[marks.notes[0]] for index, marks in auction.annotations.items()}
    assert notes == {0: "Alert", 2: "Alert: 0-7", 3: "5+ !D", 4: "Alert"}
    assert not any(marks.glyphs for marks in auction.annotations.values())


def test_explanations_beyond_the_last_note_become_comments():
    bids = [f"{level}{strain}" for level in "1234567" for strain in "CDHSN"]
    game = one_game(BOARD + "".join(f"mb|{bid}|an|about {bid}|" for bid in bids))
    assert len(game.auction.notes) == 32
    assert [comment.text for comment in game.comments] == ["about 7H", "about 7S", "about 7N"]


def test_commentary_stays_with_its_call_or_card():
    game = one_game(BOARD + "nt|Hello|mb|1S|nt|Five cards|mb|ppp|" + CLUB_LOST + "pc|D3|nt|A switch|")
    # West is third of the columns, which start from East.
    assert [(c.text, *c.place) for c in game.comments] == [
        ("Hello", "Deal", None),
        ("Five cards", "Auction", 0),
        ("A switch", "Play", 6),
    ]


def test_a_match_has_teams_rooms_and_names(examples):
    opened, closed = list(pbn.load(examples / "match.lin"))[:2]
    assert [opened.tag(name) for name in ("Event", "Stage", "Scoring", "HomeTeam", "VisitTeam", "Room")] == [
        "Marsh Cup", "Final", "IMP", "Waders", "Warblers", "Open",
    ]  # fmt: skip
    assert [opened.player(seat) for seat in Seat] == ["Curlew", "Chiffchaff", "Avocet", "Blackcap"]
    assert (closed.tag("Room"), closed.player(Seat.SOUTH)) == ("Closed", "Firecrest")


def test_a_title_may_hold_commas_and_a_team_a_carry_over():
    tags = one_game(f"vg|Cup, day 2,Final,I,1,1,Herons,12.5,Otters,0|qx|o1|{BOARD}").tags
    assert (tags["Event"], tags["Stage"], tags["HomeCarryOver"]) == ("Cup, day 2", "Final", "12.5")
    assert "VisitCarryOver" not in tags


def test_deals_for_upload_are_in_no_room():
    assert [game.tag("Room") for game in pbn.loads(f"qx|o1|{BOARD}qx|o2|{BOARD}")] == [None, None]


def test_names_and_headings_go_with_the_deal_that_follows_them():
    games = pbn.loads(f"pn|a,b,c,d|ah|Board 1|{FOUR_SPADES}pn|e,f,g,h|ah|Board 2|{BOARD}")
    assert [(game.board, game.tag("South")) for game in games] == [("1", "a"), ("2", "e")]


@pytest.mark.parametrize(
    ("listed", "rest", "tricks", "codes"),
    [
        ("", "", None, []),
        ("", CLUB_LOST + "pc|D3|mc|10|", 10, []),
        ("4SN+1", CLUB_LOST, 11, []),
        ("4SN+1", CLUB_LOST + "mc|10|", 11, ["lin-result"]),
        ("4SN+3", CLUB_LOST + "mc|12|", 12, ["lin-result"]),
        ("", CLUB_LOST + "mc|13|", None, ["impossible-claim"]),
        ("", CLUB_LOST + "mc|10|pc|D3|", 10, ["lin-result"]),
        ("4SN+9", "mc|10|", 10, ["lin-result"]),
        ("3NN=", "", None, ["lin-result", "contract-mismatch"]),
    ],
)
def test_the_list_of_results_the_claim_and_the_cards(listed, rest, tricks, codes):
    text = match(listed, "qx|o1|" + FOUR_SPADES + rest)
    assert [found.code for found in findings(text)] == codes
    ((*_, found_tricks, score),) = results(text)
    assert found_tricks == tricks
    assert (score is None) == (tricks is None)


def test_a_listed_result_needs_no_auction_but_does_need_its_board():
    assert results(match("4SWx-4,P", "qx|o1|" + BOARD, "qx|c1|")) == [
        ("1", "4SX", "W", 6, 800),
        ("1", "Pass", None, None, 0),
    ]
    assert [found.code for found in findings(match("4SWx-4,P", "qx|o1|" + BOARD))] == ["lin-missing-board"]


def test_a_lesson_may_run_calls_together_take_them_back_and_name_only_a_suit():
    report = pbn.check(one_game(BOARD + "mb|1Sp2S|ub|1|mb|4Sppp|pc|HQ|up|1|pc|c|pc|c|pc|cA|"))
    assert (str(report.outcome.contract), [card.text for card in report.play.cards]) == ("4S", ["C5", "C4", "CA"])


def test_missing_last_passes_are_a_warning():
    text = BOARD + "mb|1S|mb|p|mb|4S|" + CLUB_LOST + "mc|10|"
    assert (results(text), marked(text)) == ([(None, "4S", "N", 10, 420)], [("unfinished-auction", 1, "4S")])


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        (FOUR_SPADES + "\npc|C5|pc|D5|", ("revoke", 2, "D5")),
        (FOUR_SPADES + "\n\npc|C5|pc|c3|pc|CA|pc|C2|pc|D3|", ("card-not-held", 3, "c3")),
        (FOUR_SPADES + "\npc|C1|pc|C4|", ("unreadable-card", 2, "C1")),
        (BOARD + "mb|1S|\nmb|1H!|", ("insufficient-bid", 2, "1H")),
        (BOARD + "mb|8S|mb|p|", ("unreadable-call", 1, "8S")),
        (FOUR_SPADES + "mc|14|", ("unreadable-value", 1, "14")),
        (FOUR_SPADES + "mc|1", ("unreadable-value", 1, "1")),
        (f"md|3{HANDS}|sv|q|", ("unreadable-value", 1, "q")),
        ("md|3SAK1|", ("unreadable-value", 1, "3SAK1")),
        (BOARD.replace("SAQ52", "SAQ53"), ("duplicate-card", 1, "3")),
        (BOARD.replace("SAQ52", "SAQ5"), ("hand-size", 1, "SAQ5HK83DQ74CJ62")),
    ],
)
def test_a_finding_points_into_the_lin(text, finding):
    assert marked(text) == [finding]
    assert results(text)[0][-1] is None


def test_a_column_counts_from_the_start_of_the_line_however_long():
    text = (FOUR_SPADES + "mc|10|") * 700 + BOARD + "mb|9S|"
    (found,) = findings(text)
    assert (found.game, found.line, found.column) == (701, 1, len(text) - 2)


@pytest.mark.parametrize(
    "odd", ["|", "zz|3.5|", "nt|this | that|", "nt|a|ok|", "pg|", "\n% saved\n", " ", "\0", "MB|| "]
)
def test_a_bar_too_many_or_too_few_does_not_derail_the_rest(odd):
    assert results(BOARD + odd + FOUR_SPADES[len(BOARD) :] + odd + "mc|10|") == [(None, "4S", "N", 10, 420)]


def test_line_ends_mean_nothing(examples):
    text = (examples / "match.lin").read_text().replace("\n", "")
    expected = list(map(what_happened, pbn.loads(text)))
    for width in random.Random(1).sample(range(40, 120), 12):
        wrapped = "\r\n".join(text[at : at + width] for at in range(0, len(text), width))
        assert list(map(what_happened, pbn.loads(wrapped))) == expected, width


def test_the_lines_of_a_field_that_is_too_large_are_passed_over_and_counted():
    lines = MAX_GAME // 4
    games = list(pbn.loads(f"qx|o1|{BOARD}nt|" + "some words\n" * lines + f"|qx|o2|{FOUR_SPADES}mc|10|"))
    assert [found.code for found in pbn.check(games[0]).findings] == ["too-large"]
    assert results(games[1:]) == [("2", "4S", "N", 10, 420)]
    assert games[1].source.line == lines + 1 + BOARD.count("\n")


def test_a_board_that_is_too_large_does_not_end_the_file():
    games = list(pbn.loads(f"qx|o1|{BOARD}nt|{'a' * (MAX_GAME + 1)}|qx|o2|{FOUR_SPADES}mc|10|"))
    assert [found.code for found in pbn.check(games[0]).findings] == ["too-large"]
    assert results(games[1:]) == [("2", "4S", "N", 10, 420)]


@pytest.mark.parametrize(("before", "after"), [('"', '"'), ('<lin id="5">', "</lin>")])
def test_what_stands_before_a_record_does_not_take_its_names(before, after):
    game = one_game(f"{before}pn|Wren,b,c,d|{FOUR_SPADES}mc|10|{after}")
    assert (game.tag("South"), results([game])[0][-1]) == ("Wren", 420)


@pytest.mark.parametrize(("heading", "board"), [("Round 2, Hand 7", "7"), ("Donne 7", "7"), ("Cup 2024, set 3", "5")])
def test_a_heading_with_several_numbers_gives_only_the_boards(heading, board):
    assert one_game(f"qx|o5|ah|{heading}|{BOARD}").board == board


def test_a_file_that_ends_inside_a_deal_has_no_end_position():
    assert "unreadable-value" in [code for code, _, _ in marked(f"md|3{HANDS[:38]}")]


@pytest.mark.parametrize("mark", ["> ", ">", "> > "])
def test_lin_may_be_quoted_in_a_mail(examples, mark):
    text = (examples / "match.lin").read_text() * 12
    quoted = "".join(mark + line for line in text.splitlines(keepends=True))
    assert list(pbn.loads(quoted)) == list(pbn.loads(text))
    assert [code for code, _, _ in marked(quoted)].count("wrapped-text") == 1
    assert "lin-syntax" not in [code for code, _, _ in marked(quoted)]
