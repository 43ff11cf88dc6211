"""The formats that can be read. This module imports nothing, so that the command line's help is quick."""

FORMATS = ("pbn", "json", "jsonl", "usebio", "url", "lin", "roster", "csv")
"""Content is offered to their readers in this order; PBN takes the rest. `export/targets.py` has the writers."""
