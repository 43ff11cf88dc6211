import pytest


@pytest.fixture
def lesson(examples):
    return examples / "lesson.pbn"


@pytest.fixture(autouse=True)
def _pilot_does_not_sleep(monkeypatch):
    """After each key the pilot would sleep until the process looks idle. These tests wait for what they need."""

    async def at_once(*arguments, **options):
        pass

    monkeypatch.setattr("textual.app.wait_for_idle", at_once, raising=False)
