from pbntools.validation.across_games import REMEMBERED, EventMemory, Sighting
from tests.support.records import BOARD, TAGS, codes

EVENT = '[Event "Pairs"]\n'
ROTATED = BOARD.replace('"N:', '"E:')
PLAYERS = '[North "Wren"]\n[South "Swift"]\n'


def test_a_board_with_two_deals_only_within_one_session_of_a_named_event():
    assert codes(f"{EVENT}{BOARD}\n{EVENT}{ROTATED}") == ["board-with-two-deals"]
    assert codes(f"{BOARD}\n{ROTATED}") == []
    for other in ('[Event "Teams"]\n', EVENT + '[Date "2024.01.02"]\n', EVENT + '[Round "2"]\n'):
        assert codes(f"{EVENT}{BOARD}\n{other}{ROTATED}") == []


def test_the_rounds_of_a_pairs_event_share_their_boards():
    pairs = EVENT + '[Scoring "MP"]\n'
    assert codes(f'{pairs}[Round "1"]\n{BOARD}\n{pairs}[Round "2"]\n{ROTATED}') == ["board-with-two-deals"]


def test_a_pair_that_plays_a_board_twice_in_either_direction():
    east_west = '[East "Swift"]\n[West "Wren"]\n'
    assert codes(f"{EVENT}{PLAYERS}{TAGS}\n{EVENT}{east_west}{TAGS}") == ["board-played-twice"]
    robots = '[North "Robot"]\n[South "Robot"]\n'
    assert codes(f"{EVENT}{robots}{TAGS}\n{EVENT}{robots}{TAGS}") == []


def test_one_number_in_two_directions_or_sections_is_two_pairs():
    assert codes(f'{EVENT}{BOARD}[ScoreTable "Section;PairId_NS;PairId_EW"]\nA 1 1\nB 1 1\n') == []


def test_rubber_has_no_board_cycle():
    off_cycle = EVENT + BOARD.replace('"None"', '"All"')
    assert (codes(off_cycle), codes(off_cycle + '[Scoring "Rubber"]\n')) == (["off-cycle"], [])


def test_old_boards_are_forgotten_and_recent_ones_are_not():
    memory = EventMemory()
    for board in range(2 * REMEMBERED):
        memory.faults(Sighting("event", board, (board,), (), board))
    assert memory.faults(Sighting("event", 2 * REMEMBERED - 1, (-1,), (), -1))
    assert not memory.faults(Sighting("event", 0, (-5,), (), -5))


def test_a_table_with_the_hands_turned_is_not_off_the_cycle():
    turned = EVENT + ROTATED.replace('[Dealer "N"]', '[Dealer "E"]')
    assert (codes(f"{EVENT}{BOARD}\n{turned}"), codes(turned)) == ([], ["off-cycle"])
