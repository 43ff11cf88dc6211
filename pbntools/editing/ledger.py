"""Remembers what has been seen. It spills to a temporary file, so that memory stays flat and nothing is forgotten."""

from __future__ import annotations

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager


@contextmanager
def scratch_database(schema: str) -> Iterator[sqlite3.Connection]:
    """A database that is gone once it is closed. Trouble with its file is an OSError, like any other file's."""
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            database.executescript(f"PRAGMA temp_store = FILE; PRAGMA journal_mode = OFF; {schema}")
            yield database
    except sqlite3.OperationalError as error:
        raise OSError(f"a temporary file cannot be written: {error}") from error


class Ledger:
    """Numbers distinct texts from 0, in the order in which they first come. Get one from `open_ledger`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._count = 0

    def number(self, text: str) -> int:
        """The number that a text got when it first came, which may be now."""
        key = hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()
        if row := self._database.execute("SELECT number FROM seen WHERE key = ?", (key,)).fetchone():
            return int(row[0])
        self._database.execute("INSERT INTO seen VALUES (?, ?)", (key, self._count))
        self._count += 1
        return self._count - 1

    def is_new(self, text: str) -> bool:
        """Whether this is the first time that the text has come."""
        before = self._count
        return self.number(text) == before


@contextmanager
def open_ledger() -> Iterator[Ledger]:
    """An empty Ledger, which lasts until the end of the `with` block."""
    with scratch_database("CREATE TABLE seen (key BLOB PRIMARY KEY, number INTEGER) WITHOUT ROWID") as database:
        yield Ledger(database)
