"""Checks across the games of one event."""

from pbntools.records.findings import Kind, Rule
from pbntools.records.rules.examples import DEAL

BOARD_WITH_TWO_DEALS = Rule(
    "board-with-two-deals",
    Kind.SUSPECT,
    "Law 87A",
    "a board holds the same deal at every table",
    why="The board may have been fouled, and then its results cannot be compared.",
    example='[Event "Pairs"]\n[Board "1"]\n' + DEAL + '\n[Event "#"]\n[Board "1"]\n' + DEAL.replace("N:", "E:"),
    mend="Correct the Board or the Deal. For different sessions, give each its own Date, Stage or Round.",
)

DEAL_ON_TWO_BOARDS = Rule(
    "deal-on-two-boards",
    Kind.SUSPECT,
    "Law 6D",
    "each board is dealt afresh",
    why="A board was probably numbered wrongly, or was not dealt again.",
    example='[Event "Pairs"]\n[Board "1"]\n' + DEAL + '\n[Event "#"]\n[Board "2"]\n' + DEAL,
    mend="Correct the Board or the Deal.",
)

BOARD_PLAYED_TWICE = Rule(
    "board-played-twice",
    Kind.SUSPECT,
    "Law 15B",
    "a pair plays each board once",
    why="A result was entered twice or under the wrong number, so another pair's result may be missing.",
    example='[Event "Pairs"]\n[Board "1"]\n[ScoreTable "PairId_NS;PairId_EW"]\n1 2\n1 3\n',
    mend="Correct the pair's number or the board's.",
)

OFF_CYCLE = Rule(
    "off-cycle",
    Kind.SUSPECT,
    "Law 2",
    "a board's number gives its dealer and vulnerability",
    why="The record's own marks are used, as the Law directs. If they were entered wrongly, so is the score.",
    example='[Event "Pairs"]\n[Board "1"]\n[Dealer "N"]\n[Vulnerable "All"]\n',
    mend="Compare the tags with the board itself.",
)
