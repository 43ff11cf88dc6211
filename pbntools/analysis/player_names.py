"""Who played in a game, and in each row of its traveller."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pbntools.checks.report import Report
from pbntools.engine.seats import Seat
from pbntools.events.gather.assemble import assemble
from pbntools.events.travellers import Share
from pbntools.records.people import words_of

RowNames = tuple[tuple[str, ...], tuple[str, ...]]
"""Who sat North-South and East-West in a row: one pair, or two players in an individual event."""


class NamedGame(NamedTuple):
    """A checked game, with the names of those in its traveller."""

    report: Report
    rows: dict[int, RowNames]
    """By index into the ScoreTable. A traveller that repeats an earlier game's has none."""
    numbers: dict[str, str]
    """Of each pair or player that is named in `rows`: its number, both bare and with its direction or section."""

    def names(self) -> Iterator[tuple[str, str]]:
        """Everyone's name, with the number that they also go by."""
        game = self.report.game
        yield from ((player_name(self.report, seat), game.tag(f"Pair{seat.side.value}") or "") for seat in Seat)
        yield from ((name, self.numbers[name]) for ns, ew in self.rows.values() for name in ns + ew)

    def has_player(self, wanted: str) -> bool:
        """Whether anyone has a name with these words, or goes by this number."""
        return any(has_words(name, wanted) or has_words(number, wanted) for name, number in self.names())


def with_names(reports: Iterable[Report]) -> Iterator[NamedGame]:
    """The games in order, each with its names.

    From its first traveller on, a file is read whole, for its names may come last.
    """
    for number, (path, of_file) in enumerate(groupby(reports, _path)):
        held: list[Report] = []
        for report in of_file:
            if held or report.game.score_rows:
                held.append(report)
            else:
                yield NamedGame(report, {}, {})
        if held:
            yield from _travellers(held, f" in {path}" if number else "")


def row_names(report: Report, others: Iterable[Report]) -> dict[int, RowNames]:
    """The rows of one traveller in which someone has a name. `others` are more games of its file."""
    reports = sorted([report, *others], key=lambda each: each.game.number)
    event = assemble(reports, join=False)
    lines = event.games[reports.index(report)]

    def names(share: Share) -> tuple[str, ...]:
        return tuple(who.name for who in share.contestants if who.name)

    rows = {line.result.row: (names(line.ns), names(line.ew)) for line in lines if line.result.row is not None}
    return {row: both for row, both in rows.items() if any(both)}


def player_name(report: Report, seat: Seat) -> str:
    """A player's name, or else the seat, with the pair if the record gives that."""
    pair = report.game.tag(f"Pair{seat.side.value}")
    return report.game.player(seat) or (f"{seat} of pair {pair}" if pair else str(seat))


def seats_of(wanted: str, report: Report) -> list[Seat]:
    """Where someone sat at a game's own table, by words of the name or by the pair's number."""
    names = NamedGame(report, {}, {}).names()
    return [seat for seat, known_as in zip(Seat, names) if any(has_words(name, wanted) for name in known_as)]


def has_words(name: str, wanted: str) -> bool:
    """Whether a name has all these words, in any order, whatever their case and accents."""
    return words_of(wanted) <= words_of(name)


def _path(report: Report) -> str | None:
    return report.game.source.path if report.game.source else None


def _travellers(reports: list[Report], where: str) -> Iterator[NamedGame]:
    """`where` keeps apart the pairs of several files that are known only by their numbers."""
    event = assemble(reports, join=False)
    kind = "Player" if event.individual else "Pair"
    numbers: dict[str, str] = {}

    def names(share: Share) -> tuple[str, ...]:
        found = tuple(who.name or f"{kind} {who.label}{where}" for who in share.contestants)
        numbers.update(zip(found, (f"{who.number or ''} {who.label}" for who in share.contestants)))
        return found

    for report, lines in zip(reports, event.games, strict=True):
        rows = (line for line in lines if line.result.row is not None and line.left_out is None)
        yield NamedGame(report, {line.result.row or 0: (names(line.ns), names(line.ew)) for line in rows}, numbers)
