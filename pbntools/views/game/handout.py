"""One game of a hand-out: what it shows, whatever its form; and that as text and as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from pbntools.analysis.optimum import Optimum
from pbntools.checks.outcome import PASSED
from pbntools.engine.seats import Seat
from pbntools.timeline.moves import Move, Timeline
from pbntools.views.game.commentary import is_laid_out, plain, runs, spells_out
from pbntools.views.game.diagrams import auction_lines, comment_lines, deal_lines, wrapped
from pbntools.views.game.labels import labelled_comments, marked, result_of, score_of
from pbntools.views.game.transcript import joined, play_lines, title_lines

# What Markdown would obey: its signs anywhere, and whatever starts a list or underlines a heading.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~#$]|^\s*[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", re.MULTILINE)
_EMPHASIS = {"bold": "**", "italic": "*", "underline": ""}
_LEFT_OUT = "<i>Commentary that shows a hidden hand is left out.</i>"


@dataclass(frozen=True, slots=True)
class Sheet:
    """One game as a hand-out shows it: which hands are hidden, and which parts are printed."""

    timeline: Timeline
    hidden: frozenset[Seat] = frozenset()
    with_auction: bool = True
    with_play: bool = False
    with_commentary: bool = True
    optimum: Optimum | None = None

    @property
    def calls(self) -> list[Move]:
        """The calls to print: none if the auction is left out."""
        return self.timeline.moves[: self.timeline.calls] if self.with_auction else []

    @property
    def opening(self) -> list[str]:
        """The comments that come before the first call, but for any that gives away a hidden hand."""
        return list(map(self._without_spoiler, self.timeline.opening)) if self.with_commentary else []

    @property
    def summary(self) -> str:
        """The contract and its result, the lead, and the score."""
        if not self.with_auction and not self.with_play:
            return ""
        timeline = self.timeline
        outcome = timeline.report.outcome
        parts = [result_of(outcome)]
        if timeline.cards:
            parts.append(f"lead {marked(timeline.moves[timeline.calls])}")
        if outcome.score_ns is None and timeline.errors:
            parts.append("not scored: the record has an error")
        elif outcome != PASSED:
            parts.append(score_of(outcome.score_ns))
        return ", ".join(filter(None, parts))

    def later_comments(self) -> Iterator[tuple[str, str]]:
        """Each comment after the opening ones, with a label that names its call or card."""
        timeline = self.timeline
        if not self.with_commentary:
            return
        for step in range(0 if self.with_auction else timeline.calls, len(timeline.moves)):
            trick = f"Trick {(step - timeline.calls) // 4 + 1}, " if step >= timeline.calls else ""
            for label, comment in labelled_comments(timeline, step):
                yield (trick + label if label else ""), self._without_spoiler(comment)
        yield from (("", self._without_spoiler(comment)) for comment in timeline.closing)

    def _without_spoiler(self, comment: str) -> str:
        return _LEFT_OUT if spells_out(comment, (self.timeline.deal[seat] for seat in self.hidden)) else comment

    def diagrams(self) -> list[list[str]]:
        """The parts that are drawn with spaces: the deal, the makeable tricks, the auction and the play."""
        return [
            deal_lines(self.timeline, self.hidden),
            _makeable_lines(self.optimum) if self.optimum else [],
            auction_lines(self.calls) if self.calls else [],
            list(play_lines(self.timeline, commentary=False)) if self.with_play else [],
        ]


def _makeable_lines(optimum: Optimum) -> list[str]:
    from pbntools.views.makeable import makeable

    return makeable(optimum).plain.split("\n")


def as_text(sheet: Sheet) -> str:
    """One game of a hand-out as plain text."""
    return joined(
        title_lines(sheet.timeline),
        *map(comment_lines, sheet.opening),
        *sheet.diagrams(),
        wrapped(sheet.summary) if sheet.summary else [],
        *(comment_lines(comment, label) for label, comment in sheet.later_comments()),
    )


def as_markdown(sheet: Sheet) -> str:
    """One game of a hand-out as Markdown, with its diagrams in a code block."""
    drawn = joined(*sheet.diagrams()).rstrip("\n")
    return joined(
        [f"## {_escaped(title_lines(sheet.timeline)[0])}"],
        *(_comment_as_markdown("", comment) for comment in sheet.opening),
        _fenced(drawn) if drawn else [],
        [f"**{_escaped(sheet.summary)}**"] if sheet.summary else [],
        *(_comment_as_markdown(label, comment) for label, comment in sheet.later_comments()),
    )


def _comment_as_markdown(label: str, comment: str) -> list[str]:
    if any(map(is_laid_out, plain(comment).split("\n"))):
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
