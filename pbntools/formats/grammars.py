"""Loads a grammar from `grammar/`, and keeps its compiled tables in the user's cache folder."""

from __future__ import annotations

import os
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import lark
from lark import Lark

_PACKAGE = Path(__file__).parent.parent


def load_grammar(name: str, starts: Sequence[str]) -> Lark:
    """The LALR parser for `grammar/<name>.lark`."""
    # A wheel holds the grammars inside the package; a checkout has them beside it.
    folder = _PACKAGE / "grammar" if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent / "grammar"
    grammar = (folder / f"{name}.lark").read_text(encoding="utf-8")
    cached = _cache_file(name, f"{grammar}{starts}{lark.__version__}{sys.version}")
    if cached:
        # Any failure here only means that the tables are built again.
        with suppress(Exception), cached.open("rb") as file:
            return Lark.load(file)
    parser = Lark(grammar, parser="lalr", start=list(starts), maybe_placeholders=False)
    if cached:
        with suppress(OSError):
            _store(parser, cached)
    return parser


def _cache_file(name: str, identity: str) -> Path | None:
    """Lark's own cache is a pickle in the shared temporary folder, where another user could replace it."""
    try:
        home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    except RuntimeError:
        return None
    return Path(home, "pbntools", f"{name}-{len(identity):x}-{zlib.crc32(identity.encode()):08x}.pickle")


def _store(parser: Lark, path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    with draft.open("wb") as file:
        parser.save(file)
    draft.replace(path)
