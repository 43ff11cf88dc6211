"""Tags and their values."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import DEAL, FOUR_SPADES

TAG_SYNTAX = RecordRule(
    "tag-syntax",
    Kind.DEPARTURE,
    "PBN 3.3",
    'a tag is written [Name "value"]',
    why="Missing, doubled or curly quotes leave the meaning clear, but other programs refuse the tag.",
    example="[Event Club pairs]\n",
    mend="Run `pbn format`, which mends this.",
)

TAG_NAME = RecordRule(
    "tag-name",
    Kind.DEPARTURE,
    "PBN 3.3",
    "a tag's name is one word that starts with a capital, and its case matters",
    why="Other programs take BOARD or board for a private tag, and miss its value.",
    example='[BOARD "1"]\n',
    mend="Run `pbn format`, which mends this.",
)

UNREADABLE_TAG = RecordRule(
    "unreadable-tag",
    Kind.ERROR,
    "PBN 3.3",
    "a tag ends with a quote and a bracket",
    why="The value may have been cut short, so it is not trusted: a Result of 1 may have been 10.",
    example='[Board "1"]\n[Result "1',
    mend="Complete the tag. If the file ends here, fetch it again.",
)

DUPLICATE_TAG = RecordRule(
    "duplicate-tag",
    Kind.TOLERATED,
    "PBN 3.4",
    "a tag that has already occurred is ignored",
    why="The first value is used. If the second was a correction, it has no effect.",
    example='[Board "1"]\n[Site "Hall"]\n[Site "Club"]\n',
    mend="Delete the wrong one. `pbn format` turns the second into a comment.",
)

FORBIDDEN_INHERITANCE = RecordRule(
    "forbidden-inheritance",
    Kind.DEPARTURE,
    "PBN 4.8",
    "Dealer, Vulnerable, Deal, Declarer and Contract cannot be inherited with #",
    why="The value is taken from the game before, but other programs need each game to be playable alone.",
    example='[Dealer "N"]\n\n[Dealer "#"]\n',
    mend="Run `pbn format`, which mends this.",
)

SECOND_TABLE = RecordRule(
    "second-table",
    Kind.DEPARTURE,
    "PBN 3",
    "every game holds all its own data",
    why="A game with a contract but no Board, Dealer, Vulnerable or Deal is read as another table's "
    "play of the board before it.",
    example=FOUR_SPADES + '\n[Declarer "S"]\n[Contract "3NT"]\n[Play "W"]\nD3\n*\n',
    mend="Run `pbn format`, which mends this.",
)

MISSING_TAG = RecordRule(
    "missing-tag",
    Kind.DEPARTURE,
    "PBN 3.1",
    "an auction needs a Dealer, and a play needs a Deal, a Declarer and a Contract",
    why="What the rest of the game gives is used in its place. What nothing gives cannot be checked.",
    example='[Auction "N"]\n1NT AP\n',
    mend="Add the tag. `pbn format` adds those that can be derived.",
)

LATE_TAG = RecordRule(
    "late-tag",
    Kind.DEPARTURE,
    "PBN 3.1",
    "the tags that a section needs come before it",
    why="A program that reads in one pass cannot follow the section without them.",
    example='[Auction "N"]\n1NT AP\n[Dealer "N"]\n',
    mend="Run `pbn format`, which mends this.",
)

ASSUMED_FROM_BOARD = RecordRule(
    "assumed-from-board",
    Kind.SUSPECT,
    "Law 2",
    "a board's number gives its dealer and vulnerability",
    why="The record does not give them, so the usual ones for the board's number are used. If the "
    "board was marked otherwise, the score is wrong.",
    example='[Board "2"]\n' + DEAL,
    mend="Add the Dealer and Vulnerable tags. `pbn format` adds the usual ones.",
)

UNREADABLE_VALUE = RecordRule(
    "unreadable-value",
    Kind.ERROR,
    "PBN 3.4",
    "the tags that describe the deal and its result have fixed forms",
    why="The value cannot be read without a guess, so the game is not scored.",
    example='[Contract "8S"]\n',
    mend="Write the value in the form that the message shows.",
)

VALUE_SPELLING = RecordRule(
    "value-spelling",
    Kind.DEPARTURE,
    "PBN 3.4",
    "a value is spelled as the standard spells it",
    why="Forms such as 3N, 5D*, 10 for T and 2014-04-27 are clear, but not every program reads them.",
    example='[Contract "3N"]\n',
    mend="Run `pbn format`, which mends this.",
)

BAD_VALUE = RecordRule(
    "bad-value",
    Kind.DEPARTURE,
    "PBN 3.4 and 4",
    "boards, dates, times, rooms, rounds and scores have fixed forms",
    why="The text is kept as it stands, but is not used as a number or a date. A date such as "
    "11/09/2021 can be read in two ways.",
    example='[Date "11/09/2021"]\n',
    mend="Write the value in the form that the message shows.",
)
