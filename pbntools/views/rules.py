"""The catalogue of rules: for `pbn explain`, and as the page in the docs."""

from __future__ import annotations

import textwrap

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.catalogue import TOPICS
from pbntools.views.text import harmless, paint

_WIDTH = 88
_SEVERITY = {
    Kind.ERROR: "error",
    Kind.DEPARTURE: "warning; error with --strict",
    Kind.TOLERATED: "warning; error with --export",
    Kind.SUSPECT: "warning",
    Kind.NOTE: "note",
    Kind.STRICT: "error with --strict only",
    Kind.EXPORT: "error with --export only",
}


def explanation(rule: RecordRule) -> str:
    """One rule in full: its source, why it matters, an example, and how to mend it."""
    parts = [
        f"{paint(rule.code, 'bold')} ({_SEVERITY[rule.kind]})",
        _paragraph("The rule", f"{rule.reference}: {rule.summary}."),
        _paragraph("Why it matters", rule.why),
        f"{paint('Example', 'bold')}\n{textwrap.indent(harmless(rule.example, lines=True).rstrip(), '    ')}",
        _paragraph("How to mend it", rule.mend),
    ]
    return "\n\n".join(parts) + "\n"


def _paragraph(title: str, text: str) -> str:
    return f"{paint(title, 'bold')}\n{textwrap.fill(text, _WIDTH, initial_indent='    ', subsequent_indent='    ')}"


def listing() -> str:
    """Every rule's code and severity, by topic."""
    return "\n".join(
        f"{paint(topic, 'bold')}\n" + "".join(f"  {rule.code:23} {_SEVERITY[rule.kind]}\n" for rule in rules)
        for topic, rules in TOPICS.items()
    )


def markdown() -> str:
    """The text of docs/rules.md."""
    lines = [
        "# Rules",
        "",
        "`pbn explain CODE` adds why a rule matters, an example and the mend.",
        "This page is the output of `pbn explain --format markdown`.",
    ]
    for topic, rules in TOPICS.items():
        lines += ["", f"## {topic}", "", "| Code | Severity | Source | Rule |", "|---|---|---|---|"]
        for rule in rules:
            summary = "".join("\\" + letter if letter in "\\*|_[]$<" else letter for letter in rule.summary)
            lines.append(f"| `{rule.code}` | {_SEVERITY[rule.kind]} | {rule.reference} | {summary} |")
    return "\n".join(lines) + "\n"
