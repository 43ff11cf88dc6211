"""Fills the templates. Every value is escaped, so a file's text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from pbntools.engine.calls import STRAINS
from pbntools.engine.cards import SUITS
from pbntools.engine.seats import SEATS
from pbntools.views.text import harmless

_SUIT_NAMES = {suit.symbol: str(suit) for suit in SUITS}
_SUIT = re.compile(f"[{''.join(_SUIT_NAMES)}]")
_TEN = re.compile(rf"(?<={_SUIT.pattern})T\b")


def render(template: str, **values: object) -> str:
    """A whole page, from a file in `templates`, here or in `replay_page`."""
    return "".join(render_pieces(template, **values))


def render_pieces(template: str, **values: object) -> Iterator[str]:
    """A page piece by piece, so that a value which is an iterator is never all in memory."""
    return _environment().get_template(template).generate(values)


def with_tens(text: str) -> str:
    """Text with `♠T` as a book prints it: `♠10`."""
    return _TEN.sub("10", text)


def _with_suits(value: object) -> Markup:
    """Text with each suit symbol in its colour, and `♠T` as a book prints it."""
    # The selector after the symbol keeps a phone from drawing it as an emoji.
    safe = with_tens(escape(_printable(value)))
    return Markup(_SUIT.sub(lambda suit: f'<span class="{_SUIT_NAMES[suit[0]]}">{suit[0]}\ufe0e</span>', safe))


def _printable(value: object) -> object:
    if value is None:
        return ""
    return harmless(value, lines=True) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("pbntools.views.html"), PackageLoader("pbntools.views.replay_page")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["suits"] = _with_suits
    environment.globals.update(SEATS=SEATS, SUITS=SUITS, STRAINS=STRAINS)
    return environment
