import pbntools as pbn
from pbntools.editing.board_numbers import renumber
from tests.support.games import as_file, random_games


def test_each_board_gets_one_number_at_every_table():
    monday, tuesday = random_games(1, 3), random_games(2, 2)
    old = list(pbn.loads(as_file([*monday, *tuesday, *reversed(monday)])))
    new = list(renumber(old, 11))
    assert [game.board_number for game in new] == [11, 12, 13, 14, 15, 13, 12, 11]
    for before, after in zip(old, new, strict=True):
        assert after.source.text == before.source.text.replace(f'Board "{before.board}"', f'Board "{after.board}"')


def test_a_score_that_rested_on_the_old_number_is_kept():
    (game,) = renumber(pbn.loads('[Board "4"][Declarer "N"][Contract "4S"][Result "10"]'))
    assert (game.board, game.dealer, pbn.check(game).outcome.score_ns) == ("1", pbn.Seat.WEST, 620)


def test_boards_without_deals_are_told_apart_by_their_events():
    text = '[Event "A"][Board "7"]\n\n[Event "B"][Board "7"]\n\n[Event "A page"]\n\n[Event "A"][Board "07"]\n'
    assert [game.board for game in renumber(pbn.loads(text))] == ["1", "2", None, "1"]


def test_a_second_table_follows_its_board():
    text = random_games(1, 5)[4].text + '\n[Declarer "N"][Contract "4S"][Result "10"]\n'
    first, second = renumber(pbn.loads(text))
    assert (second.board, second.deal, second.vulnerable) == ("1", first.deal, pbn.Vulnerability.NS)


def test_a_game_with_errors_loses_nothing():
    text = '[Board 9]\n[Dealer "?!"]\n[Vulnerable "most"]\n[Deal "N:AZ"]\n[Auction "N"]\n1C prose {open\n'
    (game,) = renumber(pbn.loads(text))
    assert game.source.text == text.replace("9", '"1"')
