"""Results go to standard output or to the -o file, and remarks to standard error."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

from pbntools.cli.command_run import CommandRun
from pbntools.cli.progress import Progress
from pbntools.export.targets import extension_of
from pbntools.formats.write_guard import InputOverwriteError, is_input
from pbntools.views.text import ASCII_FORMS, harmless

MOST_REMARKS = 3
"""How many games get a remark of one kind, before the rest are only counted."""
_COLOUR = re.compile("\x1b\\[[0-9;]*m")


class Output:
    """A stream that gets colour and suit symbols only where it can show them."""

    def __init__(self, stream: TextIO, *, ascii_only: bool = False) -> None:
        self._stream = stream
        self.is_terminal = stream.isatty()
        self.colour = self.is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._encoding = stream.encoding or "utf-8"
        self.ascii_only = ascii_only or "♠─".encode(self._encoding, "ignore").decode(self._encoding) != "♠─"

    @property
    def is_interactive(self) -> bool:
        """Whether a full screen can be drawn here, and keys read."""
        return self.is_terminal and sys.stdin is not None and sys.stdin.isatty() and os.environ.get("TERM") != "dumb"

    def write(self, text: str) -> None:
        """Write text for a person to read."""
        if not self.colour and "\x1b" in text:
            text = _COLOUR.sub("", text)
        if self.ascii_only and not text.isascii():
            text = text.translate(ASCII_FORMS).encode(self._encoding, "replace").decode(self._encoding)
        if self.is_terminal:
            Progress.hide_any()
            click.echo(text, self._stream, nl=False, color=True)
        else:
            self._stream.write(text)

    def write_bytes(self, blocks: Iterable[bytes], encoding: str = "utf-8") -> None:
        """Write a file's exact bytes. A terminal gets them as harmless text instead."""
        self._stream.flush()
        for block in blocks:
            if self.is_terminal:
                self.write(harmless(block.decode(encoding, "replace").replace("\r\n", "\n"), lines=True))
            else:
                self._stream.buffer.write(block)

    def write_json(self, value: object) -> None:
        """Write a value as indented JSON."""
        self.write(json.dumps(value, indent=2) + "\n")

    def flush(self) -> None:
        """Send on all that has been written so far."""
        self._stream.flush()


@contextmanager
def open_output(path: str | None, *, ascii_only: bool = False) -> Iterator[Output]:
    """Standard output, or a UTF-8 file that appears only if the command then exits with 0 or 1.

    It is the only way for a command to write its -o file. Open it before the work, so that a refusal comes at once.
    """
    running = CommandRun.current()
    running.note_options(click.get_current_context())
    if path is None or path == "-":
        _require_output_is_no_input()
        yield Output(sys.stdout, ascii_only=ascii_only)
        return
    from pbntools.formats.atomic_file import PendingFile

    file = PendingFile(path)
    running.files.append(file)
    try:
        stream = io.TextIOWrapper(file.open(), encoding="utf-8", errors="replace", write_through=True)
    except InputOverwriteError:
        raise click.UsageError(f"-o {harmless(path)} would replace an input. Name another file.") from None
    try:
        yield Output(stream, ascii_only=ascii_only)
    except click.exceptions.Exit:
        raise  # its code decides
    except BaseException:
        file.close()
        raise
    finally:
        with suppress(ValueError):  # it may be closed
            stream.detach()


def _require_output_is_no_input() -> None:
    """With `>>`, a command would read its own output without end. After `>`, the file is empty and harmless."""
    with suppress(OSError):
        if is_input(descriptor := sys.stdout.fileno()) and os.fstat(descriptor).st_size:
            raise click.UsageError("Standard output leads to one of the inputs. Name another file.")


def remark_on_name(path: str | None, form: str) -> None:
    """Once an -o file is in place, say what it holds, since its extension promises something else."""
    extension = extension_of(path)
    if extension not in ("", "txt", "text", "out", "log", "tmp"):
        words = f"Wrote {path} as {form}: this command does not write .{extension} files."
        CommandRun.current().afterwords[extension] = words


def remark(text: str) -> None:
    """Say something on standard error. Pass a file's text through `harmless` first."""
    Progress.hide_any()
    context = click.get_current_context(silent=True)
    ascii_only = bool(context and context.params.get("ascii_only"))
    sys.stdout.flush()
    Output(sys.stderr, ascii_only=ascii_only).write(text.rstrip("\n") + "\n")


def complain(error: Exception) -> None:
    """Tell on standard error of a file that cannot be read or written, or of whatever else stops the work."""
    cause = str(error)
    if isinstance(error, OSError):
        cause = error.strerror or cause
        if error.filename:
            cause = f"{os.fsdecode(error.filename)}: {cause}"
    remark(harmless(f"pbn: {cause}"))
