"""One finding, in each of the forms that `pbn validate` prints; and the summary of them all."""

from __future__ import annotations

import textwrap
from collections import Counter

from pbntools.engine.words import counted
from pbntools.records.findings import Finding, Severity, Sort
from pbntools.views.text import cut, harmless, paint, width, wrap

COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_LINE = 100
_SHOWN_OF_FAULT = 40
"""A long line is shown from its start only if this many letters of the fault, or all of it, still fit."""
_LEAD_IN = 30
"""Otherwise it is shown from this many columns before the fault."""

FindingCounts = Counter[Sort]
"""How many findings there are of each severity and code."""


def as_text(finding: Finding) -> str:
    """A finding for a person: the message, the place, the line with carets, and the Law or section."""
    colour, number = COLOURS[finding.severity], str(finding.line)
    margin = " " * len(number)
    where = f"{harmless(finding.path)}:{finding.line}:{finding.column}"
    if finding.game is not None:
        where += f"  (board {harmless(finding.board[:30])})" if finding.board else f"  (game {finding.game})"
    heading = paint(f"{finding.severity}[{finding.code}]", "bold", colour)
    lines = [
        f"{heading}: {paint(harmless(finding.message), 'bold')}",
        f"{margin}{paint('-->', 'blue')} {where}",
    ]
    if finding.excerpt.strip():
        before, marked, after = _excerpt(finding)
        bar = paint(f"{margin} |", "blue")
        carets = f"{'^' * max(1, width(marked))} {harmless(finding.label)}".rstrip()
        lines += [
            bar,
            f"{paint(f'{number} |', 'blue')} {before}{marked}{after}".rstrip(),
            f"{bar} {' ' * width(before)}{paint(carets, 'bold', colour)}",
        ]
    advice = wrap(f"{finding.reference}. {harmless(finding.hint)}".strip(), _LINE, at_hyphens=True)
    lines.append(f"{margin} {paint('=', 'blue')} " + f"\n{margin}   ".join(advice))
    return "\n".join(lines) + "\n\n"


def _excerpt(finding: Finding) -> tuple[str, str, str]:
    """The text before, at and after the fault, cut to fit a line."""
    start, end = finding.marked
    line = harmless(finding.excerpt)
    left = 0
    if len(cut(line, _LINE)) < min(len(line), end, start + _SHOWN_OF_FAULT):
        left = start - len(cut(line[:start][::-1], _LEAD_IN))
    right = left + len(cut(line[left:], _LINE))
    before, after = line[left:start], line[max(start, end) : right]
    if left:
        before = "..." + before
    if len(line) > right:
        after += "..."
    return before, line[start : min(end, right)], after


def as_concise(finding: Finding) -> str:
    """A finding in one line, `path:line:column: severity[code]: message`, which editors can jump to."""
    kind = paint(f"{finding.severity}[{finding.code}]", COLOURS[finding.severity])
    return f"{harmless(finding.path)}:{finding.line}:{finding.column}: {kind}: {harmless(finding.message)}\n"


def as_github(finding: Finding) -> str:
    """A finding as a workflow command, which GitHub shows beside the line."""
    level = "notice" if finding.severity is Severity.NOTE else finding.severity
    path = harmless(finding.path).replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
    message = harmless(finding.message).replace("%", "%25")
    return f"::{level} file={path},line={finding.line},col={finding.column},title={finding.code}::{message}\n"


def as_json(finding: Finding) -> dict[str, object]:
    """A finding as plain values for JSON. The path is left to the file that holds it."""
    return {
        "code": finding.code,
        "severity": finding.severity.value,
        "line": finding.line,
        "column": finding.column,
        "game": finding.game,
        "board": finding.board,
        "message": finding.message,
        "reference": finding.reference,
    }


def total(tally: FindingCounts, severity: Severity) -> int:
    """How many findings of one severity were counted."""
    return sum(count for (kind, _), count in tally.items() if kind is severity)


def worst_first(tally: FindingCounts) -> list[tuple[Severity, str, int]]:
    """The severity, code and count of each kind of finding: errors first, and then the commonest."""
    rows = [(severity, code, count) for (severity, code), count in tally.items()]
    return sorted(rows, key=lambda row: (list(Severity).index(row[0]), -row[2], row[1]))


def statistics(tally: FindingCounts) -> str:
    """How often each kind of finding occurs."""
    from pbntools.records.rules.catalogue import RULES

    rows = worst_first(tally)
    digits = max((len(f"{count:,}") for *_, count in rows), default=0)
    letters = max((len(code) for _, code, _ in rows), default=0)
    return "".join(
        f"{count:>{digits},}  {paint(f'{severity:7}', COLOURS[severity])}  {code:{letters}}  "
        f"{paint(textwrap.shorten(RULES[code].summary, _LINE - letters - digits - 13, placeholder='...'), 'dim')}\n"
        for severity, code, count in rows
    )


def summary(tally: FindingCounts, games: int, files: int) -> str:
    """The closing line: how many games and files were checked, and the findings of each severity."""
    counts = [
        paint(counted(number, severity), "bold", COLOURS[severity])
        for severity in Severity
        if (number := total(tally, severity))
    ]
    if not total(tally, Severity.ERROR):
        counts.insert(0, paint("no errors", "bold", "green"))
    return f"Checked {counted(games, 'game')} in {counted(files, 'file')}: {', '.join(counts)}.\n"
