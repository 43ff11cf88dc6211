"""The table of writers. A new format is one row here, and the function that the row names.

A row names its function and does not import it, so that the command line's help is quick.
"""

import os
from typing import NamedTuple


class Target(NamedTuple):
    """A format that can be written."""

    title: str
    """What a message calls it."""
    writer: str
    """As `module:function`. The function takes a `Conversion`, and yields the bytes of the file."""


TARGETS = {
    "pbn": Target("PBN", "pbntools.export.pbn:write_pbn"),
    "lin": Target("LIN", "pbntools.export.lin:write_lin"),
    "json": Target("JSON", "pbntools.export.json:write_json"),
    "jsonl": Target("JSONL", "pbntools.export.json:write_json_lines"),
    "csv": Target("CSV", "pbntools.export.csv:write_csv"),
    "url": Target("links", "pbntools.export.lin:write_links"),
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
