"""The deal."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import DEAL

DUPLICATE_CARD = RecordRule(
    "duplicate-card",
    Kind.ERROR,
    "Law 1A",
    "the pack has one of each card",
    why="The deal cannot have been played as it is written, so its play cannot be checked.",
    example=DEAL.replace("AQ52", "AQ53"),
    mend="Replace one of the two with the card that is missing.",
)

HAND_SIZE = RecordRule(
    "hand-size",
    Kind.ERROR,
    "Law 6B",
    "each player is dealt 13 cards",
    why="A card was lost, added or given to the wrong hand, so the play cannot be checked.",
    example=DEAL.replace("AQ52", "AQ5"),
    mend="Compare the hands with the hand record. Write - for a hand that is not known.",
)

UNEVEN_ENDING = RecordRule(
    "uneven-ending",
    Kind.DEPARTURE,
    "PBN 3.10",
    "the hands of an end position have the same number of cards",
    why="This serves as a diagram of a suit, but it cannot be played out. It is an error if several suits "
    "are shown and more than one trick is played.",
    example='[Deal "N:AQ5... - 432.2.. -"]\n',
    mend="Even the hands up, unless a diagram is all that is meant.",
)

EMPTY_DEAL = RecordRule(
    "empty-deal",
    Kind.NOTE,
    "PBN 3.4.11",
    "any of the four hands may be hidden",
    why="With all four hidden, no card can be checked or shown.",
    example='[Deal "N:- - - -"]\n',
    mend="Give the hands, if they are known.",
)
