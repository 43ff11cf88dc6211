"""The formats, by name. This module imports nothing, so that the command line's help is quick."""

FORMATS = ("pbn", "json", "jsonl", "url", "lin", "csv")
"""What can be read. Content is offered to their readers in this order; PBN takes the rest."""

TARGETS = ("pbn", "lin", "json", "jsonl", "csv", "url")
"""What can be written, in the order that help lists them."""


def format_named_by(path: str | None) -> str | None:
    """The format that a file's extension names, if any."""
    _, dot, extension = (path or "").lower().rpartition(".")
    return extension if dot and extension in TARGETS else None
