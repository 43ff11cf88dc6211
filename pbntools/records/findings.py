"""A RecordRule is a kind of fault, a Fault is one case of it, and a Finding is that case placed in its file."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, IntEnum, StrEnum
from typing import NamedTuple

from pbntools.records.source import GAME_START, Place, Source, Span

_EXCERPT = 400
"""The most of a line that a finding carries, either side of the fault."""


class Severity(StrEnum):
    """How much a finding matters. Each is equal to its name in lower case."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    __hash__ = str.__hash__  # Enum's own is written in Python, and this is a key for every finding


class Standard(IntEnum):
    """How closely a file is held to PBN 2.1."""

    LENIENT = 0
    IMPORT = 1
    EXPORT = 2

    @classmethod
    def of(cls, *, strict: bool, export: bool) -> Standard:
        """The standard that `--strict` and `--export` ask for. Export is the stricter, and wins."""
        if export:
            return cls.EXPORT
        return cls.IMPORT if strict else cls.LENIENT


class Kind(Enum):
    """How much a rule matters: its severity under each Standard, where None is silence."""

    ERROR = (Severity.ERROR, Severity.ERROR, Severity.ERROR)
    DEPARTURE = (Severity.WARNING, Severity.ERROR, Severity.ERROR)
    TOLERATED = (Severity.WARNING, Severity.WARNING, Severity.ERROR)
    SUSPECT = (Severity.WARNING, Severity.WARNING, Severity.WARNING)
    NOTE = (Severity.NOTE, Severity.NOTE, Severity.NOTE)
    STRICT = (None, Severity.ERROR, Severity.ERROR)
    EXPORT = (None, None, Severity.ERROR)

    def __init__(self, *severities: Severity | None) -> None:
        self.severities = severities


class RecordRule(NamedTuple):
    """One entry of the catalogue, with all that `pbn explain` says of it."""

    code: str
    kind: Kind
    reference: str
    """The Law, or the section of PBN 2.1."""
    summary: str
    why: str
    example: str
    """A file that breaks the rule. The tests run it."""
    mend: str


class Fault(NamedTuple):
    """A breach of a rule, at a part of a game or at a span of its text."""

    rule: RecordRule
    message: str
    at: Place | Span = GAME_START
    label: str = ""
    """A few words to stand beside the carets."""
    hint: str = ""
    """How to mend this case, where that is more exact than the rule's own advice."""
    kind: Kind | None = None
    """Replaces the rule's kind for this case."""

    def severity(self, standard: Standard) -> Severity | None:
        """How much this fault matters under a standard; None if it is not reported there."""
        return (self.kind or self.rule.kind).severities[standard]

    @property
    def is_error(self) -> bool:
        """Whether this is an error under every standard."""
        return (self.kind or self.rule.kind) is Kind.ERROR


class Finding(NamedTuple):
    """A fault, with its severity and its place in a file. Lines and columns count from 1."""

    code: str
    severity: Severity
    message: str
    path: str
    line: int
    column: int
    game: int | None = None
    board: str | None = None
    reference: str = ""
    """The Law or section, and what it says."""
    label: str = ""
    hint: str = ""
    excerpt: str = ""
    """The line of the file, or as much of it as is near the fault."""
    marked: Span = (0, 0)
    """The part of `excerpt` that is at fault."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


Sort = tuple[Severity, str]
"""A finding's severity and code, by which findings are counted."""


def sorts_of(faults: Iterable[Fault], standard: Standard) -> list[Sort]:
    """The severity and code of each fault that a standard reports."""
    return [(severity, fault.rule.code) for fault in faults if (severity := fault.severity(standard))]


def place_faults(
    faults: Iterable[Fault],
    source: Source | None,
    standard: Standard = Standard.LENIENT,
    game: int | None = None,
    board: str | None = None,
) -> list[Finding]:
    """The findings for the faults that matter under a standard, in the order of the text."""
    source = source or Source("<game>", "", "", {})
    placed = [
        (source.span(fault.at) if isinstance(fault.at, Place) else fault.at, order, severity, fault)
        for order, fault in enumerate(faults)
        if (severity := fault.severity(standard))
    ]
    placed.sort()
    findings = []
    text, line, line_start, counted = source.text, source.line, 0, 0
    for (start, end), _, severity, fault in placed:
        # Counting on from the last finding keeps a game with very many of them linear.
        if newlines := text.count("\n", counted, start):
            line += newlines
            line_start = text.rfind("\n", counted, start) + 1
        counted = start
        left = max(line_start, start - _EXCERPT)
        excerpt = text[left : start + _EXCERPT].partition("\n")[0]
        column = start - line_start + (1 if line_start else source.column)
        rule = fault.rule
        findings.append(
            Finding(
                rule.code, severity, fault.message, source.path, line, column, game, board,
                f"{rule.reference}: {rule.summary}", fault.label, fault.hint,
                excerpt, (start - left, min(end - left, len(excerpt))),
            )
        )  # fmt: skip
    return findings


def shorten(text: str, limit: int = 40) -> str:
    """A file's own words, in quotes and cut to a length that suits a message."""
    words = text
    if len(text) > limit or "\n" in text:
        # The text may be a whole file, so only its start is tidied.
        words = " ".join(text[: 4 * limit].split())
    return f'"{words}"' if len(words) <= limit else f'"{words[: limit - 3]}..."'
