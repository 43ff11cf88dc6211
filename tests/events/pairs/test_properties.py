"""What must hold for any pairs event."""

import random
from fractions import Fraction

import pytest

import pbntools as pbn
from tests.support.events import points, score, traveller

SEEDS = range(12)
METHODS = ["matchpoints", "butler", "cross-imps"]
COMMON = [-1430, -620, -200, -100, -50, 0, 50, 110, 140, 170, 420, 430, 450, 980]


def random_event(seed):
    """Each board's rows, as (North-South, East-West, score). Some tables miss some boards."""
    rng = random.Random(seed)
    tables, boards = rng.randint(2, 12), {}
    for board in range(1, rng.randint(3, 8)):
        pairs = rng.sample(range(1, 2 * tables + 1), 2 * max(2, tables - rng.choice([0, 0, 1, 2])))
        boards[board] = [(ns, ew, rng.choice(COMMON)) for ns, ew in zip(pairs[::2], pairs[1::2])]
    return boards


def as_text(boards):
    return "".join(
        traveller(board, "|".join(" ".join(map(str, row)) for row in rows)) for board, rows in boards.items()
    )


def ranking(scores):
    return [(one.rank, one.id, one.field, one.boards, one.total, one.average) for one in scores.ranking]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_matchpoints_on_a_board_sum_as_they_must(seed):
    boards = random_event(seed)
    most, scores = max(map(len, boards.values())), score(as_text(boards))
    assert {ns + ew for ns, ew in points(scores)} == {2 * (most - 1)}
    for board, rows in boards.items():
        assert sum(line.points_ns for line in scores.results if line.board.label == str(board)) == len(rows) * (
            most - 1
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_points_are_those_of_comparing_each_table_with_each_other(seed):
    boards = random_event(seed)
    gaps = [[row[2] - other[2] for other in rows if other is not row] for rows in boards.values() for row in rows]
    matchpoints = [sum(2 * (gap > 0) + (gap == 0) for gap in own) for own in gaps]
    imps = [Fraction(sum(map(pbn.imps, own)), len(own)) for own in gaps]
    assert [ns for ns, _ in points(score(as_text(boards), factoring=False))] == matchpoints
    assert points(score(as_text(boards), "cross-imps")) == [(won, -won) for won in imps]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_rows_and_boards_changes_nothing(seed, method):
    boards, rng = random_event(seed), random.Random(seed)
    boards[1][0] = (*boards[1][0][:2], "A+")
    shuffled = {board: rng.sample(boards[board], len(boards[board])) for board in rng.sample(list(boards), len(boards))}
    assert ranking(score(as_text(shuffled), method)) == ranking(score(as_text(boards), method))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", SEEDS)
def test_turning_every_table_round_changes_nothing(seed, method):
    boards = random_event(seed)
    turned = {board: [(ew, ns, -made) for ns, ew, made in rows] for board, rows in boards.items()}
    assert ranking(score(as_text(turned), method, fields=1)) == ranking(score(as_text(boards), method, fields=1))
