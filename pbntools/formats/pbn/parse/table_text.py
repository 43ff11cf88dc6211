"""Keeps the text that follows a table's tag, or a private tag, until its rows are read (PBN 5.1)."""

from __future__ import annotations

from lark import Token

from pbntools.formats.pbn.parse.draft import ASIDES, Draft
from pbntools.formats.pbn.syntax import span_of, start_of
from pbntools.records.rules import tables
from pbntools.records.source import END, Place


def keep_table_text(draft: Draft, name: str, tokens: list[Token]) -> None:
    """Put what follows the tag `name` in the draft's sections, with blanks for its comments so that offsets hold."""
    if len(tokens) == 1 and tokens[0].type == "ELEMENTS":
        draft.sections[name] = (start_of(tokens[0]), tokens[0])
        return
    start = end = 0
    pieces: list[str] = []
    for token in tokens:
        if token.type in ASIDES and (token.type != "ESCAPE" or draft.starts_line(token)):
            draft.aside(token, Place(name, END if pieces else None))
            if pieces and token.type in ("COMMENT", "LINE_COMMENT"):
                draft.fault(tables.TABLE_TEXT, f"a comment stands among the rows of {name}", span_of(token))
            continue
        if token.type != "ELEMENTS":
            draft.fault(tables.TABLE_TEXT, f"a bare {token[0]} stands in {name}", span_of(token))
        at = start_of(token)
        if pieces:
            pieces.append(_blanked(draft.text[end:at]))
        else:
            start = at
        pieces.append(token)
        end = at + len(token)
    draft.sections[name] = (start, "".join(pieces))


def _blanked(gap: str) -> str:
    """White space of the same length, which still ends a line if the gap did."""
    if "\n" in gap:
        return "\n".rjust(len(gap))
    return " " * len(gap)
