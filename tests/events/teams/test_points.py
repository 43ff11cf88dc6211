from fractions import Fraction

from tests.support.events import DEAL, OTHER_DEAL, played, rooms, score, standings, traveller

TEAMS = {"HomeTeam": "Owls", "VisitTeam": "Larks"}
# 420 against -50 is 10 IMPs, 600 against 630 is 1 the other way, and the third board is flat.
MATCH = rooms(1, "4S N 10", "4S N 9", **TEAMS) + rooms(2, "3NT N 9", "3NT N 10") + rooms(3, "Pass", "Pass")
TOTALS = "Round;TeamId_Home;TeamId_Away;MatchDetails"


def results(scores):
    return [(m.home.name, m.away.name, m.boards, m.home.points, m.away.points) for m in scores.matches]


def test_the_home_team_is_north_south_in_the_open_room():
    scores = score(MATCH)
    assert results(scores) == [("Owls", "Larks", 3, 10, 1)]
    assert [swing.points for swing in scores.matches[0].swings] == [(10, -10), (-1, 1), (0, 0)]


def test_the_order_of_the_rooms_does_not_matter():
    text = played(1, "4S N 9", Room="Closed", **TEAMS) + played(1, "4S N 10", Room="Open", **TEAMS)
    assert results(score(text)) == [("Owls", "Larks", 1, 10, 0)]


def test_tables_are_paired_by_teams_that_change_places():
    text = played(1, "4S N 9", **TEAMS) + played(1, "4S N 10", HomeTeam="Larks", VisitTeam="Owls")
    assert results(score(text)) == [("Owls", "Larks", 1, 0, 10)]


def test_several_matches_make_a_league_table():
    text = rooms(1, "4S N 10", "4S N 9", **TEAMS) + rooms(1, "4S N 10", "4S N 11", HomeTeam="Jays", VisitTeam="Tits")
    assert [(one.name, one.total) for one in score(text, match_boards=8).ranking] == [
        ("Owls", Fraction("13.78")),
        ("Tits", Fraction("10.44")),
        ("Jays", Fraction("9.56")),
        ("Larks", Fraction("6.22")),
    ]


def test_a_board_that_one_table_lacks_or_fouled_is_left_out():
    fouled = played(6, "1NT N 7", Room="Open", Deal=DEAL) + played(6, "1NT N 8", Room="Closed", Deal=OTHER_DEAL)
    scores = score(MATCH + played(4, "7NT N 13", Room="Open") + rooms(5, "7NT N 13", "7NT N ?") + fouled)
    assert results(scores) == [("Owls", "Larks", 3, 10, 1)]
    assert [line.board.label for line in scores.left_out] == ["4", "5", "5", "6", "6"]


def test_board_a_match():
    assert results(score(MATCH + rooms(4, "3NT N 10", "4S N 10"), "board-a-match")) == [
        ("Owls", "Larks", 4, Fraction(5, 2), Fraction(3, 2))
    ]


def test_a_traveller_of_teams():
    scores = score(traveller(1, "1 2 420|3 4 170|2 1 -50|4 3 420", Competition="Teams"))
    assert results(scores) == [("1", "2", 1, 10, 0), ("3", "4", 1, 0, 6)]


def test_match_totals_alone_give_a_league_table():
    text = traveller("", '1 1 2 "1,9,9;200,25,8"|2 3 1 "200,11,1"|3 2 3 -', TOTALS)
    scores = score(text, match_boards=8)
    assert standings(scores, "total") == {"1": Fraction("21.97"), "3": Fraction("13.78"), "2": Fraction("4.25")}
    assert [line.reason for line in scores.left_out] == ["round 3, 2 against 3, has no result"]


def test_no_length_is_invented_for_a_match():
    scores = score(traveller("", '1 1 2 "200,25,8"', TOTALS))
    assert [(one.id, one.total) for one in scores.ranking] == [("1", None), ("2", None)]
    assert "--match-boards" in scores.conventions[0]
