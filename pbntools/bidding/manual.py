"""Writes the manual's pages on the system from its rules: python -m pbntools.bidding.manual docs/system"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path

from pbntools.bidding.chapter import Chapter, Section
from pbntools.bidding.choices import Choices, choices_after, opening_choices
from pbntools.bidding.contents import BOOK, JUDGEMENT
from pbntools.bidding.meaning import force_in_words
from pbntools.bidding.rule import UNDERSTOOD, Rule
from pbntools.engine.calls import PASS, Call
from pbntools.formats.atomic_file import atomic_file

_NOTICE = "<!-- Made from the rules by `python -m pbntools.bidding.manual docs/system`. Edit those, not this. -->"


def pages() -> dict[str, str]:
    """Each chapter's file name and Markdown."""
    return {_file_name(chapter): "\n\n".join(_paragraphs(chapter)) + "\n" for chapter in BOOK + JUDGEMENT}


def choices_in(written: str) -> Choices:
    """Our choices after an auction in the book's notation, such as `1D (1S) X`, with neither side vulnerable."""
    calls: list[Call] = []
    last_was_theirs = None
    for word in [*written.split(), ""]:
        theirs = word.startswith("(")
        if theirs == last_was_theirs:
            calls.append(PASS)
        if word:
            calls.append(Call.parse(word.strip("()")))
        last_was_theirs = theirs
    choices = opening_choices(False, False)
    for call in calls:
        choices = choices_after(choices, call)
    return choices


def _file_name(chapter: Chapter) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", chapter.title.lower().replace("'", "").replace("♣", " clubs"))) + ".md"


def _paragraphs(chapter: Chapter) -> Iterator[str]:
    yield from (_NOTICE, f"# {chapter.title}", cleandoc(chapter.introduction))
    yield "In each table, the first row that fits the hand gives the call. [How to read the tables](README.md)."
    for section in chapter.sections:
        yield "## " + cleandoc(section.rules.__doc__ or "")
        for example in section.examples:
            if example:
                yield f"After **{_in_symbols(example)}**:"
            yield _table(section, choices_in(example))


def _table(section: Section, choices: Choices) -> str:
    in_force = {(rule.call, rule.purpose) for rule in choices.rules}
    rows = [_row(rule) for rule in section.rules(choices.now) if (rule.call, rule.purpose) in in_force]
    return "\n".join(("| Call | Meaning | The hand |", "|---|---|---|", *dict.fromkeys(rows)))


def _row(rule: Rule) -> str:
    notes = [rule.purpose, force_in_words(rule.traits)]
    if UNDERSTOOD in rule.traits:
        notes.append("The computer answers it, but does not use it")
    return f"| {rule.call.symbol} | {'. '.join(filter(None, notes))} | {rule.needs.words() or 'any other'} |"


def _in_symbols(written: str) -> str:
    return re.sub(r"\w+", lambda word: Call.parse(word[0]).symbol, written.replace(" ", " – "))


if __name__ == "__main__":
    for name, text in pages().items():
        with atomic_file(Path(sys.argv[1], name)) as file:
            file.write(text.encode())
