"""The habits of the program that wrote a sheet."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.formats.csv.rows import SheetRow


class Program:
    """A sheet that a person keeps, in which each row means what it says. A subclass has one program's own rules."""

    def results(self, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
        """Those of the rows under the header that count."""
        return rows

    def mend(self, cells: dict[str, str]) -> None:
        """Change a row's cells, by role, to what a person would have written."""
