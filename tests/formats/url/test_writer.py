import pytest

import pbntools as pbn
from tests.support.conversions import DEAL, converted, marked, one_game, results, what_happened
from tests.support.handviewer import opened

BOARD = f'[Board "2"]\n[Dealer "N"]\n[Vulnerable "NS"]\n[Deal "{DEAL}"]\n'
FOUR_SPADES = BOARD + '[Declarer "N"]\n[Contract "4S"]\n[Result "10"]\n'
ENDING = '[Dealer "N"]\n[Vulnerable "None"]\n[Deal "N:43.4.. 65.5.. AQ.2.. K2.3.."]\n[Contract "H"]\n[Play "S"]\n'


def test_every_link_to_a_match_opens_with_its_deal_and_its_contract(examples):
    games = list(pbn.load(examples / "teams.pbn"))
    links = converted(games, "url")[0].split()
    assert {game.tag("Room") for game in games} == {"Open", "Closed"}
    for game, link in zip(games, links, strict=True):
        shown, contract = opened(link), str(game.contract)
        assert shown["hands"] == {seat.letter: str(hand) for seat, hand in game.deal.known()}
        assert (shown["dealer"], shown["vulnerable"]) == (game.dealer.letter, game.vulnerable.value)
        assert shown["contract"] == (contract[:2] + game.declarer.letter if game.declarer else "Pass")
        assert results(link) == results([game])


def test_links_with_calls_and_cards_open_with_them(examples):
    for game in pbn.load(examples / "match.lin"):
        link = converted([game], "url")[0].strip()
        play = pbn.check(game).play
        assert opened(link)["cards"] == [card.text for card in (play.cards if play else ())]
        assert what_happened(one_game(link)) == what_happened(game)


def test_a_double_with_no_auction_is_read_back_though_the_viewer_lacks_it():
    game = FOUR_SPADES.replace("4S", "4SX") + '[Room "Closed"]\n{First}\n[Play "E"]\nC5 {+1 & on} C4 CA C2\n*\n'
    link, left_out = converted(game, "url")
    assert (opened(link.strip())["contract"], opened(link.strip())["cards"]) == ("4SN", ["C5", "C4", "CA", "C2"])
    assert left_out == ["tags (Room)", "in the viewer, the double of a contract with no auction"]
    assert (results(link), marked(link)) == ([("2", "4SX", "N", 10, 790)], [])
    assert [comment.text.strip() for comment in one_game(link).comments] == ["First", "+1 & on"]


@pytest.mark.parametrize(
    ("rest", "contract", "left_out"),
    [
        (FOUR_SPADES + '[Auction "N"]\n1S Pass 4S *\n', "4SN", []),
        (FOUR_SPADES + '[Auction "N"]\n1S Pass *\n', "4SN", ["auctions that stop short of the contract"]),
        (BOARD + '[Contract "Pass"]\n', "Pass", []),
    ],
)
def test_the_contract_shows_where_the_auction_is_not_whole(rest, contract, left_out):
    link, lacking = converted(rest, "url")
    assert (opened(link.strip())["contract"], lacking, results(link)) == (contract, left_out, results(rest))


def test_a_contract_that_is_in_doubt_stays_so():
    link, _ = converted(FOUR_SPADES + '[Auction "N"]\n1S Pass 3S AP\n', "url")
    assert (opened(link.strip())["contract"], results(link)[0][-1]) == ("3SN", None)


def test_a_deal_with_no_dealer_keeps_its_spades():
    link, left_out = converted(f'[Deal "{DEAL}"]\n', "url")
    assert (opened(link.strip())["hands"]["S"], opened(link.strip())["dealer"]) == ("KJ963.A72.A5.KQ4", "N")
    assert [phrase.partition(" (")[0] for phrase in left_out] == [
        "that the vulnerability is unknown",
        "that the dealer is unknown",
    ]


@pytest.mark.parametrize("format", ["url", "lin"])
@pytest.mark.parametrize("cards", ["H2 H3 H4 H5\n- - - S6\n*\n", "*\n"])
def test_an_ending_keeps_its_trumps_and_its_leader(format, cards):
    text, left_out = converted(ENDING + cards, format)
    back = one_game(text)
    assert (back.trump.letter, back.play.first.letter, left_out, marked(text)) == ("H", "S", [], [])
    assert what_happened(back)[1:] == what_happened(one_game(ENDING + cards))[1:]
    assert format == "lin" or opened(text.strip())["contract"] == "SH"


@pytest.mark.parametrize(("format", "count"), [("url", 100), ("lin", 1990)])
def test_commentary_that_would_keep_a_game_from_being_read_back_is_named(format, count):
    text, left_out = converted(FOUR_SPADES + ("{" + "é" * 1000 + "}\n") * count, format)
    assert (results(text), left_out) == (results(FOUR_SPADES), ["commentary that is too long, in games (1)"])
