import pytest


@pytest.fixture
def lesson(examples):
    return examples / "lesson.pbn"


@pytest.fixture(autouse=True)
def _pilot_does_not_sleep(monkeypatch):
    """After a key or a click the pilot would sleep until all looks idle. These tests wait for what they need."""

    async def at_once(*arguments, **options):
        pass

    monkeypatch.setattr("textual.app.wait_for_idle", at_once, raising=False)
    monkeypatch.setattr("textual.pilot.wait_for_idle", at_once, raising=False)


@pytest.fixture
def no_solver(monkeypatch):
    """The replayer as a plain install has it, where the rules of thumb answer at once."""
    monkeypatch.setattr("pbntools.replay.coach.problem.solver_available", lambda: False)
