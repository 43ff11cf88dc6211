"""Real events get the figures that their own programs published. Those figures are taken out before scoring."""

import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import cache

import pytest

import pbntools as pbn
from tests.support.events import printed

RESULT_COLUMNS = re.compile(r"Section|Round|(Pair|Player|Team)Id_.*|Contract|Declarer|Result|Multiplicity|MatchDetails")


@cache
def games_in(path):
    return tuple(pbn.load(path))


def unpublished(game):
    """The game with only who played, and what. A score stays only where there is no contract, as `A+` or `Bye`."""
    tables = {}
    if table := game.tables.get("ScoreTable"):
        names = [name for name, *_ in table.columns if RESULT_COLUMNS.fullmatch(name) or name.startswith("Score_")]
        rows = [
            [None if name.startswith("Score_") and row["Contract"] != "-" else row[name] for name in names]
            for row in table.rows()
        ]
        tables["ScoreTable"] = pbn.Table.of(names, rows)
    tags = {name: text for name, text in game.tags.items() if "Score" not in name}
    return replace(game, tags=tags, tables=tables)


class Event:
    def __init__(self, path, method=None, rulings=None, **conventions):
        self.games = games_in(path)
        bare = map(unpublished, self.games)
        self.scores = pbn.score_event(bare, method, conventions=pbn.Conventions(**conventions), rulings=rulings)

    @property
    def rows(self):
        """Each computed result, with its published row."""
        return list(zip(self.scores.results, self._table("ScoreTable"), strict=True))

    @property
    def totals(self):
        """Each computed standing, with its published row."""
        by_id = {standing.id: standing for standing in self.scores.ranking}
        rows = self._table("TotalScoreTable")
        return [(by_id[row.get("PairId") or row.get("PlayerId") or row["TeamId"]], row) for row in rows]

    def _table(self, name):
        return [row for game in self.games if name in game.tables for row in game.tables[name].rows()]


def agree(pairs, **columns):
    """How many published rows have, in each named column, the computed value to its last printed decimal."""

    def same(value, text):
        return value is not None and printed(value, len(text.partition(".")[2])) == Decimal(text)

    return sum(all(same(compute(ours), row[name]) for name, compute in columns.items()) for ours, row in pairs)


def ns(line):
    return line.points_ns


def ew(line):
    return line.points_ew


def total(standing):
    return standing.total


def average(standing):
    return standing.average


def rank(standing):
    return standing.rank


def less(value, amount):
    return lambda subject: value(subject) - amount


def test_matchpoints_from_exact_sums(corpus):
    event = Event(corpus / "ruter/sm1.pbn")
    assert agree(event.rows, MP_NS=ns, MP_EW=ew) == len(event.rows) == 1188
    assert agree(event.totals, TotalScoreMP=total, TotalPercentage=average, Rank=rank) == 36


def test_matchpoints_rounded_before_they_are_added(corpus):
    event = Event(corpus / "magic-contest/ffb-dn1-session5.pbn", round_boards=1)
    assert agree(event.rows, MP_NS=ns, MP_EW=ew) == len(event.rows) == 616
    assert agree(event.totals, SessionScoreMP=total, SessionPercentage=average, SessionRank=rank) == 44


def test_individuals(corpus):
    event = Event(corpus / "ruter/individuals.pbn")
    north, east = less(ns, 4), less(ew, 4)
    assert agree(event.rows, MP_North=north, MP_South=north, MP_East=east, MP_West=east) == len(event.rows) == 135
    assert agree(event.totals, TotalScoreMP=less(total, 4 * 27), TotalPercentage=average, Rank=rank) == 20


def test_pairs_but_for_a_local_rule(corpus):
    event = Event(corpus / "ruter/pairs.pbn")
    assert (agree(event.rows, MP_NS=less(ns, 3), MP_EW=less(ew, 3)), len(event.rows)) == (250, 252)


def test_the_local_rule_as_rulings(corpus, toml):
    entry = '[[adjustment]]\nboard = 37\npair = {}\nns = "{}%"\new = "{}%"\n'
    event = Event(corpus / "ruter/pairs.pbn", rulings=toml(entry.format(4, 65, 55) + entry.format(8, 55, 65)))
    assert agree(event.rows, MP_NS=less(ns, 3), MP_EW=less(ew, 3)) == 252
    assert agree(event.totals, TotalScoreMP=less(total, 3 * 63), TotalPercentage=average, Rank=rank) == 8


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("westwood_20190625_1.pbn", ["NS"] * 16 + ["EW"] * 16),
        ("ledbury_20131120_1.pbn", [None] * 21),
        ("newtonbridge_20160120_1.pbn", ["NS"] * 10 + ["EW"] * 10),
    ],
)
def test_travellers_with_no_scores(corpus, name, fields):
    scores = pbn.score_event(games_in(corpus / "bridgewebs" / name))
    assert [standing.field and standing.field.value for standing in scores.ranking] == fields
    assert sum(standing.total for standing in scores.ranking) == sum(
        line.board.top for line in scores.results if not line.is_left_out
    )


