"""The output of `pbn validate`, written as the findings arrive so that memory stays flat."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable

from pbntools.engine.words import counted
from pbntools.records.findings import Finding, Severity, Sort
from pbntools.views import findings as views

Write = Callable[[str], None]

SHOWN = 3
"""How often the text form shows one kind of finding before it only counts."""


class Renderer:
    """Counts the findings. With `show`, it prints each; with `statistics`, their counts."""

    def __init__(self, write: Write, show: Callable[[Finding], str] | None, *, statistics: bool = False) -> None:
        self._write, self._show, self._statistics = write, show, statistics
        self._tally: views.FindingCounts = Counter()
        self._games = self._files = 0
        self.only_counted: set[Sort] = set()
        """The sorts of finding of which no more will be shown, so that `count` will do for them."""

    @property
    def errors(self) -> int:
        """How many errors have been counted so far."""
        return views.total(self._tally, Severity.ERROR)

    def start_file(self, path: str) -> None:
        """Begin a file, before any of its findings."""
        self._files += 1

    def add(self, finding: Finding) -> None:
        """Count a finding, and print it if this form shows it."""
        self.count((finding.severity, finding.code))
        if self._show:
            self._write(self._show(finding))

    def count(self, sort: Sort) -> None:
        """Count a finding of this severity and code without printing it."""
        self._tally[sort] += 1

    def end_file(self, encoding: str, games: int) -> None:
        """Close the file, which was read in this encoding and held so many games."""
        self._games += games

    def finish(self) -> None:
        """Print whatever follows the last file, such as the totals."""
        if self._statistics:
            self._write(views.statistics(self._tally) + views.summary(self._tally, self._games, self._files))


class _Text(Renderer):
    """Shows each kind a few times in all; and in each file its first error, so that no faulty file goes unnamed."""

    def __init__(self, write: Write, *, show_all: bool) -> None:
        super().__init__(write, None)
        self._show_all = show_all
        self._shown = 0
        self._error_shown = False

    def start_file(self, path: str) -> None:
        super().start_file(path)
        self._error_shown = False

    def add(self, finding: Finding) -> None:
        super().add(finding)
        error = finding.severity is Severity.ERROR
        few = self._tally[finding.severity, finding.code] <= SHOWN
        if few or self._show_all or (error and not self._error_shown):
            self._write(views.as_text(finding))
            if error:
                self._error_shown = True
            self._shown += 1
        elif not error:
            self.only_counted.add((finding.severity, finding.code))

    def finish(self) -> None:
        if left_out := self._tally.total() - self._shown:
            self._write(views.statistics(self._tally))
            self._write(f"\n{counted(left_out, 'more finding')} of these kinds not shown; --all shows every one.\n")
        self._write(views.summary(self._tally, self._games, self._files))


class _Json(Renderer):
    def __init__(self, write: Write, *, statistics: bool) -> None:
        super().__init__(write, None, statistics=statistics)
        self._comma = ""
        write('{"files": [')

    def start_file(self, path: str) -> None:
        if self._files:
            self._write(",")
        self._write(f'\n {{"path": {json.dumps(path)}, "findings": [')
        self._comma = ""
        super().start_file(path)

    def add(self, finding: Finding) -> None:
        super().add(finding)
        self._write(f"{self._comma}\n  {json.dumps(views.as_json(finding))}")
        self._comma = ","

    def end_file(self, encoding: str, games: int) -> None:
        self._write(f'], "encoding": {json.dumps(encoding)}, "games": {games}}}')

    def finish(self) -> None:
        totals: dict[str, object] = {f"{severity}s": views.total(self._tally, severity) for severity in Severity}
        if self._statistics:
            rows = views.worst_first(self._tally)
            totals["statistics"] = [
                {"code": code, "severity": kind.value, "count": count} for kind, code, count in rows
            ]
        self._write(f"],\n {json.dumps(totals)[1:]}\n")


def renderer(form: str, write: Write, *, show_all: bool, statistics: bool) -> Renderer:
    """The renderer for a `--format` of `pbn validate`. The forms meant for programs always give every finding."""
    if form == "json":
        return _Json(write, statistics=statistics)
    if statistics:
        return Renderer(write, None, statistics=True)
    if form == "text":
        return _Text(write, show_all=show_all)
    return Renderer(write, views.as_concise if form == "concise" else views.as_github)
