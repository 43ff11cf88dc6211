import pytest

from pbntools.records.people import partners_in


@pytest.mark.parametrize(
    ("names", "partners"),
    [
        ("Mr & Mrs Smith", ["Mr & Mrs Smith"]),
        ("Ada & Co;Ben", ["Ada & Co", "Ben"]),
        ("Ada & Co - Ben", ["Ada & Co", "Ben"]),
        ("Ada Teal & Ben Ruff", ["Ada Teal", "Ben Ruff"]),
        ("Teal and Ruff", ["Teal", "Ruff"]),
    ],
)
def test_the_people_in_a_pairs_name(names, partners):
    assert partners_in(names) == partners


def test_a_ranking_shows_names_as_they_are_written(run):
    header = '[Board "1"]\n[ScoreTable "PairId_NS;PairId_EW;Score_NS;Names_NS;Names_EW"]\n'
    printed = run("score", "-", stdin=header + '1 2 420 "Mr & Mrs Smith" "Ada & Co;Ben"\n3 4 -50 Cy Di\n').stdout
    assert "Mr & Mrs Smith" in printed
    assert "Ada & Co - Ben" in printed
