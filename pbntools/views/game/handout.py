"""One game of a hand-out, as text and as Markdown."""

from __future__ import annotations

import re
from itertools import groupby

from pbntools.views.game.commentary import has_layout, plain, runs
from pbntools.views.game.diagrams import LINE, auction_lines, comment_lines, deal_lines, wrapped
from pbntools.views.game.sheet import Sheet
from pbntools.views.game.transcript import joined, title_lines, trick_lines
from pbntools.views.makeable import plain_lines

ANSWERS = "Answers"
ANSWERS_AS_TEXT = f"{ANSWERS}\n{'=' * LINE}\n"
ANSWERS_AS_MARKDOWN = f"---\n\n# {ANSWERS}\n"
# What Markdown would obey: its signs anywhere, and whatever starts a list or underlines a heading.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~#$]|^\s*[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", re.MULTILINE)
_EMPHASIS = {"bold": "**", "italic": "*", "underline": ""}


def as_text(sheet: Sheet) -> str:
    """One game of a hand-out as plain text."""
    return joined(
        title_lines(sheet.timeline),
        *map(comment_lines, sheet.opening),
        *_diagrams(sheet),
        *map(wrapped, filter(None, (sheet.summary, sheet.headline))),
        *(comment_lines(comment, label) for label, comment in sheet.later_comments),
    )


def as_markdown(sheet: Sheet) -> str:
    """One game of a hand-out as Markdown, with its diagrams in a code block."""
    drawn = joined(*_diagrams(sheet)).rstrip("\n")
    return joined(
        [f"## {_escaped(title_lines(sheet.timeline)[0])}"],
        *(_comment_as_markdown("", comment) for comment in sheet.opening),
        _fenced(drawn) if drawn else [],
        *([f"**{_escaped(line)}**"] for line in (sheet.summary, sheet.headline) if line),
        *(_comment_as_markdown(label, comment) for label, comment in sheet.later_comments),
    )


def _diagrams(sheet: Sheet) -> list[list[str]]:
    """The parts that are drawn with spaces: the deal, the makeable tricks, the auction and the play."""
    is_bid = sheet.calls or sheet.next_caller
    return [
        deal_lines(sheet.timeline, sheet.hidden, sheet.facts) if sheet.shown else sheet.facts,
        plain_lines(sheet.optimum) if sheet.optimum else [],
        auction_lines(sheet.calls, sheet.next_caller) if is_bid else [],
        [line for lines in trick_lines(sheet.tricks) for line in lines],
    ]


def _comment_as_markdown(label: str, comment: str) -> list[str]:
    if has_layout(plain(comment)):
        lines = _fenced(plain(comment))
        if label:
            lines.insert(0, _escaped(label).rstrip())
        return lines
    text = _escaped(label)
    for emphasis, alike in groupby(runs(comment), lambda run: run.emphasis):
        mark = "".join(_EMPHASIS[name] for name in emphasis)
        # Emphasis must hug its words, and cannot cross a line.
        text += re.sub(r"\S(?:.*\S)?", rf"{mark}\g<0>{mark}", _escaped("".join(run.text for run in alike)))
    # Markdown keeps a line break only after two spaces.
    return [re.sub(r"(?<=\S) *\n(?=.)", "  \n", text.strip())]


def _fenced(text: str) -> list[str]:
    # The fence must be longer than any run of backticks inside it.
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return [f"{fence}text", text, fence]


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
