import pytest

import pbntools as pbn


@pytest.fixture
def toml(tmp_path):
    """Writes a rulings file, and gives its path."""

    def write(text):
        path = tmp_path / "rulings.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def ruled(cases):
    """Scores one of the cases for rulings, with another as its rulings, or with those at a path."""

    def score_case(name, rulings=None, method=None, **conventions):
        games, path = pbn.load(cases / "rulings" / name), rulings and cases / "rulings" / rulings
        return pbn.score_event(games, method, rulings=path, conventions=pbn.Conventions(**conventions))

    return score_case
