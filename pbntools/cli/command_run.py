"""One run of a command: what it reads, what it has written, and how it ends.

`main.py` wraps every command in a CommandRun, so an -o file is put in place only once the exit code is known.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import click

from pbntools.formats.write_guard import guarding_inputs, spare

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.formats.atomic_file import PendingFile

FAILED = 2
"""The exit code of a command that could not do its work."""
_PIPE_CLOSED = 141
"""What a shell reports for any program that a closed pipe has stopped."""


class CommandRun:
    """The state of the command that is running."""

    def __init__(self) -> None:
        self.reading: CommandInputs | None = None
        self.files: list[PendingFile] = []
        self.afterwords: dict[str, str] = {}
        """Remarks on the files, by extension, to be made if they are put in place."""
        self._auditing = False

    @classmethod
    def current(cls) -> CommandRun:
        """The CommandRun of the command that is running."""
        running: CommandRun = click.get_current_context().meta["run"]
        return running

    @classmethod
    @contextmanager
    def started(cls, context: click.Context) -> Iterator[CommandRun]:
        """A CommandRun whose files are discarded at the end of the block, unless `finish` has put them in place."""
        running = context.meta["run"] = cls()
        try:
            with guarding_inputs():
                yield running
        finally:
            for file in running.files:
                file.close()

    def note_options(self, context: click.Context) -> None:
        """Take each file that an option or an argument names for an input, except that of -o."""
        self._auditing = bool(context.params.get("audit"))
        for parameter in context.command.params:
            value = context.params.get(parameter.name or "")
            if isinstance(parameter.type, click.Path) and parameter.name != "output" and value:
                names = value if isinstance(value, tuple) else (value,)
                spare(name for name in names if name != "-")

    def finish(self, code: int) -> None:
        """Put the files in place, if the command has done its work: a failure must not replace what the user has."""
        if not self.files:
            return
        from pbntools.cli.output import remark
        from pbntools.views.text import harmless

        if code >= FAILED or (self.reading and self.reading.found_nothing):
            remarks = [f"{file.name} was not written." for file in self.files if file.draft]
        else:
            remarks = list(self.afterwords.values()) if any(file.draft for file in self.files) else []
            for file in self.files:
                with suppress(BrokenPipeError):  # -o may name a pipe, and the work is done
                    file.commit()
        for text in remarks:
            remark(harmless(text))

    @property
    def code_if_cut_short(self) -> int:
        """The exit code once nobody reads the output. It is 0 only if the rest of the work could not have failed."""
        if self.reading is None:
            return 0
        if self.reading.exit_code or (self.reading.all_checked and not self._auditing):
            return self.reading.exit_code
        return _PIPE_CLOSED