def test_butler(corpus):
    event = Event(corpus / "ruter/ruter71.pbn")
    assert len(event.games) == 21
    assert agree(event.rows, IMP_NS=ns, IMP_EW=ew, ButlerDatum=lambda line: line.board.datum) == len(event.rows) == 168
    assert agree(event.totals, TotalScoreIMP=total, Rank=rank) == 16


def test_butler_with_a_sit_out(corpus):
    event = Event(corpus / "magic-contest/butler.pbn")
    rows = [(line, row) for line, row in event.rows if row["Score_NS"] != "Bye"]
    assert len(event.games) == 28
    assert agree(rows, IMP_NS=ns, IMP_EW=ew, ButlerDatum=lambda line: line.board.datum) == len(rows) == 84
    assert agree(event.totals, TotalScoreIMP=total, Rank=rank) == 7


def test_cross_imps_as_raw_sums(corpus):
    event = Event(corpus / "ruter/impcross.pbn")
    assert (agree(event.rows, IMP_NS=ns, IMP_EW=ew), len(event.rows)) == (1679, 1680)


def test_cross_imps_with_a_local_average_plus(corpus):
    event = Event(corpus / "ruter/impcross.pbn", average_imps=Fraction(3, 2))
    assert agree(event.rows, IMP_NS=ns, IMP_EW=ew) == 1680
    assert agree(event.totals, TotalScoreIMP=total, Rank=rank) == 80


def test_cross_imps_with_multiplicity(corpus):
    rows = Event(corpus / "okbridge/OKBridge_imp_01.pbn").rows
    others = [(line, row) for line, row in rows if line.board.label != "395"]
    assert (len(others), len(rows)) == (5160, 5172)
    # This program rounds an exact half either way.
    assert max(abs(line.points_ns - Fraction(row["IMP_NS"])) for line, row in others) <= Fraction("0.005")


def test_tables_paired_by_their_teams(corpus):
    event = Event(corpus / "realbridge/realbridge-2021-qual.pbn")
    stated = [int(game.tags["ScoreIMP"].split()[1]) for game in event.games]
    compared = [(line.points_ns, imps) for line, imps in zip(event.scores.results, stated) if not line.is_left_out]
    assert len(event.scores.matches) == 15
    assert [ours for ours, _ in compared] == [theirs for _, theirs in compared]
    assert len(compared) == 2 * 149


@pytest.mark.parametrize(("name", "boards", "matches"), [("team.pbn", 8, 30), ("teams.pbn", 28, 16)])
def test_victory_points_from_match_totals(corpus, name, boards, matches):
    event = Event(corpus / "ruter" / name, match_boards=boards)
    rows = dict(event.rows)
    results = [(match, rows[match.stated_in]) for match in event.scores.matches]
    assert agree(results, VP_Home=lambda match: match.home.vps, VP_Away=lambda match: match.away.vps) == matches
    assert agree(event.totals, TotalScoreVP=total, Rank=rank) == len(event.scores.ranking)
    assert {match.boards for match in pbn.score_event(event.games).matches} == {boards}


def test_a_match_is_the_same_in_lin_and_in_pbn(corpus):
    (one,), (other,) = (
        pbn.score_event(games_in(corpus / name)).matches for name in ("championship/41284.pbn", "lin-vugraph/41284.lin")
    )
    assert one.boards == 16
    assert [swing.points for swing in one.swings] == [swing.points for swing in other.swings]


@pytest.mark.parametrize(
    "name",
    [
        "ruter/sm1.pbn",
        "ruter/ruter71.pbn",
        "ruter/individuals.pbn",
        "ruter/team.pbn",
        "magic-contest/butler.pbn",
        "magic-contest/ffb-dn1-session5.pbn",
        "realbridge/realbridge-2021-qual.pbn",
    ],
)
def test_the_audit_passes_a_correct_file(corpus, name):
    audit = pbn.audit_event(pbn.score_event(games_in(corpus / name)))
    assert audit.differences == []
    assert audit.checked >= 80


@pytest.mark.parametrize(
    ("name", "table", "column", "change"),
    [
        ("sm1.pbn", "ScoreTable", "Score_NS", "10"),
        ("sm1.pbn", "ScoreTable", "MP_EW", "0.1"),
        ("sm1.pbn", "TotalScoreTable", "TotalScoreMP", "0.1"),
        ("sm1.pbn", "TotalScoreTable", "TotalPercentage", "0.01"),
        ("sm1.pbn", "TotalScoreTable", "Rank", "1"),
        ("ruter71.pbn", "ScoreTable", "IMP_NS", "1"),
        ("ruter71.pbn", "ScoreTable", "ButlerDatum", "10"),
        ("ruter71.pbn", "TotalScoreTable", "TotalScoreIMP", "-1"),
    ],
)
def test_the_audit_catches_one_changed_figure(corpus, name, table, column, change):
    first, *others = games_in(corpus / "ruter" / name)
    rows = first.tables[table].rows()
    true = Decimal(rows[0][column])
    rows[0][column] = false = true + Decimal(change)
    changed = pbn.Table.of(first.tables[table].columns, (row.values() for row in rows))
    games = pbn.loads(pbn.dumps([replace(first, tables={**first.tables, table: changed}), *others]))
    (found,) = pbn.audit_event(pbn.score_event(games)).differences
    assert (found.figure, found.published, found.computed) == (column, false, true)
