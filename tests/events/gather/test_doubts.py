"""Where files can be read in two ways, a warning says so, and the option that it names gives the other."""

import pytest

from tests.support.events import DEAL, OTHER_DEAL, north, played, rooms, score, standings, tags, traveller

TEAMS = {"HomeTeam": "Owls", "VisitTeam": "Larks"}
ROWS = "1 2 420|3 4 450"


def hands(deal, **more):
    return tags(Board=1, Deal=deal, **more) + "\n"


def deals(scores):
    return [board.deal and str(board.deal) for board in scores.event.boards]


def test_strangers_on_the_same_board_numbers():
    files = [traveller(1, ROWS), traveller(1, "5 6 980|7 8 480")]
    assert (north(score(files)), "--sessions one" in score(files).warnings[0]) == ([0, 2, 2, 0], True)
    assert (north(score(files, sessions="one")), score(files, sessions="one").warnings) == ([0, 2, 6, 4], [])


def test_the_same_deals_on_two_days():
    text = traveller(1, ROWS, Date="2026.10.06", Deal=DEAL) + traveller(
        1, "5 6 980|7 8 480", Date="2026.10.08", Deal=DEAL
    )
    assert (north(score(text)), "--sessions dates" in score(text).warnings[0]) == ([0, 2, 6, 4], True)
    assert north(score(text, sessions="dates")) == [0, 2, 2, 0]


def test_files_with_boards_of_their_own_and_fields_of_two_sizes():
    # Pair 3's top is 100% alone, and less once it is scaled up to three tables. Pair 5's is 100% either way.
    files = [traveller(1, ROWS), traveller(2, "1 4 90|7 2 120|5 6 150")]
    assert "--sessions files" in score(files).warnings[0]
    assert north(score(files, sessions="files")) == [0, 2, 0, 2, 4]


@pytest.mark.parametrize(
    ("board", "second", "matches", "option"),
    [
        (2, {"Date": "2026.10.07"}, 1, "apart"),
        (2, {"Date": "2027.02.02"}, 2, "joined"),
        (1, {"Date": "2026.10.06"}, 1, "apart"),
        (1, {"Date": "2027.02.02"}, 2, None),
        (1, {"Date": "2026.10.20", "HomeCarryOver": "10"}, 1, None),
    ],
)
def test_one_match_or_two(board, second, matches, option):
    files = [
        rooms(1, "4S N 10", "4S N 9", Date="2026.10.06", **TEAMS),
        rooms(board, "1NT N 7", "Pass", **second, **TEAMS),
    ]
    scores = score(files)
    assert (len(scores.matches), len(scores.warnings)) == (matches, 1 if option else 0)
    if option:
        assert f"--legs {option}" in scores.warnings[0]
        assert len(score(files, legs=option).matches) == 3 - matches


def test_hands_go_to_their_session_by_date_or_else_in_order():
    sessions = [traveller(1, ROWS, Date="2026.10.06"), traveller(1, "1 4 90|3 2 120", Date="2026.10.13")]
    dated = score([hands(OTHER_DEAL, Date="2026.10.13"), *sessions])
    assert (deals(dated)[0], deals(dated)[1] is not None, dated.warnings) == (None, True, [])
    ordered = score([hands(DEAL), hands(OTHER_DEAL), *sessions])
    assert (deals(ordered)[1], "in the order given" in ordered.warnings[0]) == (deals(dated)[1], True)
    lone = score([hands(DEAL), *sessions])
    assert (deals(lone), "are not used" in lone.warnings[0]) == ([None, None], True)


def test_a_hand_records_vulnerability_wins_over_the_numbers_but_not_over_the_results():
    record = hands(DEAL, Vulnerable="All")
    sheet = "Board,NS,EW,Contract,Declarer,Tricks\n1,1,2,4S,N,10\n1,3,4,4S,N,9\n"
    assert [line.score_ns for line in score([record, sheet]).results] == [620, -100]
    stated = score([record, played(1, "4S N 10", Vulnerable="None")])
    assert (stated.results[0].score_ns, "but None in the results" in stated.warnings[0]) == (420, True)


