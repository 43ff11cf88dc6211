import pytest

import pbntools as pbn
from tests.support.events import north, played, rooms, score, traveller

ROWS = "1 2 420|3 4 450|5 6 -50"


@pytest.mark.parametrize(
    ("text", "method", "why"),
    [
        (traveller(1, ROWS), "matchpoints", "names no method"),
        (traveller(1, ROWS, Scoring="MatchPoints;MP1"), "matchpoints", "Scoring tag"),
        (traveller(1, ROWS, Scoring="IMP;Butler-2;Mean"), "butler", "Scoring tag"),
        (traveller(1, ROWS, Scoring="IMP"), "cross-imps", "no teams"),
        (rooms(1, "4S N 10", "4S N 9"), "teams", "open and a closed room"),
        (rooms(1, "4S N 10", "4S N 9", Scoring="BAM"), "board-a-match", "Scoring tag"),
        (rooms(1, "4S N 10", "4S N 9", Scoring="MP"), "board-a-match", "closed room"),
        (played(1, "4S N 10", Scoring="Rubber"), "rubber", "Scoring tag"),
        (played(1, "4S N 10", Competition="Chicago"), "chicago", "Competition tag"),
        (played(1, "4S N 10", Scoring="MP"), "contract", "no board has two results"),
    ],
    ids=range(10),
)
def test_the_file_decides_and_the_reason_is_given(text, method, why):
    scores = score(text)
    assert scores.method == method
    assert why in scores.reason


@pytest.mark.parametrize(
    "scoring",
    [
        "IMP;IMP_1961",
        "EMP",
        "IMP;Butler;Bastille",
        "MP;Mitchell2",
        "MP;Mitchell3",
        "MP;Ascherman",
        "Cavendish",
        "Hybrid",
    ],
)
def test_a_method_with_no_definition_is_refused_by_name(scoring):
    text = traveller(1, ROWS, Scoring=scoring)
    with pytest.raises(pbn.ScoringError, match=f"^{scoring.split(';')[-1]} scoring cannot be computed"):
        score(text)
    assert north(score(text, "matchpoints", scoring="MP")) == [2, 4, 0]
    assert [line.score_ns for line in score(text, "contract").results] == [420, 450, -50]


@pytest.mark.parametrize(
    ("method", "message"),
    [("swiss", "swiss is not a method"), ("instant", "no game has one"), ("rubber", "played at one table")],
)
def test_a_method_that_does_not_suit_is_refused(method, message):
    with pytest.raises(pbn.ScoringError, match=message):
        score(traveller(1, ROWS), method)


@pytest.mark.parametrize(
    ("spelled", "standard"),
    [
        ("Match Points", "MP"),
        ("match-point pairs", "MP"),
        ("IMPs", "IMP"),
        ("Cross IMPs", "Cross2"),
        ("X-IMP", "Cross2"),
        ("Butler, Median", "Butler;Median"),
        ("Board a Match", "BAM"),
    ],
)
def test_a_method_may_be_spelled_as_players_do(spelled, standard):
    rows = "1 2 420|2 1 450|3 4 -50|4 3 170"
    expected = score(traveller(1, rows, Scoring=standard))
    for scores in (score(traveller(1, rows, Scoring=spelled)), score(traveller(1, rows), scoring=spelled)):
        assert (scores.method, north(scores), scores.warnings) == (expected.method, north(expected), [])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (traveller(1, ROWS), "no other table"),
        (traveller(1, "1 1 420|2 3 450|3 2 -50"), "1 would play against itself"),
        (traveller(1, "1 3 420|2 4 450") + traveller(2, "1 4 90|2 3 120"), "would play for both teams"),
    ],
    ids=range(3),
)
@pytest.mark.parametrize("method", ["teams", "board-a-match"])
def test_pairs_are_not_scored_as_teams(text, why, method):
    with pytest.raises(pbn.ScoringError, match=why):
        score(text, method)


def test_two_tables_that_keep_their_places_are_a_match():
    (match,) = score(traveller(1, "1 3 420|2 4 450") + traveller(2, "1 3 90|2 4 -50"), "teams").matches
    assert (match.home.points, match.away.points) == (4, 1)


def test_a_convention_out_of_range_is_refused():
    with pytest.raises(pbn.ScoringError, match="fields runs from 1 to 2, not 3"):
        pbn.Conventions(fields=3)


def test_old_penalties_cannot_be_asked_for_and_then_not_applied():
    with pytest.raises(pbn.ScoringError, match="own Scoring tag"):
        pbn.score_event(pbn.loads(traveller(1, ROWS)), conventions=pbn.Conventions(scoring="MP;OldMP"))
