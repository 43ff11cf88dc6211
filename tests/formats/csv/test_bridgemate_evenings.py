"""A Bridgemate log may hold several evenings, and an evening may run into the next day."""

import pytest

from tests.support.events import score

HEADER = "ID,Section,Table,Round,Board,PairNS,PairEW,Declarer,NS/EW,Contract,Result,DateLog\n"
ROUNDS = [(table, turn) for turn in (1, 2, 3) for table in (1, 2)]


def log(*days):
    rows = [(day, *place) for day, places in days for place in places]
    return HEADER + "".join(
        f"{at},1,{table},{turn},{turn},{table},1{table},{table},N,4 S,=,{day} 00:00:00\n"
        for at, (day, table, turn) in enumerate(rows, 1)
    )


@pytest.mark.parametrize("days", [("2026-01-26", "2026-01-27"), ("02/03/2026", "09/03/2026")])
def test_a_second_evening_replaces_no_result(days):
    scores = score(log(*((day, ROUNDS) for day in days)))
    assert (len(scores.results), scores.event.sessions) == (12, 2)


@pytest.mark.parametrize("before_midnight", [4, 6])
def test_late_play_and_corrections_belong_to_their_evening(before_midnight):
    scores = score(log(("2026-01-26", ROUNDS[:before_midnight]), ("2026-01-27", ROUNDS[4:])))
    assert (len(scores.results), scores.event.days) == (6, [["2026.01.26"]])
