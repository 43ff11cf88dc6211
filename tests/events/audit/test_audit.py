"""The audit, and the PBN that is written with its figures filled in."""

from decimal import Decimal

import pytest

import pbntools as pbn
from tests.support.events import SCORES, points, score, standings, traveller


def audit(text):
    return pbn.audit_event(score(text))


def with_column(column, *figures):
    """A board of four results, and one of three whose exact matchpoints are 5.667, 3 and 0.333."""
    rows = "|".join(f"{row} {figure}" for row, figure in zip(["1 2 450", "3 4 420", "5 6 -50"], figures))
    return traveller(1, "1 4 90|3 6 90|5 8 90|7 2 90") + traveller(2, rows, f"{SCORES};{column}")


def published(path, method=None, rulings=None):
    games = list(pbn.load(path))
    scores = pbn.score_event(games, method, rulings=rulings)
    return scores, pbn.dumps(pbn.with_scores(games, scores))


@pytest.mark.parametrize(
    ("figures", "habit"),
    [
        (["5.67", "3.00", "0.33"], []),
        (["6", "3", "0"], []),
        (["5.6", "3.0", "0.3"], ["matchpoints cut off, not rounded"]),
        (["2.7", "0.0", "-2.7"], ["matchpoints less the average"]),
        (["2.83", "1.50", "0.17"], ["matchpoints on half the scale"]),
    ],
)
def test_the_common_ways_of_printing_pass(figures, habit):
    found = audit(with_column("MP_NS", *figures))
    assert (found.checked, found.differences, found.notes) == (3, [], habit)


def test_a_wrong_figure_cannot_hide_in_another_way_of_printing():
    (found,) = audit(with_column("MP_NS", "5.67", "0.00", "0.33")).differences
    assert found[2:] == ("2", "3 v 4", "MP_NS", Decimal("0.00"), Decimal("3.00"))


def test_a_way_of_printing_that_few_figures_fit_is_not_recognised():
    found = audit(with_column("MP_NS", "2.7", "4.0", "5.0"))
    assert ([str(one.computed) for one in found.differences], found.notes) == (["5.7", "3.0", "0.3"], [])


def test_scores_with_equal_imps_may_be_ranked_in_any_order():
    def wrong(*ranks):
        rows = "|".join(f"{row} {rank}" for row, rank in zip(["1 2 420", "3 4 430", "5 6 170"], ranks))
        return [one.who for one in audit(traveller(1, rows, f"{SCORES};Rank", Scoring="Cross")).differences]

    assert wrong(1, 2, 3) == wrong(2, 1, 3) == []
    assert wrong(1, 2, 1) == ["5 v 6"]


def test_a_rank_column_is_brought_up_to_date(toml):
    games = list(pbn.loads(traveller(1, "1 2 450 1|3 4 420 2|5 6 170 3", f"{SCORES};Rank")))
    scores = pbn.score_event(games, rulings=toml("[[adjustment]]\nboard = 1\npair = 5\nresult = 450"))
    (game,) = pbn.with_scores(games, scores)
    assert [row["Rank"] for row in game.tables["ScoreTable"].rows()] == ["1", "3", "1"]


@pytest.mark.parametrize(
    ("own", "method", "conventions", "written"),
    [
        ("MP", "butler", {"drop": 0}, "IMP;Butler"),
        ("IMP;Butler-2", None, {"drop": 9}, "IMP;Butler-4"),
        ("MP", "butler", {"scoring": "IMP"}, "IMP;Butler-2"),
        ("MP", None, {"scoring": "Median"}, "IMP;Butler;Median"),
        ("MP;OldMP", None, {"scoring": "Cross1"}, "IMP;Cross1;OldMP"),
        ("IMP", None, {"scoring": "Match Points;MP2"}, "MP;MP2"),
    ],
)
def test_the_scoring_tag_that_is_written_is_true(own, method, conventions, written):
    text = traveller(1, "1 2 980|3 4 450|5 6 420|7 8 170|9 10 -500", Scoring=own)
    first = score(text, method, **conventions)
    (game,) = pbn.with_scores(pbn.loads(text), first)
    assert (game.tag("Scoring"), points(score(pbn.dumps([game])))) == (written, points(first))


def test_ranks_by_imps_in_a_real_file(corpus):
    scores = pbn.score_event(pbn.load(corpus / "okbridge/OKBridge_imp_01.pbn"))
    # That board has a score of -55.
    assert {one.board for one in pbn.audit_event(scores).differences} == {"395"}


def test_figures_of_another_method_are_counted_as_unchecked():
    found = pbn.audit_event(score(with_column("IMP_NS", 6, 4, -10), "matchpoints"))
    assert (found.checked, found.unchecked) == (0, 3)


@pytest.mark.parametrize(
    ("name", "method"),
    [
        *[("pairs.pbn", method) for method in ("matchpoints", "butler", "cross-imps")],
        *[("teams.pbn", method) for method in ("teams", "board-a-match", "cross-imps", "matchpoints")],
        *[("rubber.pbn", method) for method in ("rubber", "chicago", "chicago-classic")],
        ("match.lin", None),
        ("results.csv", None),
    ],
)
def test_what_is_written_scores_the_same_and_passes_the_audit(examples, name, method):
    first, text = published(examples / name, method)
    again = score(text)
    assert not any(pbn.check(game).has_errors for game in pbn.loads(text))
    assert (again.method, points(again)) == (first.method, points(first))
    assert standings(again, "total") == standings(first, "total")
    found = pbn.audit_event(again)
    assert (found.differences, found.checked > 0) == ([], True)


def test_rulings_are_written_as_points(examples):
    _, text = published(examples / "pairs.pbn", rulings=examples / "rulings.toml")
    games = list(pbn.loads(text))
    (row,) = [row for row in games[3].tables["ScoreTable"].rows() if row["PairId_NS"] == "10"]
    assert [row[name] for name in ("Score_NS", "Score_EW", "MP_NS", "MP_EW")] == ["A+", "A-", "^4.80", "^3.20"]
    assert sum("TotalScoreTable" in game.tables for game in games) == 1


def test_scores_are_written_into_a_path_or_one_game_as_into_a_list(tmp_path):
    path = tmp_path / "evening.pbn"
    path.write_text(traveller(1, "1 2 450|3 4 420|5 6 -50"), encoding="utf-8")
    (game,) = pbn.load(path)
    scores = pbn.score_event(path, "matchpoints")
    for given in (path, game, [game]):
        (written,) = pbn.with_scores(given, scores)
        assert written.tables["ScoreTable"].column("MP_NS") == ["4.00", "2.00", "0.00"]
