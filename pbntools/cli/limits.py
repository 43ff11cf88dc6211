"""The options that limit a hand, which `select` and `deal` share."""

from __future__ import annotations

import click

from pbntools.cli.options import F

LIMITS_HELP = """\b
LIMITS are words that must all hold. A / or `or` gives alternatives.
  15-17  20+  12            high-card points
  5+S  0-1C  4H             the length of a suit
  5332  7-6-x-x             a shape, in any order of suits
  4=4=4=1                   spades, hearts, diamonds and clubs
  balanced  semibalanced  unbalanced
"""


def seat_limits(command: F) -> F:
    """--north, --east, --south and --west, under those names."""
    for seat in ("west", "south", "east", "north"):
        command = click.option(f"--{seat}", metavar="LIMITS", help=f"{seat.title()}'s points and shape.")(command)
    return command
