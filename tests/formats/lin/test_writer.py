import pytest

import pbntools as pbn
from tests.support.conversions import DEAL, HANDS, converted, marked, results, through

BOARD = f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]\n'
FOUR_SPADES = BOARD + '[Declarer "N"]\n[Contract "4S"]\n[Result "10"]\n'
AUCTION = '[Auction "N"]\n1S Pass 4S AP\n'
SCORED = [("1", "4S", "N", 10, 420)]


def test_deals_are_written_for_upload():
    assert converted(BOARD, "lin") == (f"qx|o1|md|3{HANDS}ST4HQT95DKJ92CT85|rh||ah|Board 1|sv|o|pg||\n", [])


def test_a_match_has_its_header_and_comes_back_the_same(examples):
    games = list(pbn.load(examples / "match.lin"))
    text, left_out = converted(pbn.dumps(games), "lin")
    assert text.splitlines()[:3] == (examples / "match.lin").read_text().splitlines()[:3]
    assert (list(pbn.loads(text)), left_out) == (games, [])


def test_cards_are_written_in_the_order_played():
    text, _ = converted(FOUR_SPADES + AUCTION + '[Play "E"]\nC5 C4 CA C2\n- - D3 D4\n*\n', "lin")
    assert "pc|C5|pc|C4|pc|CA|pc|C2|pg||pc|D3|pc|D4|mc|10|" in text


@pytest.mark.parametrize(
    ("note", "fields"),
    [("Alert", "mb|1S!|mb"), ("Alert: 5+ !S", "mb|1S!|an|5+ !S|"), ("natural", "mb|1S|an|natural|")],
)
def test_notes_are_alerts_and_explanations(note, fields):
    text, _ = converted(f'{BOARD}[Auction "N"]\n1S =1= AP\n[Note "1:{note}"]\n', "lin")
    assert fields in text
    assert next(pbn.loads(text)).auction.notes == {1: note}


@pytest.mark.parametrize("format", ["lin", "url"])
def test_a_contract_with_no_auction_is_kept_and_no_calls_are_invented(format):
    (game,) = through(FOUR_SPADES + '[Play "E"]\nC5 C4 CA C2\n*\n', format)
    assert (results([game]), game.auction, len(pbn.check(game).play.cards)) == (SCORED, None, 4)


def test_one_game_lends_nothing_to_the_next():
    tags = ['[North "Wren"]\n', "", '[Event "Cup"]\n[North "Owl"]\n', '[Event "Cup"]\n', "", '[Room "Closed"]\n', ""]
    games = list(pbn.loads("\n".join(extra + FOUR_SPADES + AUCTION for extra in tags)))
    for name in ("North", "Event", "Room"):
        assert [game.tag(name) for game in through(games, "lin")] == [game.tag(name) for game in games]


def test_teams_that_are_named_the_other_way_round_are_the_closed_room():
    tables = (f'[HomeTeam "{home}"]\n[VisitTeam "{away}"]\n{FOUR_SPADES}' for home, away in ("AB", "BA"))
    games = through("\n".join(tables), "lin")
    assert [(game.tag("HomeTeam"), game.tag("Room")) for game in games] == [("A", "Open"), ("A", "Closed")]


def test_text_cannot_break_the_fields_and_each_loss_is_named_once():
    game = (
        '[Site "Hall"]\n[North "Wren, A"]\n' + FOUR_SPADES + '{a|mc|0|\n[Deal "N:b"]}\n' + AUCTION.replace("1S", "1S!")
    )
    text, left_out = converted(game + "\n" + game, "lin")
    assert results(text) == SCORED * 2
    assert left_out == ["tags (Site)", "commas in names", "bars in text, which become /", "marks such as ! and ?"]


def test_an_accepted_irregularity_keeps_its_result():
    game = FOUR_SPADES + '[Auction "N"]\n1S ^I 1H 4S AP\n[Play "E"]\nC5 ^R D5 CA C2\n*\n'
    text, left_out = converted(game, "lin")
    assert (results(text), marked(text), len(left_out)) == (SCORED, [], 2)


@pytest.mark.parametrize(
    ("rest", "code"),
    [(AUCTION + '[Play "E"]\nC5 D5 CA C2\n*\n', "revoke"), (AUCTION.replace("4S", "3S"), "contract-mismatch")],
)
def test_a_game_with_an_error_keeps_it(rest, code):
    assert code in [found[0] for found in marked(converted(FOUR_SPADES + rest, "lin")[0])]


@pytest.mark.parametrize("format", ["lin", "url"])
@pytest.mark.parametrize("change", [('"10"', '"NS 10 EW 2"'), ('Declarer "N"', 'Declarer "S"')])
def test_a_result_that_is_in_doubt_is_not_scored_on_the_way_back(format, change):
    text, left_out = converted(FOUR_SPADES.replace(*change) + AUCTION, format)
    assert (results(text)[0][-1], left_out) == (None, ["results that are in doubt"])


def test_a_board_label_that_is_not_read_back_whole_is_named():
    _, left_out = converted(BOARD.replace('"1"', '"1 summary"'), "lin")
    assert left_out == ["board labels that stay only as headings (1 summary)"]


@pytest.mark.parametrize("format", ["lin", "url"])
def test_notes_that_do_not_come_back_as_notes_are_named(format):
    text = FOUR_SPADES + AUCTION + '[Note "1:spare"]\n[Play "E"]\nD2 =1= - - -\n*\n[Note "1:fourth best"]\n'
    assert converted(text, format)[1] == [
        "notes that no call or card refers to",
        "notes on cards, which become comments",
    ]
    assert [comment.text for comment in through(text, format)[0].comments] == ["fourth best"]
