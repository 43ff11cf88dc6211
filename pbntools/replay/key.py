"""A key: what it does, and what the help page says of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pbntools.replay.session import Session

Command = Callable[["Session"], None]


class Key(NamedTuple):
    """One row of the help page, with the commands of the keys that it names."""

    symbol: str
    text: str
    commands: dict[str, Command]
    """By the key's name: a character, or a word such as `left`, `enter` or `space`."""
