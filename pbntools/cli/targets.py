"""The option that names the format to write, which `convert`, `select` and `deal` share."""

from __future__ import annotations

from collections.abc import Callable

import click

from pbntools.cli.options import F
from pbntools.formats.names import TARGETS


def target_option(default: str = "the -o file's, or else pbn") -> Callable[[F], F]:
    """--to, as `target`."""
    choice = click.Choice(TARGETS, case_sensitive=False)
    return click.option("--to", "target", type=choice, help=f"The format to write.  [default: {default}]")
