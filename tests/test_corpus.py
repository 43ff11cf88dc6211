"""Real files, where PBN_CORPUS names a folder of them. Its expected.tsv comes from an independent reader."""

import csv
import io
import re
from collections import Counter
from itertools import islice, pairwise

import pytest

import pbntools as pbn
from pbntools.formats.pbn.values.tag_types import TAG_TYPES


def test_the_expected_games_results_and_sums(corpus):
    with (corpus / "expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    for row in rows:
        reports = [pbn.check(game) for game in pbn.load(corpus / row["file"])]
        scores = [r.outcome.score_ns for report in reports for r in report.results if r.outcome.score_ns is not None]
        expected = [int(row[name]) for name in ("games", "scored_results", "sum_of_score_ns")]
        assert [len(reports), len(scores), sum(scores)] == expected, row["file"]
        assert row["errors"] != "none" or not any(report.has_errors for report in reports), row["file"]


@pytest.mark.parametrize("version", ["10", "20", "21"])
def test_the_standards_correct_files_pass_strictly(corpus, version):
    found = pbn.validate(corpus / "reference" / f"correct_{version}.pbn", strict=True)
    assert [finding for finding in found if finding.severity == "error"] == []


# Game 18 hides all four hands, which the standard's text allows (3.4.11).
@pytest.mark.parametrize(("version", "allowed"), [("10", [1, 18, 70]), ("20", [1, 2, 20]), ("21", [])])
def test_each_of_the_standards_faulty_games_has_an_error(corpus, version, allowed):
    path = corpus / "reference" / f"errors_{version}.pbn"
    lines = path.read_text(encoding="latin-1").split("\n")
    starts = [at for at, line in enumerate(lines, 1) if re.match(r"% =+ game \d", line)]
    errors = [finding.line for finding in pbn.validate(path, strict=True) if finding.severity == "error"]
    games = enumerate(pairwise([*starts, len(lines) + 1]), 1)
    assert [number for number, (start, end) in games if not any(start <= line < end for line in errors)] == allowed


def kept(game):
    """What formatting must not lose: results, free text, notes, tables and comments."""
    free = {name: text for name, text in game.tags.items() if name not in TAG_TYPES and name != "Deal"}
    # A Play tag with no leader and nothing under it says nothing, and is not written.
    play = game.play if game.play and (game.play.first or game.play.cards or game.play.notes) else None
    notes = [section.notes for section in (game.auction, play) if section]
    rows = {name: len(table.elements) for name, table in game.tables.items()}
    return [result.outcome[:4] for result in pbn.check(game).results], notes, rows, free


def comments(games):
    header = re.compile(r"\s*(PBN \d|EXPORT|Content-type)")
    texts = (comment.text for game in games for comment in game.comments)
    return Counter(" ".join(text.split()) for text in texts if not header.match(text))


def test_formatting_loses_nothing_and_a_second_formatting_changes_nothing(corpus):
    paths = [path for path in sorted(corpus.rglob("*")) if path.suffix.lower() == ".pbn"]
    assert paths
    for path in paths:
        old, once, twice = list(islice(pbn.load(path), 120)), io.BytesIO(), io.BytesIO()
        pbn.dump(old, once)
        new = list(pbn.loads(once.getvalue()))
        pbn.dump(new, twice)
        assert once.getvalue() == twice.getvalue(), path
        assert comments(old) == comments(new), path
        for before, after in zip(map(kept, old), map(kept, new), strict=True):
            assert before[:3] == after[:3], path
            assert all(after[3][name].split() == text.split() for name, text in before[3].items()), path
