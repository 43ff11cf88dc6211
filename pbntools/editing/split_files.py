"""Splits games among the files of a folder.

The games wait in a temporary database, so only one file is open at a time, however many parts there are.
"""

from __future__ import annotations

import os
import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pbntools.checks.given_games import SomeGames, each_given, game_of, report_of
from pbntools.editing.ledger import scratch_database
from pbntools.editing.source_text import as_pbn, own_text
from pbntools.engine.misuse import WHOLE_NUMBER, require
from pbntools.formats.atomic_file import atomic_file, new_files, require_free
from pbntools.formats.loader import loads
from pbntools.formats.pbn.tag_names import standard_name
from pbntools.formats.pbn.writer import PbnWriter
from pbntools.records.game import Game

_SCHEMA = """
    CREATE TABLE parts (id INTEGER PRIMARY KEY, value TEXT UNIQUE, name TEXT, folded TEXT UNIQUE);
    CREATE TABLE games (part INTEGER, text TEXT);
    CREATE INDEX by_part ON games (part);
"""
_STROKED = str.maketrans("ŁłØøĐđ", "LlOoDd")
"""Letters that Unicode does not take apart."""
_LONGEST_NAME = 50
"""In letters. At four bytes each, that is still within what file systems allow."""


def split(games: SomeGames, folder: str | os.PathLike[str], by: str | int = "Board") -> int:
    """Write a PBN file for each value of a tag, or for every so many games. Returns the number of files.

    The files are named as in `board-7.pbn` or `part-001.pbn`. If one of those names is taken,
    FileExistsError is raised. After that or any other error, none of the files is there.

    >>> pbn.split(pbn.deal_boards(24), "rounds", by=8)
    3
    """
    given_games = each_given(games)
    require("folder", folder, str | os.PathLike, "a path")
    require("by", by, str | WHOLE_NUMBER, "the name of a tag, or a number of games")
    by = parse_division(str(by))
    with scratch_database(_SCHEMA) as database:
        for position, given in enumerate(given_games):
            game = game_of(given)
            if game.source is None or game.source.format != "pbn":
                game = as_pbn(report_of(given))
            if isinstance(by, int):
                part = _part(database, "part", f"{position // by + 1:03}")
            else:
                part = _part(database, by, _value(game, by))
            database.execute("INSERT INTO games VALUES (?, ?)", (part, own_text(game, game.tags)))
        parts = database.execute("SELECT id, name || '.pbn' FROM parts").fetchall()
        if not parts:
            return 0
        for _, name in parts:
            require_free(Path(folder, name))
        with new_files(folder) as drafts:
            for part, name in parts:
                texts = database.execute("SELECT text FROM games WHERE part = ? ORDER BY rowid", (part,))
                _write(texts, drafts / name)
        return len(parts)


def parse_division(text: str) -> str | int:
    """What to split by: a number of games, or the name of a tag. Raises ValueError for anything else."""
    if re.fullmatch("0*[1-9][0-9]{0,17}", text):
        return int(text)
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]{0,29}", text):
        raise ValueError(f"{text!r} is neither a number of games nor the name of a tag, such as Board or Event")
    return standard_name(text)


def _value(game: Game, name: str) -> str:
    if name == "Board":
        return str(game.board_number or game.board or "")
    written = next((each for each in game.tags if each.lower() == name.lower()), name)
    return game.tag(written) or ""


def _part(database: sqlite3.Connection, kind: str, value: str) -> int:
    if row := database.execute("SELECT id FROM parts WHERE value = ?", (value,)).fetchone():
        return int(row[0])
    # Only letters and digits of a file's text reach a name, and the prefix keeps it from being a device's.
    words = re.findall(r"[^\W_]+", _spellable(unicodedata.normalize("NFKC", value)))
    stem = name = f"{kind.lower()}-{'-'.join(words)[:_LONGEST_NAME] or 'unknown'}"
    (part,) = database.execute("SELECT coalesce(max(id), 0) + 1 FROM parts").fetchone()
    # Many file systems ignore case. No stem has an underscore after its prefix, so this name is free.
    if database.execute("SELECT 1 FROM parts WHERE folded = ?", (stem.casefold(),)).fetchone():
        name = f"{stem}_{part}"
    database.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", (part, value, name, name.casefold()))
    return int(part)


def _spellable(value: str) -> str:
    """The text, or its nearest ASCII if this system's locale cannot put it in a file's name."""
    try:
        os.fsencode(value)
    except UnicodeError:
        return unicodedata.normalize("NFKD", value.translate(_STROKED)).encode("ascii", "ignore").decode()
    return value


def _write(texts: Iterable[tuple[str]], path: Path) -> None:
    with PbnWriter() as writer:
        for (text,) in texts:
            for game in loads(text, format="pbn"):
                writer.copy(game)
        with atomic_file(path) as file:
            file.writelines(writer.blocks())
