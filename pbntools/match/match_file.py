"""A match's PBN file. It is all that is kept, so a match can be resumed from it however the program ended."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from pbntools.checks.report import Report
from pbntools.export.convert import Conversion
from pbntools.export.pbn import dumps
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.loader import load, loads
from pbntools.formats.user_folders import data_folder
from pbntools.match.match import ComputerMatch
from pbntools.match.set_boards import BoardSet
from pbntools.match.terms import Terms

_MOST_SEARCHED = 50
"""How many of the newest files are looked through for a match to resume."""


def matches_folder() -> Path:
    """Where matches are kept."""
    return data_folder() / "matches"


class MatchFile:
    """Where a match is saved. With no `path`, the first save makes a new file in the matches folder."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.given_up: Path | None = None
        """The file that this match left to another program, which had changed it."""
        self._known = _bytes_in(path)
        self._written: dict[Report, Report] = {}

    def save(self, match: ComputerMatch) -> None:
        """Replace the file with the match as it stands, whole or not at all. Raises OSError.

        A file that another program has changed, such as a second `pbn play`, is left, and a new one is begun beside it.
        """
        reports = [self._as_written(deal.report) for deal in match.played]
        if match.in_hand:
            reports.append(match.in_hand)
        self.path = self.path or _new_name(match.terms)
        if _bytes_in(self.path) not in (self._known, None):
            self.given_up, self.path = self.path, _free_name(self.path)
        # The user may have named a saved match as the input, and chosen to resume it.
        with atomic_file(self.path, in_place=True) as file:
            file.writelines(Conversion(reports, "pbn", as_written=True).blocks())
        self._known = _bytes_in(self.path)

    def _as_written(self, report: Report) -> Report:
        """A finished deal is laid out once and then copied, so that a long match is saved as quickly as a short one."""
        if report not in self._written:
            self._written[report] = Report(next(loads(dumps(report))))
        return self._written[report]


def _new_name(terms: Terms) -> Path:
    folder = matches_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return _free_name(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{terms.form or 'boards'}.pbn")


def _free_name(wanted: Path) -> Path:
    path, numbers = wanted, count(2)
    while path.exists():
        path = wanted.with_name(f"{Path(wanted.name.removesuffix('.gz')).stem}-{next(numbers)}.pbn")
    return path


def _bytes_in(path: Path | None) -> bytes | None:
    with suppress(OSError):
        if path and path.is_file():
            return path.read_bytes()
    return None


def newest_matches() -> Sequence[Path]:
    """The files in the matches folder, the last one played first."""
    with suppress(OSError):
        return sorted(matches_folder().glob("*.pbn"), key=lambda path: -path.stat().st_mtime_ns)[:_MOST_SEARCHED]
    return []


def saved_match(path: Path, boards: BoardSet | None) -> ComputerMatch | None:
    """The match that a file holds, finished or not. None unless it is a user's, on these boards or on fresh deals."""
    with suppress(OSError, ValueError):
        if path.is_file():
            return _rebuilt(map(Report, load(path)), boards)
    return None


def _rebuilt(reports: Iterator[Report], boards: BoardSet | None) -> ComputerMatch | None:
    """Each game must be the deal that the match would have dealt, so a file that was changed is left alone."""
    match = None
    for report in reports:
        if match is None:
            terms = Terms.of(report.game)
            if terms is None or terms.seat is None or terms.boards != (boards and boards.fingerprint):
                return None
            match = ComputerMatch(terms, boards.boards if boards else ())
        if match.finished or match.in_hand or report.has_errors:
            return None
        due, game = match.next_deal(), report.game
        if (game.deal, game.dealer, game.vulnerable) != (due.deal, due.dealer, due.vulnerable):
            return None
        match.enter(report)
    return match
