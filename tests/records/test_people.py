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
