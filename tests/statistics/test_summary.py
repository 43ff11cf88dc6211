from collections import Counter

import pytest

import pbntools as pbn
from pbntools.statistics.summary import stats
from tests.support.games import as_file, random_games

TRAVELLER = """\
[Board "1"][Dealer "N"][Vulnerable "None"]
[ScoreTable "Names_NS;Names_EW;Contract;Declarer;Result;Lead;Score_NS;Percentage_NS;Multiplicity"]
"Wren;Lark" "Crow;Rook" 4S  N 10 HK  -   75 1
-           -           4S  S  9 2S  -   10 3
"Kite;Teal" "Wren;Tern" 3NTX S 8 Z9  -   40 1
-           -           Pass - - -   -    - 2
-           -           -    - - -   A+   - 1
-           -           -    - - -   Bye  - 1
"""


def fate(data):
    return data["count"], data["made"], data["down"]


def test_generated_games_are_counted():
    made = random_games(1, 80)
    data, played = stats(pbn.loads(as_file(made))), [game for game in made if game.declarer is not None]
    assert (data["games"], data["deals"], data["results"]) == (80, 80, 80)
    assert (data["games_with"]["play"], data["contracts"]["passed_out"]) == (len(played), 80 - len(played))
    bids = Counter(game.contract.rstrip("X") for game in played)
    successes = Counter(game.contract.rstrip("X") for game in played if game.tricks >= 6 + int(game.contract[0]))
    assert {bid: fate(each) for bid, each in data["contracts"]["by_contract"].items()} == {
        bid: (count, successes[bid], count - successes[bid]) for bid, count in bids.items()
    }
    led = Counter(game.rows[0][0] for game in played if "NT" not in game.contract)
    assert {card: each["count"] for card, each in data["leads"]["against_suits"]["by_card"].items()} == led
    assert data["leads"]["trumps"]["count"] == sum(game.rows[0][0][0] == game.contract[1] for game in played)
    west = [game.hands[3] for game in made]
    points = Counter(str(sum("JQKA".find(card[1]) + 1 for card in hand)) for hand in west)
    lengths = (sorted((sum(card[0] == suit for card in hand) for suit in "SHDC"), reverse=True) for hand in west)
    assert data["hands"]["W"]["points"] == points
    assert data["hands"]["W"]["shapes"] == Counter("-".join(map(str, shape)) for shape in lengths)


def test_a_deal_played_twice_counts_once():
    made = random_games(1, 5)
    data = stats(pbn.loads(as_file(made + made)))
    assert (data["games"], data["deals"], data["hands"]["N"]["count"], data["results"]) == (10, 5, 5, 10)


def test_rows_count_with_their_multiplicity():
    data = stats(pbn.loads(TRAVELLER))
    contracts, leads = data["contracts"], data["leads"]
    assert (data["results"], contracts["passed_out"], contracts["unknown"]) == (7, 2, 1)
    assert (fate(contracts["by_contract"]["4S"]), contracts["by_strain"]["S"]["made_percent"]) == ((4, 1, 3), 25)
    assert (fate(contracts["doubled"]), fate(contracts["by_declarer"]["S"])) == ((1, 0, 1), (4, 0, 4))
    assert (leads["count"], leads["unreadable"], fate(leads["trumps"])) == (4, 1, (3, 0, 3))


def test_a_players_results_are_from_their_own_side():
    data = stats(pbn.loads(TRAVELLER), player="wren")
    player = data["player"]
    assert (data["results"], player["names_found"]) == (2, {"Wren": 2})
    assert (fate(player["declaring"]), fate(player["defending"])) == ((1, 1, 0), (1, 0, 1))
    assert (player["score"]["mean"], player["percentage"]["mean"]) == ((420 + 100) / 2, (75 + 60) / 2)
    assert player["imps"] == {"count": 0, "mean": None}


def test_an_individual_is_found_by_number():
    text = """[TotalScoreTable "PlayerId;Name"] 3 Wren
        [ScoreTable "PlayerId_West;Contract;Declarer;Result;Percentage_West"] 3 1NT W 7 80"""
    player = stats(pbn.loads(text), player="Wren")["player"]
    assert (fate(player["as_declarer"]), player["percentage"]["mean"]) == ((1, 1, 0), 80)


def test_a_seated_player_has_a_hand():
    text = '[East "Wren"][Deal "E:AKQ2.AKQ.432.432 - - -"][Vulnerable "All"][Declarer "E"][Contract "1NT"][Result "6"]'
    player = stats(pbn.loads(text + '[ScoreIMP "NS 3"]'), player="Wren")["player"]
    assert (fate(player["as_declarer"]), player["score"]["mean"], player["imps"]["mean"]) == ((1, 0, 1), -100, -3)
    assert (player["hands"]["points"], player["hands"]["shapes"]) == ({"18": 1}, {"4-3-3-3": 1})


@pytest.mark.parametrize("rest", ["", '[Result "10"][Auction "N"] 1S 1C AP'])
def test_an_unknown_or_doubtful_result_is_neither_made_nor_down(rest):
    contracts = stats(pbn.loads('[Dealer "N"][Declarer "N"][Contract "4S"]' + rest))["contracts"]
    assert (fate(contracts), contracts["made_percent"]) == ((1, 0, 0), None)


@pytest.mark.parametrize("deal", ["N:A... K... Q... J...", "N:AKQJT98765432... AKQJT98765432... - -", "N:- - - -"])
def test_an_ending_or_an_impossible_deal_has_no_hands_to_count(deal):
    data = stats(pbn.loads(f'[Deal "{deal}"]'))
    assert (data["deals"], data["results"], data["hands"]["N"]["mean_points"]) == (0, 0, None)


def test_expected_frequencies_are_given_as_shares():
    expected = stats([])["expected"]
    assert (round(expected["points"]["10"], 4), round(expected["shapes"]["4-4-3-2"], 4)) == (0.0941, 0.2155)
