"""The options that mean the same in every command: first for input, then for output, then for hands."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

import click

from pbntools.export.targets import TARGETS, extension_of
from pbntools.formats.names import FORMATS

if TYPE_CHECKING:
    from pbntools.engine.seats import Seat, Vulnerability

F = TypeVar("F", bound=Callable[..., Any])
_FORM_BY_EXTENSION = {"htm": "html", "md": "markdown", "xml": "usebio"}
"""Any other extension is spelled as its form is."""


def _known_encoding(ctx: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        if name is not None:
            # Python also knows codecs that are not for text, such as base64, and each fails one of these.
            codecs.getincrementaldecoder(name)
            b"".decode(name)
            "a".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is not an encoding. Try utf-8, windows-1252 or latin-1.") from None
    return name


def reads_games(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command INPUT..., --from, --encoding, --game and --board, as one argument: `reading`.

    The command's exit code then follows from what was read, unless it exits by itself.
    """
    return _with_inputs(command, required=True)


def reads_event(command: Callable[..., None]) -> Callable[..., None]:
    """As `reads_games`, for a command that also reads the sheets of results and names in a folder or a zip."""
    return _with_inputs(command, required=True, sheets=True)


def may_read_games(command: Callable[..., None]) -> Callable[..., None]:
    """As `reads_games`, for a command that also works with no input. Its `reading` is then None."""
    return _with_inputs(command, required=False)


def _with_inputs(command: Callable[..., None], *, required: bool, sheets: bool = False) -> Callable[..., None]:
    @click.argument(
        "inputs",
        nargs=-1,
        required=required,
        metavar="INPUT..." if required else "[INPUT...]",
        type=click.Path(allow_dash=True, readable=False),
    )
    @click.option(
        "--game",
        "numbers",
        type=click.IntRange(1),
        multiple=True,
        metavar="N",
        help="Only the Nth game of a file. May be repeated.",
    )
    @click.option("--board", "boards", multiple=True, metavar="LABEL", help="Only this board. May be repeated.")
    @click.option(
        "--from",
        "source_format",
        type=click.Choice(sorted(FORMATS), case_sensitive=False),
        help="The input's format, if its content does not tell.",
    )
    @click.option(
        "--encoding",
        callback=_known_encoding,
        metavar="NAME",
        help="The input's encoding, if its content does not tell.",
    )
    @wraps(command)
    def with_reading(
        inputs: tuple[str, ...],
        numbers: tuple[int, ...],
        boards: tuple[str, ...],
        source_format: str | None,
        encoding: str | None,
        **others: object,
    ) -> None:
        if not inputs:
            if numbers or boards or source_format or encoding:
                raise click.UsageError("--game, --board, --from and --encoding need an input.")
            command(reading=None, **others)
            return

        from pbntools.cli.inputs import CommandInputs
        from pbntools.records.game_choice import Pick

        with CommandInputs(inputs, source_format, encoding, Pick.of(numbers, boards), sheets=sheets) as reading:
            command(reading=reading, **others)
        if reading.exit_code:
            click.get_current_context().exit(reading.exit_code)

    return with_reading


def jobs_option(command: F) -> F:
    """Gives a command --jobs, as `jobs`. None stands for every core."""
    return click.option(
        "-j", "--jobs", type=click.IntRange(1), metavar="N", help="Use N cores on a large input.  [default: all]"
    )(command)


def output_option(command: F) -> F:
    """Gives a command -o FILE, as `output`."""
    return click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, allow_dash=True, readable=False),
        metavar="FILE",
        help="Write to this file.",
    )(command)


def target_option(default: str = "the -o file's, or else pbn") -> Callable[[F], F]:
    """Gives a command --to, as `target`, with a choice for each row of the table of writers."""
    choice = click.Choice(tuple(TARGETS), case_sensitive=False)
    return click.option("--to", "target", type=choice, help=f"The format to write.  [default: {default}]")


def ascii_option(command: F) -> F:
    """Gives a command --ascii, as `ascii_only`."""
    return click.option("--ascii", "ascii_only", is_flag=True, help="Letters for suits, and plain lines.")(command)


def format_option(*names: str, writes_games: bool = False) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command --format, as `form`. The default is the -o file's extension, or else the first name.

    With `writes_games`, an extension such as .pbn is expected too, and is left to `write_games`.
    """

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option(
            "--format",
            "form",
            type=click.Choice(names, case_sensitive=False),
            help=f"The form of the output.  [default: {names[0]}]",
        )
        @wraps(command)
        def with_form(form: str | None, **others: Any) -> None:
            if form is None:
                extension = extension_of(others.get("output"))
                named = _FORM_BY_EXTENSION.get(extension, extension)
                form = named if named in names else names[0]
                if extension and named not in names and not writes_games:
                    from pbntools.cli.output import remark_on_name

                    remark_on_name(others["output"], form)
            command(form=form, **others)

        return with_form

    return decorate


LIMITS_HELP = """\b
LIMITS are words that must all hold. A / or `or` gives alternatives.
  15-17  20+  12            high-card points
  5+S  0-1C  4H  5+major    the length of a suit
  SA  HKQ  AQ3.KJ4.K952.A87 cards that are held
  5332  7-6-x-x             a shape, in any order of suits
  4=4=4=1                   spades, hearts, diamonds and clubs
  balanced  semibalanced  unbalanced
"""


def player_named(ctx: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    """A callback for an option that gives words of a player's name."""
    if text is not None and not any(map(str.isalnum, text)):
        raise click.BadParameter("a name needs a letter or a digit.")
    return text


def seat_named(ctx: click.Context, parameter: click.Parameter, text: str | None) -> Seat | None:
    """A callback for an option that names one seat."""
    from pbntools.engine.seats import Seat

    if text is None:
        return None
    try:
        return Seat.parse(text.strip())
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


def vulnerability_named(ctx: click.Context, parameter: click.Parameter, text: str | None) -> Vulnerability | None:
    """A callback for an option that names who is vulnerable, in any spelling that a file may use."""
    from pbntools.formats.pbn.values.single import parse_vulnerability

    if text is None:
        return None
    try:
        return parse_vulnerability(text)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


def seat_limits(command: F) -> F:
    """Gives a command --north, --east, --south and --west, under those names. Its epilog should be LIMITS_HELP."""
    for seat in ("west", "south", "east", "north"):
        command = click.option(f"--{seat}", metavar="LIMITS", help=f"{seat.title()}'s points and shape.")(command)
    return command
