"""Loads a grammar from `grammar/`, or its compiled tables from the cache."""

from __future__ import annotations

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import lark
from lark import Lark

from pbntools.formats import grammar_cache

_PACKAGE = Path(__file__).parent.parent


def load_grammar(name: str, starts: Sequence[str]) -> Lark:
    """The LALR parser for `grammar/<name>.lark`."""
    # A wheel holds the grammars inside the package; a checkout has them beside it.
    folder = _PACKAGE / "grammar" if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent / "grammar"
    grammar = (folder / f"{name}.lark").read_text(encoding="utf-8")
    identity = f"{grammar}{starts}{lark.__version__}{sys.version}".encode()
    if tables := grammar_cache.fetch(name, identity):
        with suppress(Exception):  # any failure only means that the tables are built again
            return Lark.load(io.BytesIO(tables))
    parser = Lark(grammar, parser="lalr", start=list(starts), maybe_placeholders=False)
    saved = io.BytesIO()
    parser.save(saved)
    grammar_cache.store(name, identity, saved.getvalue())
    return parser
