"""Checks that notes and the references to them match."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.records.findings import Fault
from pbntools.records.rules import notes as rules
from pbntools.records.sections import MOST_NOTES, RecordedAuction, RecordedPlay
from pbntools.records.source import Place, note_place


def check_notes(section: str, record: RecordedAuction | RecordedPlay) -> Iterator[Fault]:
    """The references to notes that a section lacks, and the notes to which nothing refers."""
    used = set()
    for index, annotation in record.annotations.items():
        for number in annotation.notes:
            # A number out of range has a finding of its own.
            if number not in record.notes and number not in used and 1 <= number <= MOST_NOTES:
                message = f"the {section.lower()} has no note {number}"
                yield Fault(rules.MISSING_NOTE, message, Place(section, index))
            used.add(number)
    for number in record.notes.keys() - used:
        message = f"nothing in the {section.lower()} refers to note {number}"
        yield Fault(rules.UNUSED_NOTE, message, note_place(section, number))
