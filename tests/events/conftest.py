import pytest


@pytest.fixture
def toml(tmp_path):
    """Writes a rulings file, and gives its path."""

    def write(text):
        path = tmp_path / "rulings.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write
