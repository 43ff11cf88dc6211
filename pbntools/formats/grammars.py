"""Loads a grammar from `grammar/`, or its compiled tables from the cache."""

from __future__ import annotations

import io
import pickle
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import lark
from lark import Lark
from lark.parsers import lalr_analysis

from pbntools.formats import grammar_cache

_PACKAGE = Path(__file__).parent.parent
_NEVER_COPIED = {"re": re, "shift": lalr_analysis.Shift, "reduce": lalr_analysis.Reduce}
"""What a parser refers to that must be this process's own."""


class _Saver(pickle.Pickler):
    def persistent_id(self, obj: object) -> str | None:
        return next((name for name, own in _NEVER_COPIED.items() if obj is own), None)


class _Loader(pickle.Unpickler):
    def persistent_load(self, pid: str) -> object:
        return _NEVER_COPIED[pid]


def load_grammar(name: str, starts: Sequence[str]) -> Lark:
    """The LALR parser for `grammar/<name>.lark`."""
    # A wheel holds the grammars inside the package; a checkout has them beside it.
    folder = _PACKAGE / "grammar" if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent / "grammar"
    grammar = (folder / f"{name}.lark").read_text(encoding="utf-8")
    identity = f"{grammar}{starts}{lark.__version__}{sys.version}{list(_NEVER_COPIED)}".encode()
    if tables := grammar_cache.fetch(name, identity):
        with suppress(Exception):  # any failure only means that the tables are built again
            cached: Lark = _Loader(io.BytesIO(tables)).load()
            return cached
    saved = io.BytesIO()
    Lark(grammar, parser="lalr", start=list(starts), maybe_placeholders=False).save(saved)
    # Lark's own saved form holds only what parsing needs, but takes five times as long to load as the parser itself.
    parser, whole = Lark.load(io.BytesIO(saved.getvalue())), io.BytesIO()
    with suppress(pickle.PicklingError, TypeError, AttributeError):
        _Saver(whole).dump(parser)
        grammar_cache.store(name, identity, whole.getvalue())
    return parser
