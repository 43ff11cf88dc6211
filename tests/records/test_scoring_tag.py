import pytest

from pbntools.records import scoring_tag


@pytest.mark.parametrize(
    ("text", "as_written", "respelled"),
    [
        ("IMP;Butler-4", ["IMP", "Butler-4"], ["IMP", "Butler"]),
        ("Match Points,MP2", ["Match", "Points,MP2"], ["MatchPoints", "MP2"]),
        ("", [], []),
    ],
)
def test_the_fields(text, as_written, respelled):
    assert scoring_tag.scoring_fields(text) == as_written
    assert scoring_tag.respelled_scoring_fields(text) == respelled


@pytest.mark.parametrize(("text", "drop"), [("IMP;Butler-4", 2), ("butler-0", 0), ("Butler", None), ("Butler-3", None)])
def test_a_numbered_butler_counts_both_ends(text, drop):
    assert scoring_tag.butler_drop(text) == drop
