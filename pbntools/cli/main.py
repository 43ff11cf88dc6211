"""The `pbn` command. A subcommand's module is imported only when it runs, so that `pbn` starts quickly."""

from __future__ import annotations

import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from pbntools import __version__
from pbntools.analysis.errors import SolverMissingError

# Each command is the function `command` in the module of its name.
COMMANDS = {
    "Check": {
        "validate": "Report every fault in a file.",
        "explain": "Say what a finding's code means, and how to mend it.",
        "format": "Rewrite a file in PBN's export format.",
    },
    "Score": {
        "score": "Score results, and rank a tournament or a match.",
        "calc": "Work out a score, IMPs, matchpoints or victory points.",
        "chart": "Print the scoring chart.",
    },
    "Look": {
        "replay": "Step through a deal, call by call and card by card.",
        "show": "Print hand diagrams.",
        "analyze": "Show where the tricks went, double dummy.",
    },
    "Manage": {
        "convert": "Convert between PBN, LIN, JSON and CSV.",
        "select": "Pick, merge, split, renumber or rotate games.",
        "stats": "Sum up contracts, leads and hands.",
        "deal": "Deal a set of boards.",
    },
}
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for group in COMMANDS.values() for name in group]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"pbntools.cli.{cmd_name}").command
        command.name = cmd_name
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing and not args[0].startswith("-"):
            from difflib import get_close_matches

            near = get_close_matches(args[0], self.list_commands(ctx), 1)
            ctx.fail(f"No such command {args[0]!r}." + (f" Did you mean {near[0]!r}?" if near else ""))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, group in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(8), text) for name, text in group.items()])

    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except SolverMissingError as error:
            from pbntools.cli.output import remark

            remark(f"pbn: {error}")
            ctx.exit(2)
        except OSError as error:
            # Windows reports a closed pipe as EINVAL.
            if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and not error.filename):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                ctx.exit(0)
            from pbntools.cli.output import complain

            complain(error)
            ctx.exit(2)
        return result


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="pbntools")
def pbn() -> None:
    """Validate, score and replay contract bridge records.

    \b
    Examples:
      pbn validate evening.pbn
      pbn score evening.pbn
      pbn replay lesson.pbn
    """


def run() -> NoReturn:
    """The entry point of the `pbn` program: run the command line, and exit with its code."""
    for stream in (sys.stdout, sys.stderr):
        # Click's own messages may hold a suit symbol or a file's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Games make no cycles, so looking for them after every 700 objects only wastes time.
    gc.set_threshold(50_000)
    try:
        pbn.main(prog_name="pbn")
    finally:
        gc.freeze()  # and so does looking for them on the way out
