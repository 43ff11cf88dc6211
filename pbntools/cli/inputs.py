"""A command's inputs: their games, a progress bar, a word on any errors, and the exit code that follows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from types import TracebackType
from typing import TYPE_CHECKING, NamedTuple

import click

from pbntools.checks.outcome import Trust
from pbntools.checks.report import Report
from pbntools.cli.command_run import FAILED, CommandRun
from pbntools.cli.output import MOST_REMARKS, complain, remark
from pbntools.cli.progress import Progress
from pbntools.engine.words import counted
from pbntools.formats.detect import read_games
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input, find_inputs, sheets_in
from pbntools.records.findings import Finding, Severity, Standard
from pbntools.records.game import Game
from pbntools.records.game_choice import EVERY_GAME, Pick
from pbntools.records.rules.files import GUESSED_ENCODING
from pbntools.records.rules.other_formats import LIST_OF_NAMES, UNKNOWN_REMARK
from pbntools.records.rules.usebio import USEBIO_MATCH
from pbntools.validation.files import is_small, weight_of
from pbntools.views.findings import as_concise
from pbntools.views.text import harmless

if TYPE_CHECKING:
    from pbntools.validation.workers import Workers

_CHANGING_SCORES = (UNKNOWN_REMARK.code, USEBIO_MATCH.code)
"""Warnings on a file as a whole that every command tells, as the file may mean other scores."""


class Tally(NamedTuple):
    """What came of reading some of the inputs."""

    documents: int
    size: int
    games: int = 0
    has_errors: bool = False
    unreadable: bool = False


class CommandInputs:
    """The files that a command was given, read one game at a time. Most commands need only `reports()`."""

    def __init__(
        self, names: Sequence[str], format: str | None, encoding: str | None, pick: Pick, *, sheets: bool = False
    ) -> None:
        self.format, self.pick = format, pick
        self.games_read = 0
        self.has_errors = False
        self.all_checked = False
        """Whether `reports()` has run out, so that no error is still to be met."""
        self.passed_over: Callable[[Game], None] | None = None
        """Is shown each game that the pick drops."""
        self.takes_names = False
        """Whether a list of names is wanted, as a game that has only a TotalScoreTable. Else it is just named."""
        self.encoding = encoding
        self.jobs: int | None = None
        """How many cores may be used, by a command that can use several. None stands for all."""
        self._failed = self._finished = self._unreadable = False
        self._faulty_games = self._bytes_done = self._documents = 0
        self._progress = Progress("Reading")
        self.inputs: list[Input] = []
        self.sheets: list[Input] = []
        """With `sheets`, the results and names in CSV that a folder or a zip holds. They are the last of the inputs."""
        for name in names:
            self._find(name, sheets=sheets and format in (None, "csv"))
        if self.sheets:
            self._sift_sheets()
        elif self.inputs and format is None and not sheets:
            self._tell_of_unread_sheets(names)
        sizes = [found.size for found in self.inputs]
        self.size = None if None in sizes else sum(filter(None, sizes))
        self.weight = weight_of(self.inputs)

    def _find(self, name: str, *, sheets: bool) -> None:
        own: list[Input] = []
        try:
            own = sheets_in(name) if sheets else []
            self.inputs += find_inputs(name, self.fail)
        except OSError as error:
            if not own:  # else the folder holds nothing but sheets
                self.fail(error)
        self.sheets += own

    def _sift_sheets(self) -> None:
        from pbntools.events.gather.folder_sheets import of_the_event

        self.sheets = of_the_event(self.sheets, self.inputs, self.encoding, lambda text: remark(harmless(text)))
        self.inputs += self.sheets

    def _tell_of_unread_sheets(self, names: Sequence[str]) -> None:
        """An evening's hands would else be converted or counted without its results, and nothing said."""
        sheets: list[Input] = []
        for name in names:
            with suppress(OSError):  # `_find` has told of it
                sheets += sheets_in(name)
        if not sheets:
            return
        from pbntools.events.gather.folder_sheets import first_unread

        if unread := first_unread(sheets, self.inputs, self.encoding):
            remark(harmless(f"Not read: {unread.name}. This command reads a CSV file only if it is named."))

    def __enter__(self) -> CommandInputs:
        context = click.get_current_context()
        if not self.inputs:
            context.exit(FAILED)
        CommandRun.current().reading = self
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._progress.hide()
        if "workers" in vars(self):
            self.workers.close()
        if error is None:
            self.finish()

    @cached_property
    def workers(self) -> Workers:
        """The other processes. They start when first given work, and end with the command."""
        from pbntools.validation.workers import Workers, usable_cores

        return Workers(self.jobs or usable_cores())

    @property
    def wants_workers(self) -> bool:
        """Whether there are several cores, and the inputs may be large enough to pay for starting them."""
        return not is_small(self.weight) and self.workers.count > 1

    @property
    def tally(self) -> Tally:
        """What has come of the reading so far."""
        return Tally(self._documents, self._bytes_done, self.games_read, self.has_errors, self._unreadable)

    def add(self, tally: Tally) -> None:
        """Take account of inputs that a worker has read."""
        self._documents += tally.documents
        self._bytes_done += tally.size
        self.games_read += tally.games
        self.has_errors |= tally.has_errors
        self._unreadable |= tally.unreadable
        self._progress.update(self._bytes_done, self.size)

    def tell(self, text: str, *, on_a_game: bool = False) -> None:
        """Make a remark. One `on_a_game` is that game's first error, and only the first few of those are shown."""
        if on_a_game:
            self.has_errors = True
            self._faulty_games += 1
        if not on_a_game or self._faulty_games <= MOST_REMARKS:
            remark(text)

    def documents(self, only: Sequence[Input] = ()) -> Iterator[tuple[Input, Document]]:
        """Each input, or `only` these, with its text. One that cannot be opened is told, and sets the exit code."""
        for found in only or self.inputs:
            try:
                document = Document(found, self.encoding)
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
                self.tell(as_concise(finding))
            elif finding.code in _CHANGING_SCORES or (finding.code == LIST_OF_NAMES.code and not self.takes_names):
                self.tell(as_concise(finding))
        self._tell_guess(document)

    def _tell_guess(self, document: Document) -> None:
        """The one warning that every command gives, since wrong letters are about to be printed or saved."""
        for finding in document.findings(Standard.LENIENT):
            if finding.code == GUESSED_ENCODING.code:
                self.tell(as_concise(finding))

    def games(self) -> Iterator[Game]:
        """Every picked game, unchecked."""
        for _, document in self.documents():
            yield from self.games_of(document)

    def check(self, game: Game, trust: Trust | None = None) -> Report:
        """Check a game. If it has errors, that is told on standard error, and sets the exit code."""
        report = Report(game, trust=trust)
        if report.faults and report.has_errors:
            text = ""
            if self._faulty_games < MOST_REMARKS:  # finding a fault's place is slow
                text = as_concise(_first_error(report.findings))
            self.tell(text, on_a_game=True)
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
            return FAILED
        return 1 if self.has_errors else 0

    def fail(self, error: OSError) -> None:
        """Tell of a file that cannot be read or written. The work goes on, and the exit code will be 2."""
        self._failed = True
        complain(error)


def _first_error(findings: list[Finding]) -> Finding:
    return next(finding for finding in findings if finding.severity is Severity.ERROR)
