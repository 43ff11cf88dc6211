"""Who is who, across directions, sections and sessions."""

from fractions import Fraction

from tests.support.events import DEAL, OTHER_DEAL, north, played, score, standings, tags, traveller

NAMED = "PairId_NS;PairId_EW;Names_NS;Names_EW;Score_NS"


def fields(scores):
    return {standing.field and standing.field.value for standing in scores.ranking}


def test_pairs_who_never_change_direction_are_ranked_apart():
    text = traveller(1, "1 3 420|2 4 450")
    assert fields(score(text)) == {"NS", "EW"}
    assert fields(score(text, fields=1)) == {None}
    assert fields(score(text + traveller(2, "3 2 90|1 4 120"))) == {None}


def test_one_number_in_both_directions_is_two_pairs():
    scores = score(traveller(1, "1 1 420|2 2 450") + traveller(2, "1 2 90|2 1 120"))
    assert standings(scores, "total") == {"1NS": 0, "2NS": 4, "1EW": 2, "2EW": 2}


def test_a_pair_is_known_by_its_players_in_either_seat():
    def table(board, result, *players):
        return played(board, result, **dict(zip(("North", "South", "East", "West"), players)))

    text = table(1, "4S N 10", *"ABCD") + table(1, "4S N 9", *"EFGH")
    text += table(2, "1NT N 7", *"BAHG") + table(2, "1NT N 6", *"FEDC")
    assert sorted(standings(score(text), "total").values()) == [0, 2, 2, 4]


def test_names_come_from_the_totals():
    totals = tags(TotalScoreTable="PairId;Names") + '1 "Ann;Bob"\n\n'
    assert standings(score(traveller(1, "1 3 420|2 4 450")[:-1] + totals), "name")["1"] == "Ann - Bob"


def test_totals_with_no_numbers_rename_nobody():
    totals = tags(TotalScoreTable="Rank;Names") + "1 Ann\n2 Bob\n\n"
    scores = score(traveller(1, "Ann Cy 450|Bob Di 420", "Names_NS;Names_EW;Score_NS")[:-1] + totals)
    assert standings(scores, "total") == {"Ann": 2, "Bob": 0, "Cy": 0, "Di": 2}


def test_sections_are_compared_and_keep_their_own_pairs():
    for deal in ({"Deal": DEAL}, {}):
        a, b = (
            traveller(1, "1 2 420|3 4 450", Section="A", **deal),
            traveller(1, "1 2 400|3 4 -50", Section="B", **deal),
        )
        for scores in (score([a, b]), score(a + b)):
            assert north(scores) == [4, 6, 2, 0]
            assert [standing.id for standing in scores.ranking[:4]] == ["A3", "A1", "B1", "B3"]


def test_sections_with_different_deals_are_not_compared():
    a = traveller(1, "1 2 420|3 4 450", Section="A", Deal=DEAL)
    scores = score([a, traveller(1, "1 2 400|3 4 -50", Section="B", Deal=OTHER_DEAL)])
    assert (north(scores), len(scores.ranking)) == ([0, 2, 2, 0], 8)


def test_sessions_add_up_though_their_boards_share_numbers():
    scores = score([traveller(1, "1 2 420|3 4 450"), traveller(1, "1 4 400|3 2 -50")])
    assert north(scores) == [0, 2, 2, 0]
    assert standings(scores, "total") == {"1": 2, "3": 2, "2": 4, "4": 0}


def test_a_larger_session_does_not_count_for_more():
    scores = score([traveller(1, "1 2 420|3 4 450"), traveller(1, "1 4 400|3 2 -50|5 6 0")])
    assert standings(scores, "average")["1"] == standings(scores, "average")["3"] == Fraction(0 + 100, 2)


def test_pairs_who_are_renumbered_are_matched_by_name():
    first, second = "1 2 Ann Bob 420|3 4 Cy Di 170", "3 4 Ann Di 90|1 2 Cy Bob 50"
    scores = score([traveller(1, first, NAMED), traveller(1, second, NAMED)])
    assert standings(scores, "total") == {"Ann": 4, "Cy": 0, "Bob": 2, "Di": 2}
    assert "matched by name" in scores.conventions[-1]


def test_two_results_for_one_pair_get_a_warning():
    (warning,) = score(traveller(1, "1 2 420|1 4 450")).warnings
    assert warning.startswith("<text>:4: 1 has more than one result on board 1, and all count")