def test_a_list_that_lacks_a_pair_or_a_direction():
    assert "no names for 4" in score([traveller(1, ROWS), "Pair,Names\n1,A & B\n2,C & D\n3,E & F\n"]).warnings[0]
    mitchell = score([traveller(1, "1 1 420|2 2 450"), "Pair,Names\n1,A & B\n2,C & D\n"])
    assert (set(standings(mitchell, "name").values()), "Direction column" in mitchell.warnings[0]) == ({None}, True)


def test_sessions_with_other_numbers_and_no_names():
    scores = score([traveller(1, "1 1 420|2 2 450", Date="2026.10.06"), traveller(1, ROWS, Date="2026.10.13")])
    assert "list of names" in scores.warnings[0]


def test_another_reading_that_gives_the_same_places_is_not_told():
    files = [traveller(1, "1 2 450|3 4 420"), traveller(2, "1 4 150|3 2 120|5 6 90")]
    assert score(files).warnings == []


SHEET = "Board,NS,EW,Score NS\n"
EVENING = "1,1,11,420\n1,2,12,450\n2,1,12,90\n2,2,11,120\n"


@pytest.mark.parametrize("between", ["", "\n" + SHEET])
def test_a_sheet_in_which_the_same_pairs_start_again(between):
    text = SHEET + EVENING + between + "1,1,11,980\n1,2,12,480\n2,1,12,180\n2,2,11,150\n"
    scores = score(text)
    assert (north(scores), "--sessions one" in scores.warnings[0]) == ([0, 2, 0, 2, 2, 0, 2, 0], True)
    assert north(score(text, sessions="one")) == [0, 2, 0, 2, 6, 4, 6, 4]


def test_a_row_that_was_typed_again_starts_no_session():
    assert score(SHEET + EVENING + "1,1,11,420\n3,1,11,600\n3,2,12,630\n").event.sessions == 1


@pytest.mark.parametrize("row", ["#DIV/0!,3,13,50", "1,#REF!,13,50", "1,3,#VALUE!,50"])
def test_a_spreadsheets_error_is_no_board_or_pair(row):
    scores = score(SHEET + EVENING + row)
    assert (len(scores.left_out), set(standings(scores, "name"))) == (1, {"1", "2", "11", "12"})


def test_a_name_with_nobody_after_its_and_stays_whole():
    scores = score([traveller(1, ROWS), "Pair,Names\n1,Ada & Co\n2,Ada & Ben\n"])
    assert [standings(scores, "name")[pair] for pair in "12"] == ["Ada & Co", "Ada - Ben"]


def test_a_sheet_in_which_the_pairs_start_again_the_other_way_round():
    second = "1,11,12,980\n1,1,2,480\n2,1,12,180\n2,2,11,150\n3,1,11,50\n3,2,12,100\n"
    assert score(SHEET + EVENING + "3,1,11,600\n3,2,12,630\n" + second).event.sessions == 2


@pytest.mark.parametrize("hosts", ["Owls,Larks", "Larks,Owls"])
@pytest.mark.parametrize("column", ["Remark", "Leg", "Week"])
def test_two_legs_in_an_undated_sheet(column, hosts):
    text = f"{column},Home,Away,Room,Board,Vul,Score NS\n"
    for leg, teams, in_open, in_closed in ((1, "Owls,Larks", 420, -50), (2, hosts, 140, 110)):
        for board in (1, 2):
            text += f"{leg},{teams},Open,{board},None,{in_open}\n{leg},{teams},Closed,{board},None,{in_closed}\n"
    scores = score(text)
    # 470 points are 10 IMPs, and 30 are 1.
    assert [line.points_ns for line in scores.results if line.score_ns in (420, 140)] == [10, 10, 1, 1]
    assert (len(scores.matches), "--legs apart" in str(scores.warnings)) == (
        (2, False) if column == "Leg" else (1, True)
    )
    assert len(score(text, legs="apart").matches) == 2
