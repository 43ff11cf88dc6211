"""Annotations, notes and irregularities."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import NORTH_DEALS

BAD_ANNOTATION = RecordRule(
    "bad-annotation",
    Kind.DEPARTURE,
    "PBN 3.5.2, 3.6.2 and 3.7",
    "a call or card takes one ! or ?, one note from 1 to 32, and glyphs up to $255 of its own kind",
    why="Other programs refuse the annotation, or show it against the wrong call or card.",
    example=NORTH_DEALS + "1S ! ? AP\n",
    mend="Keep one judgement and one note, and put anything more in a comment.",
)

MISSING_NOTE = RecordRule(
    "missing-note",
    Kind.DEPARTURE,
    "PBN 3.5.5 and 3.6.5",
    "each =1= has a Note with that number",
    why="The explanation of the call or card is lost.",
    example=NORTH_DEALS + "2C =1= AP\n",
    mend='Add [Note "1:..."] after the section, or delete the reference.',
)

UNUSED_NOTE = RecordRule(
    "unused-note",
    Kind.NOTE,
    "PBN 3.5.5 and 3.6.5",
    "a Note explains the calls or cards that refer to it",
    why="Nothing refers to this note, so no viewer will show it in its place.",
    example=NORTH_DEALS + '2C AP\n[Note "1:strong"]\n',
    mend="Write =1= after the call or card that it explains.",
)

MISPLACED_NOTE = RecordRule(
    "misplaced-note",
    Kind.DEPARTURE,
    "PBN 3.5.5 and 3.6.5",
    "a Note stands at the end of the section that refers to it",
    why="The auction and the play number their notes apart, so other programs give it to the wrong one or lose it.",
    example='[Note "1:strong"]\n' + NORTH_DEALS + "2C =1= AP\n",
    mend="Run `pbn format`, which mends this.",
)

BAD_NOTE = RecordRule(
    "bad-note",
    Kind.DEPARTURE,
    "PBN 3.5.5 and 3.6.5",
    "a Note is a number from 1 to 32 that no other has, a colon and a text",
    why="Without a number of its own, the note cannot be matched to a call or card.",
    example=NORTH_DEALS + '2C AP\n[Note "strong"]\n',
    mend="Give it a number, and refer to that. `pbn format` keeps a note with no usable number as a comment.",
)

END_MARK = RecordRule(
    "end-mark",
    Kind.ERROR,
    "PBN 3.5 and 3.6",
    "* ends a section, and one + stands for the next call or card",
    why="The record says both that the section stops here and that it goes on.",
    example=NORTH_DEALS + "1S + Pass\n",
    mend="Delete the mark, or what follows it.",
)

IRREGULARITY = RecordRule(
    "irregularity",
    Kind.NOTE,
    "PBN 3.9",
    "an irregularity that the table accepted is followed as it happened",
    why="The record is sound, but a director may want to know.",
    example=NORTH_DEALS + "1S ^I 1H AP\n",
    mend="Nothing needs mending.",
)

FALSE_IRREGULARITY = RecordRule(
    "false-irregularity",
    Kind.ERROR,
    "PBN 3.9",
    "^I, ^R and ^L mark a real irregularity",
    why="The marked call or card is legal, so either the mark or something before it is wrong.",
    example=NORTH_DEALS + "1H ^I 1S AP\n",
    mend="Delete the mark, or correct the record.",
)
