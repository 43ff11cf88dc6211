"""The name and the text of one tag, however it is quoted."""

from __future__ import annotations

from pbntools.formats.pbn.parse.draft import Draft
from pbntools.formats.pbn.tag_names import WELL_NAMED, standard_name
from pbntools.records.findings import shorten
from pbntools.records.rules import tags
from pbntools.records.source import Span
from pbntools.records.tables import unquote

_QUOTES = '"“”„«»'
_TROUBLE = {
    "LOOSE_WRAPPED": "is broken over several lines",
    "LOOSE_NO_BRACKET": "has no ] after it",
    "LOOSE_ONE_QUOTE": "has no closing quote",
    "LOOSE_BARE": "is not in quotes",
}


def read_tag(
    draft: Draft, written: str, opening: int, value: str, at: int, kind: str
) -> tuple[str, str | None, Span, Span]:
    """A tag's name, its text (None if that is cut short), the text's span and the whole tag's.

    The tag starts at `opening`. Its `value` is a token of that `kind`, which starts at `at`.
    """
    name = written
    whole = (opening, at + len(value.rstrip()))
    if not WELL_NAMED[written]:
        name = standard_name(written)
        advice = f"should be {name}" if name.isascii() else "should have only English letters and digits"
        draft.fault(tags.TAG_NAME, f"the tag name {shorten(written)} {advice}", (opening + 1, at))
    body = value.strip()
    if kind != "LOOSE_NO_BRACKET":
        body = body.removesuffix("]").rstrip()
    start = at + value.find(body)
    span = (start, start + len(body))
    if kind == "VALUE":
        if len(body) > 2:  # an empty value keeps its quotes, so that there is something to point at
            span = (span[0] + 1, span[1] - 1)
        return name, unquote(body), span, whole
    if kind == "CUT_VALUE":
        draft.fault(tags.UNREADABLE_TAG, f"the {name} tag is cut short", whole)
        return name, None, span, whole
    draft.fault(tags.TAG_SYNTAX, f"the value of {name} {_trouble(kind, body)}", span if body else whole)
    return name, _loose_text(kind, body), span, whole


def _trouble(kind: str, body: str) -> str:
    if not body:
        return "is missing"
    if body[0] in ":=":
        return f"has {body[0]} before it"
    if kind in _TROUBLE:
        return _TROUBLE[kind]
    if body[0] != '"' or body[-1] != '"':
        return "has curly quotes"
    if body.endswith('\\"') and '"' not in body[1:-1]:
        return "ends with a lone backslash"
    if '"' in body[1:-1]:
        return "has quotes inside it"
    return "has an odd space beside it"


def _loose_text(kind: str, body: str) -> str:
    if kind == "LOOSE_WRAPPED":
        body = " ".join(line.strip() for line in body.split("\n") if line.strip())
    if kind == "LOOSE_BARE":
        if body[:1] in (":", "="):
            body = body[1:].lstrip(" " + _QUOTES)
        single_quoted = len(body) > 1 and body[0] in "'‘’" and body[-1] in "'‘’"
        return body[1:-1] if single_quoted else body.rstrip(_QUOTES)
    inner = body[1:] if kind == "LOOSE_ONE_QUOTE" else body[1:-1]
    if len(inner) > 1 and inner[0] == inner[-1] == '"' and '"' not in inner[1:-1]:
        inner = inner[1:-1]
    return unquote(f'"{inner}"')
