"""Real events, scored with their published figures taken out, and then held to those figures."""

import re
from functools import cache
from xml.etree import ElementTree

import pytest

import pbntools as pbn

PUBLISHED = re.compile(r"<(PLACE|TOTAL_SCORE|PERCENTAGE|BOARD_AVERAGE|(?:NS|EW)_\w+_POINTS)>[^<]*</\1>")
EVERY_ROW = ["butler_howell", "cross_imp_howell", "mp_pairs_mitchell_03", "nz-handicap_pairs"]
EVERY_TOTAL = ["mp_pairs_howell", "mp_pairs_mitchell"]


@cache
def scored_blind(corpus, name):
    text = (corpus / "usebio" / f"{name}.xml").read_text(encoding="utf-8")
    blind, removed = PUBLISHED.subn("", text)
    assert removed > 200
    return ElementTree.fromstring(text), pbn.score_event(pbn.loads(blind))


@pytest.mark.parametrize("name", EVERY_ROW)
def test_every_row(corpus, name):
    root, scores = scored_blind(corpus, name)
    published = [float(one.text) for row in root.iter("TRAVELLER_LINE") for one in row if one.tag.endswith("_POINTS")]
    ours = [float(points) for row in scores.results for points in (row.points_ns, row.points_ew)]
    assert ours == pytest.approx(published, abs=0.0051)


@pytest.mark.parametrize("name", EVERY_ROW + EVERY_TOTAL)
def test_every_total_and_place(corpus, name):
    root, scores = scored_blind(corpus, name)
    ours = {one.name: one for one in scores.ranking}
    most = max(one.boards for one in scores.ranking)
    pairs = list(root.iter("PAIR"))
    assert len(pairs) == len(ours)
    for pair in pairs:
        standing = ours[" - ".join(player.text for player in pair.iter("PLAYER_NAME"))]
        assert standing.rank == int(pair.findtext("PLACE"))
        total, percentage = pair.findtext("TOTAL_SCORE"), pair.findtext("PERCENTAGE")
        if percentage is None:
            assert float(standing.total) == pytest.approx(float(total), abs=0.0051)
            continue
        # The one program that gives handicaps adds half of each, and places the pairs without them.
        handicap = float(pair.findtext("HANDICAP", "0")) / 2
        assert float(standing.average) + handicap == pytest.approx(float(percentage), abs=0.008 if handicap else 0.0051)
        if name == "mp_pairs_mitchell_03":
            assert standing.total == float(total)
        elif total != percentage:
            # The program scales a total to the most boards played, and may be a hundredth out after Neuberg.
            assert float(standing.total * most / standing.boards) == pytest.approx(float(total), abs=0.01)


@pytest.mark.parametrize("name", [*EVERY_ROW, *EVERY_TOTAL])
def test_the_audit_agrees(corpus, name):
    audit = pbn.audit_event(pbn.score_event(pbn.load(corpus / "usebio" / f"{name}.xml")))
    assert (audit.checked > 300, audit.differences) == (True, [])


def test_every_file_is_read_whole(corpus):
    for path in (corpus / "usebio").iterdir():
        reports = [pbn.check(game) for game in pbn.load(path)]
        ranking = pbn.score_event(reports).ranking
        assert (len(ranking), all(one.name for one in ranking)) == (path.read_text().count("<PAIR>"), True)
        assert not any(report.has_errors for report in reports)
        assert sum(len(report.results) for report in reports) == path.read_text().count("<TRAVELLER_LINE>")
