"""A command's inputs: their games, a progress bar, a word on any errors, and the exit code that follows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from types import TracebackType

import click

from pbntools.checks.outcome import Trust
from pbntools.checks.report import Report
from pbntools.cli.job import Job
from pbntools.cli.output import complain, remark
from pbntools.cli.progress import Progress
from pbntools.engine.words import counted
from pbntools.formats.detect import read_games
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input, find_inputs
from pbntools.records.findings import Finding, Severity, Standard
from pbntools.records.game import Game
from pbntools.records.game_choice import EVERY_GAME, Pick
from pbntools.records.rules.files import GUESSED_ENCODING
from pbntools.records.rules.other_formats import LIST_OF_NAMES, UNKNOWN_REMARK
from pbntools.records.rules.usebio import USEBIO_MATCH
from pbntools.views.findings import as_concise
from pbntools.views.text import harmless

_CHANGING_SCORES = (UNKNOWN_REMARK.code, USEBIO_MATCH.code)
"""Warnings on a file as a whole that every command tells, as the file may mean other scores."""
_ERRORS_SHOWN = 3


class CommandInputs:
    """The files that a command was given, read one game at a time. Most commands need only `reports()`."""

    def __init__(self, names: Sequence[str], format: str | None, encoding: str | None, pick: Pick) -> None:
        self.format, self.pick = format, pick
        self.games_read = 0
        self.has_errors = False
        self.all_checked = False
        """Whether `reports()` has run out, so that no error is still to be met."""
        self.passed_over: Callable[[Game], None] | None = None
        """Is shown each game that the pick drops."""
        self.takes_names = False
        """Whether a list of names is wanted, as a game that has only a TotalScoreTable. Else it is just named."""
        self._encoding = encoding
        self._failed = self._finished = self._unreadable = False
        self._faulty_games = self._bytes_done = self._documents = 0
        self._progress = Progress("Reading")
        self.inputs: list[Input] = []
        for name in names:
            try:
                self.inputs += find_inputs(name, self.fail)
            except OSError as error:
                self.fail(error)
        sizes = [found.size for found in self.inputs]
        self.size = None if None in sizes else sum(filter(None, sizes))

    def __enter__(self) -> CommandInputs:
        context = click.get_current_context()
        if not self.inputs:
            context.exit(2)
        Job.current().reading = self
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._progress.hide()
        if error is None:
            self.finish()

    def documents(self) -> Iterator[tuple[Input, Document]]:
        """Each input that can be opened, with its text. One that cannot is told, and sets the exit code."""
        for found in self.inputs:
            try:
                document = Document(found, self._encoding)
            except OSError as error:
                self.fail(error)
                continue
            self._documents += 1
            yield found, document
            self._bytes_done += document.bytes_read

    def advance(self, document: Document) -> None:
        """Move the progress bar on to where this document has been read."""
        self._progress.update(self._bytes_done + document.bytes_read, self.size)

    def games_of(self, document: Document) -> Iterator[Game]:
        """The picked games of one document, unchecked. An error of the file as a whole is told at its end."""
        last = max(self.pick.numbers, default=None)
        for game in read_games(document, self.format):
            self.advance(document)
            if game.source and game.source.format == "roster":
                if self.takes_names:
                    yield game
                continue
            if self.pick.wants(game):
                self.games_read += 1
                yield game
            elif self.passed_over:
                self.passed_over(game)
            if game.number == last:
                self._tell_guess(document)
                return
        self.tell_errors(document)

    def tell_errors(self, document: Document) -> None:
        """Tell the errors of the file as a whole, and any doubt of its encoding, as far as it has been read."""
        for finding in document.findings(Standard.LENIENT):
            if finding.severity is Severity.ERROR:
                self.has_errors = self._unreadable = True
                remark(as_concise(finding))
            elif finding.code in _CHANGING_SCORES or (finding.code == LIST_OF_NAMES.code and not self.takes_names):
                remark(as_concise(finding))
        self._tell_guess(document)

    def _tell_guess(self, document: Document) -> None:
        """The one warning that every command gives, since wrong letters are about to be printed or saved."""
        for finding in document.findings(Standard.LENIENT):
            if finding.code == GUESSED_ENCODING.code:
                remark(as_concise(finding))

    def games(self) -> Iterator[Game]:
        """Every picked game, unchecked."""
        for _, document in self.documents():
            yield from self.games_of(document)

    def check(self, game: Game, trust: Trust | None = None) -> Report:
        """Check a game. If it has errors, that is told on standard error, and sets the exit code."""
        report = Report(game, trust=trust)
        if report.faults and report.has_errors:
            self.has_errors = True
            self._faulty_games += 1
            if self._faulty_games <= _ERRORS_SHOWN:
                remark(as_concise(_first_error(report.findings)))
        return report

    def reports(self, trust: Trust | None = None) -> Iterator[Report]:
        """Every picked game, checked."""
        for game in self.games():
            yield self.check(game, trust)
        self.all_checked = True

    @property
    def found_nothing(self) -> bool:
        """Whether no input could be opened or read, or no game in them was picked."""
        return not self._documents or (self._unreadable and not self.games_read) or self._picked_nothing

    @property
    def _picked_nothing(self) -> bool:
        return self.pick != EVERY_GAME and not self.games_read and not self.has_errors

    def finish(self) -> None:
        """Tell, once only, how many games had errors, and whether --game or --board matched nothing."""
        if self._finished:
            return
        self._finished = True
        if self._faulty_games:
            verb = "has" if self._faulty_games == 1 else "have"
            remark(f"{counted(self._faulty_games, 'game')} {verb} errors; `pbn validate` shows them in full.")
        if self._documents and self._picked_nothing:
            self._failed = True
            remark(harmless(f"pbn: there is no {self.pick} in the input"))

    @property
    def exit_code(self) -> int:
        """2 if an input could not be opened or nothing was picked, 1 if there were errors, and else 0."""
        if self._failed:
            return 2
        return 1 if self.has_errors else 0

    def fail(self, error: OSError) -> None:
        """Tell of a file that cannot be read or written. The work goes on, and the exit code will be 2."""
        self._failed = True
        complain(error)


def _first_error(findings: list[Finding]) -> Finding:
    return next(finding for finding in findings if finding.severity is Severity.ERROR)
