"""A game's parts as the grammar found them: tags still as text, with every fault met on the way."""

from __future__ import annotations

from typing import NamedTuple

from lark import Token

from pbntools.formats.pbn.cut.unwrap import FILLER
from pbntools.formats.pbn.parse.spans import PbnSpans, Run
from pbntools.formats.pbn.syntax import span_of, start_of
from pbntools.records.findings import Fault, Kind, RecordRule, shorten
from pbntools.records.rules import files
from pbntools.records.sections import Comment, RecordedAuction, RecordedPlay
from pbntools.records.source import Place, Span

ASIDES = frozenset({"COMMENT", "LINE_COMMENT", "ESCAPE", "ODD_SPACE"})
_FULL_LINE = 200
_SPACE_NAMES = {"\xa0": "a no-break space", "\x1a": "a DOS end-of-file mark", "\f": "a page break"}


class Note(NamedTuple):
    """A Note tag, before it is given to the auction or the play."""

    text: str
    """The tag's whole value."""
    span: Span
    section: str | None
    """The last auction or play before it."""
    in_place: bool
    """Whether only other notes stand between it and that section."""


class Draft:
    """One game's parts as they are found in its text, before its tags are inherited and typed."""

    __slots__ = (
        "alerts", "auction", "comments", "faults", "has_blank", "late", "notes", "play", "repeats", "sections",
        "spans", "tags", "text", "unreadable",
    )  # fmt: skip

    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = PbnSpans(text)
        self.tags: dict[str, str] = {}
        self.auction: RecordedAuction | None = None
        self.play: RecordedPlay | None = None
        self.notes: list[Note] = []
        self.alerts: tuple[int, ...] = ()
        """The index of each call that is starred as an alert."""
        self.has_blank = False
        """Whether the auction stops at a worksheet's blank."""
        self.sections: dict[str, Run] = {}
        """The text that follows each table's tag, and each private tag that has any."""
        self.comments: list[Comment] = []
        self.faults: list[Fault] = []
        self.unreadable: set[str] = set()
        self.late: list[tuple[str, str]] = []
        """Each section, with a tag that it needs and that had not come before it."""
        self.repeats = False
        """Whether a tag is given twice, so that the text may hold more than one game."""

    def fault(
        self, rule: RecordRule, message: str, at: Place | Span, label: str = "", kind: Kind | None = None
    ) -> None:
        """Add a fault of this game, at one of its parts or at a span of its text."""
        self.faults.append(Fault(rule, message, at, label, kind=kind))

    def aside(self, token: Token, place: Place, after: str = "") -> None:
        """Take a comment, a % line or an odd space, which may stand anywhere."""
        kind, start = token.type, start_of(token)
        if kind == "COMMENT":
            self._brace_comment(token, place, after)
        elif kind == "LINE_COMMENT":
            self.comments.append(Comment(token[1:], place, ";", after))
        elif kind == "ODD_SPACE":
            name = _SPACE_NAMES.get(token[0], f"the character U+{ord(token[0]):04X}")
            self.odd_space(f"{name} stands between tokens", (start, start + len(token)))
        elif not self.starts_line(token):
            self.stray(str(token), start, place)
        else:
            if start and self.text[start - 1] != "\n":
                self.odd_space("a % line is indented", (start, start + 1))
            self.comments.append(Comment(token[1:], place, "%", after))

    def starts_line(self, token: Token) -> bool:
        """Whether only white space stands before a token on its line."""
        start = start_of(token)
        return not self.text[max(0, start - 200) : start].rpartition("\n")[2].strip()

    def odd_space(self, message: str, span: Span) -> None:
        """Report white space that PBN does not allow, unless that was done lately: such a file is full of it."""
        if not any(fault.rule is files.ODD_SPACE for fault in self.faults[-50:]):
            self.fault(files.ODD_SPACE, message, span)

    def stray(self, text: str, start: int, place: Place) -> None:
        """Take text that belongs nowhere. It is kept as a comment."""
        first_line = text[:1000].partition("\n")[0].rstrip()
        message = f"{shorten(first_line)} is not part of any tag, section or comment"
        self.fault(files.STRAY_TEXT, message, (start, start + len(first_line)))
        self.set_aside(text, place)

    def set_aside(self, text: str, place: Place, *, same_line: bool = False) -> None:
        """Keep text that has no other place in a Game, so that writing the game does not lose it."""
        if same_line and len(self.comments[-1].text) < _FULL_LINE:
            text = f"{self.comments.pop().text[1:]} {text}"
        self.comments += (Comment(f" {line.rstrip()}", place, ";") for line in text.split("\n") if line.strip())

    def _brace_comment(self, token: Token, place: Place, after: str) -> None:
        start, closed = span_of(token)[0], token.endswith("}")
        text = token[1:-1] if closed else token[1:].rstrip()
        self.comments.append(Comment(text.replace(FILLER + "\n", ""), place, "{", after))
        if not closed:
            self.fault(files.UNCLOSED_COMMENT, "this comment is never closed", (start, start + 1))
        elif "[" in text and (lines := [line for line in text.split("\n")[1:] if _is_tag_line(line.strip())]):
            count = "a line of tags" if len(lines) == 1 else f"{len(lines)} lines of tags"
            message = f"this comment holds {count}, from {shorten(lines[0].strip())[1:-1]}"
            self.fault(files.TAGS_IN_COMMENT, message, (start, start + 1))


def _is_tag_line(line: str) -> bool:
    return line.startswith("[") and line.endswith('"]') and line[1:].partition('"')[0].strip().isidentifier()
