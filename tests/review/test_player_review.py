import pytest

import pbntools as pbn
from pbntools.review.own_board import own_cards
from pbntools.review.player_review import NoBoardsError, PlayerReview, boards_of
from tests.support.evening import EVENING
from tests.support.minimax import needs_solver


def boards(name, text=EVENING, only=None):
    return boards_of(name, map(pbn.check, pbn.loads(text)), only)


def test_a_player_is_found_in_whichever_seat_by_whole_words():
    assert [(board.report.game.board, board.seat.letter) for board in boards("swift")] == [("1", "E"), ("2", "S")]
    assert [board.report.game.board for board in boards("SAM", only=pbn.Seat.SOUTH)] == ["2"]
    with pytest.raises(NoBoardsError, match="nobody in the input is called 'swif'"):
        boards("swif")
    with pytest.raises(NoBoardsError, match="never sat North"):
        boards("swift", only=pbn.Seat.NORTH)


def test_a_pair_is_seen_from_declarers_seat():
    [board] = boards("7", EVENING.replace('[Board "2"]', '[Board "2"]\n[PairNS "7"]'))
    assert (board.seats, board.seat) == ((pbn.Seat.NORTH, pbn.Seat.SOUTH), pbn.Seat.SOUTH)


def test_someone_who_is_only_in_travellers_is_sent_to_analyze(examples):
    with pytest.raises(NoBoardsError, match=r"only in the travellers.*pbn analyze --player"):
        boards("1", (examples / "pairs.pbn").read_text(encoding="utf-8"))


@needs_solver
def test_cards_are_ranked_by_what_they_cost_the_players_own_side():
    review = PlayerReview(boards("swift"), with_solver=True)
    for task in review.tasks():
        task()()
    assert [(card.costly.card.text, card.points) for card in review.cards] == [("HK", 620 + 100), ("CA", 490 - 460)]
    assert review.unjudged == review.cards
    assert not review.is_complete


@needs_solver
def test_dummy_answers_for_no_card_unless_the_contract_was_taken_over():
    as_dummy = EVENING.replace('[Board "2"]', '[Board "2"]\n[North "Nightjar"]')
    assert own_cards(*boards("nightjar", as_dummy)) == []
    [card] = own_cards(*boards("nightjar", as_dummy.replace("[North", '[TakenOverAfter "1"]\n[North')))
    assert (card.costly.card.text, card.seat) == ("HK", pbn.Seat.SOUTH)
