"""The `pbn` command. A subcommand's module is imported only when it runs, so that `pbn` starts quickly."""

from __future__ import annotations

import gc
import sys
from importlib import import_module
from typing import NoReturn

import click

from pbntools import __version__
from pbntools.analysis.errors import SolverMissingError
from pbntools.cli.command_run import FAILED, CommandRun
from pbntools.cli.process import INTERRUPTED, flush_or_drop_output, is_closed_pipe, prepare_streams, tidy_on_signals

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
    "Teach": {
        "replay": "Step through a deal, in the terminal or as a web page.",
        "show": "Print hand diagrams and problem sheets.",
        "edit": "Write or change a lesson at the table.",
    },
    "Play": {
        "play": "Play a match with the computer, and learn from each deal.",
        "bid": "Bid a hand, and explain every call.",
        "analyze": "Show where the tricks went, and whether by mistake or bad luck.",
    },
    "Manage": {
        "convert": "Convert between PBN, LIN, JSON, CSV and Handviewer links.",
        "select": "Pick, merge, split, renumber or rotate games.",
        "stats": "Sum up contracts, leads and hands.",
        "deal": "Deal a set of boards, at random or to order.",
    },
}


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
            message = f"No such command {args[0]!r}."
            if near:
                message += f" Did you mean {near[0]!r}?"
            ctx.fail(message)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, group in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(8), text) for name, text in group.items()])

    def invoke(self, ctx: click.Context) -> NoReturn:
        try:
            with CommandRun.started(ctx) as running:
                code = self._exit_code(ctx, running)
                running.finish(code)
        except KeyboardInterrupt:
            code = INTERRUPTED
        except (OSError, SolverMissingError) as error:
            code = _failure(error)
        ctx.exit(code)

    def _exit_code(self, ctx: click.Context, running: CommandRun) -> int:
        code = None
        try:
            try:
                super().invoke(ctx)
                code = 0
            except click.exceptions.Exit as stop:
                code = stop.exit_code
            sys.stdout.flush()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            flush_or_drop_output()
            if code is None:
                return running.code_if_cut_short
        return code or 0


def _failure(error: OSError | SolverMissingError) -> int:
    from pbntools.cli.output import complain

    flush_or_drop_output()
    complain(error)
    return FAILED


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="pbntools")
def pbn() -> None:
    """Check, score, teach and play contract bridge.

    \b
    Examples:
      pbn validate evening.pbn
      pbn score evening.pbn
      pbn replay lesson.pbn
      pbn play
    """


def run() -> NoReturn:
    """The entry point of the `pbn` program: run the command line, and exit with its code."""
    prepare_streams()
    try:
        with tidy_on_signals():
            pbn.main(prog_name="pbn")
    except OSError as error:  # from --help or --version, which are no command
        sys.exit(_failure(error))
    finally:
        gc.freeze()  # looking for cycles on the way out only wastes time
