"""Gives each Note tag to the auction or the play that it explains (PBN 3.5.5, 3.6.5)."""

from __future__ import annotations

from dataclasses import replace

from pbntools.formats.memo import Memo
from pbntools.formats.pbn.parse.draft import Draft, Note
from pbntools.formats.pbn.syntax import terminal
from pbntools.records.findings import shorten
from pbntools.records.rules import notes as note_rules
from pbntools.records.sections import ALERT, MOST_NOTES, Annotation
from pbntools.records.source import END, GAME_START, Place, note_place
from pbntools.records.tables import quote


def _number_and_text(value: str) -> tuple[int, str] | None:
    number, colon, text = value.partition(":")
    return (int(number), text) if colon and terminal("NOTE_NUMBER").fullmatch(number.strip(" \t")) else None


_NOTE = Memo(_number_and_text)


def assign_notes(draft: Draft) -> None:
    """Move a draft's Note tags into its auction and its play, with the comments that follow them.

    Many programs put all notes at the end of the game, so a note goes to the section that refers to its number.
    """
    sections = {name: part for name, part in (("Auction", draft.auction), ("Play", draft.play)) if part}
    wanted = {
        name: {number for annotation in part.annotations.values() for number in annotation.notes}
        for name, part in sections.items()
    }
    given: dict[str, dict[int, str]] = {name: {} for name in sections}
    numbers = [_number(note) for note in draft.notes]
    last = {number: at for at, number in enumerate(numbers)}
    places = [_assign(draft, note, wanted, given, recurs=at < last[numbers[at]]) for at, note in enumerate(draft.notes)]
    for at, comment in enumerate(draft.comments):
        tag, item = comment.place
        if tag == "Note" and isinstance(item, int):
            draft.comments[at] = comment._replace(place=places[item])
    if draft.auction and given["Auction"]:
        draft.auction = replace(draft.auction, notes=given["Auction"])
    if draft.play and given["Play"]:
        draft.play = replace(draft.play, notes=given["Play"])


def note_alerts(draft: Draft) -> None:
    """Give each starred call the note that PBN uses for an alert, unless it is explained by a note already."""
    auction = draft.auction
    if auction is None:
        return
    annotations, notes = dict(auction.annotations), dict(auction.notes)
    taken = {*notes, *(number for annotation in annotations.values() for number in annotation.notes)}
    number = min(set(range(1, len(taken) + 2)) - taken)
    for index in draft.alerts:
        annotation = annotations.get(index, Annotation())
        if not annotation.notes:
            annotations[index], notes[number] = replace(annotation, notes=(number,)), ALERT
    draft.auction = replace(auction, annotations=annotations, notes=notes)


def _number(note: Note) -> int | None:
    parsed = _NOTE[note.text]
    return parsed[0] if parsed else None


def _assign(
    draft: Draft, note: Note, wanted: dict[str, set[int]], given: dict[str, dict[int, str]], recurs: bool
) -> Place:
    """Returns the place that the note now has. Of two at the end with one number, the first is the auction's."""
    parsed = _NOTE[note.text]
    if parsed is None:
        draft.fault(
            note_rules.BAD_NOTE,
            f"the note {shorten(note.text)} does not start with a number from 1 to {MOST_NOTES} and a colon",
            note.span,
        )
        return _set_aside(draft, note)
    number, text = parsed
    waiting = [name for name in wanted if number in wanted[name] and number not in given[name]]
    is_misplaced = note.section not in waiting
    if recurs and note.section:
        # A later note has this number too, so this one is its own section's, unless both stand at the end.
        is_misplaced = note.section == next(reversed(draft.spans.words), None)
    if waiting and is_misplaced:
        section: str | None = waiting[0]
    else:
        section = note.section or next(iter(given), None)
    if section is None:
        draft.fault(note_rules.MISPLACED_NOTE, f"note {number} is in a game with no auction or play", note.span)
        return _set_aside(draft, note)
    if number in given[section]:
        draft.fault(note_rules.BAD_NOTE, f"the {section.lower()} already has a note {number}", note.span)
        return _set_aside(draft, note)
    if section != note.section or not note.in_place:
        message = f"note {number} belongs at the end of the {section.lower()}"
        draft.fault(note_rules.MISPLACED_NOTE, message, note.span)
    if not 1 <= number <= MOST_NOTES and number not in wanted[section]:
        draft.fault(note_rules.BAD_NOTE, f"notes are numbered from 1 to {MOST_NOTES}, not {number}", note.span)
    given[section][number] = text
    place = note_place(section, number)
    draft.spans.known[place] = note.span
    return place


def _set_aside(draft: Draft, note: Note) -> Place:
    place = Place(note.section, END) if note.section else GAME_START
    draft.set_aside(f"[Note {quote(note.text)}]", place)
    return place
