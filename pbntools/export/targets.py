"""The table of writers. A new format is one row here, and the two functions that the row names.

A row names its functions and does not import them, so that the command line's help is quick.
"""

import os
from typing import NamedTuple


class Target(NamedTuple):
    """A format that can be written."""

    title: str
    """What a message calls it."""
    module: str
    writer: str
    """A function of the module that takes a `Conversion`, and yields the bytes of the file."""
    pieces: str
    """One that does the part of that work which needs no earlier game, and yields what the writer is to join."""


TARGETS = {
    "pbn": Target("PBN", "pbntools.export.pbn", "write_pbn", "pbn_pieces"),
    "lin": Target("LIN", "pbntools.export.lin", "write_lin", "lin_pieces"),
    "json": Target("JSON", "pbntools.export.json", "write_json", "json_pieces"),
    "jsonl": Target("JSONL", "pbntools.export.json", "write_json_lines", "json_line_pieces"),
    "csv": Target("CSV", "pbntools.export.csv", "write_csv", "csv_pieces"),
    "url": Target("links", "pbntools.export.lin", "write_links", "link_pieces"),
}
"""By name, which is also the file's extension and the value of `--to`. Help lists them in this order."""


def extension_of(path: str | None) -> str:
    """What follows the last dot of a file's name, in lower case, leaving `.gz` aside. Empty if there is none."""
    name = os.path.basename(path or "").lower().removesuffix(".gz")  # noqa: PTH119
    _, dot, extension = name.rpartition(".")
    return extension if dot else ""


def format_named_by(path: str | None) -> str | None:
    """The format that a file's extension names, if any."""
    extension = extension_of(path)
    return extension if extension in TARGETS else None
