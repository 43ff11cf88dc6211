"""Finds the sessions that a hand record or a list of names says it is for."""

from __future__ import annotations

from collections import defaultdict

from pbntools.events.event import Event
from pbntools.events.gather.dates import day_of, label_of
from pbntools.records.game import Game


class StatedSessions:
    """An event's sessions by their dates and labels, so that a season is no slower, week for week, than an evening."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._sessions: dict[str | None, set[int]] = defaultdict(set)
        for session, (days, labels) in enumerate(zip(event.days, event.labels, strict=True), 1):
            for value in (*days, *labels):
                self._sessions[value].add(session)

    def of(self, game: Game) -> list[int]:
        """The sessions that have the game's date or its label, and differ from it in neither."""
        day, label = day_of(game), label_of(game)
        return [at for at in sorted(self._sessions[day] | self._sessions[label]) if self._fits(at, day, label)]

    def _fits(self, session: int, day: str | None, label: str | None) -> bool:
        stated = ((day, self._event.days[session - 1]), (label, self._event.labels[session - 1]))
        verdicts = [value in known for value, known in stated if value and known]
        return bool(verdicts) and all(verdicts)
