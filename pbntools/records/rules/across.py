"""Checks across the games of one event."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import DEAL

BOARD_WITH_TWO_DEALS = RecordRule(
    "board-with-two-deals",
    Kind.SUSPECT,
    "Law 87A",
    "a board holds the same deal at every table",
    why="The board may have been fouled, and then its results cannot be compared.",
    example='[Event "Pairs"]\n[Board "1"]\n' + DEAL + '\n[Event "#"]\n[Board "1"]\n' + DEAL.replace("N:", "E:"),
    mend="Correct the Board or the Deal. For different sessions, give each its own Date, Stage or Round.",
)

DEAL_ON_TWO_BOARDS = RecordRule(
    "deal-on-two-boards",
    Kind.SUSPECT,
    "Law 6D",
    "each board is dealt afresh",
    why="A board was probably numbered wrongly, or was not dealt again.",
    example='[Event "Pairs"]\n[Board "1"]\n' + DEAL + '\n[Event "#"]\n[Board "2"]\n' + DEAL,
    mend="Correct the Board or the Deal.",
)

BOARD_PLAYED_TWICE = RecordRule(
    "board-played-twice",
    Kind.SUSPECT,
    "Law 15B",
    "a pair plays each board once",
    why="A result was entered twice or under the wrong number, so another pair's result may be missing.",
    example='[Event "Pairs"]\n[Board "1"]\n[ScoreTable "PairId_NS;PairId_EW"]\n1 2\n1 3\n',
    mend="Correct the pair's number or the board's.",
)

OFF_CYCLE = RecordRule(
    "off-cycle",
    Kind.SUSPECT,
    "Law 2",
    "a board's number gives its dealer and vulnerability",
    why="The record's own marks are used, as the Law directs. If they were entered wrongly, so is the score.",
    example='[Event "Pairs"]\n[Board "1"]\n[Dealer "N"]\n[Vulnerable "All"]\n',
    mend="Compare the tags with the board itself.",
)

_ROUNDS = "Board,NS,EW,Score\n1,1,11,90\n1,2,13,120\n1,3,12,90\n2,1,11,110\n2,2,13,140\n2,3,12,110\n"
_NEXT_ROUND = "3,1,13,90\n3,2,12,120\n3,3,11,90\n4,1,13,110\n4,3,11,110\n"

MISSING_RESULT = RecordRule(
    "missing-result",
    Kind.SUSPECT,
    "Law 79",
    "each table's result on each of its boards is entered",
    why="Two pairs who met on the other boards of a round have none on this one, so every score on it may change.",
    example=_ROUNDS + _NEXT_ROUND,
    mend="Add the result, in the file or by a ruling. If the board was not played, enter the award, or NP.",
)

WRONG_BOARD = RecordRule(
    "wrong-board",
    Kind.SUSPECT,
    "Law 79",
    "a result is entered on the board that was played",
    why="It is compared with the wrong results, or with none, and the board that the pairs did play lacks them.",
    example=_ROUNDS + _NEXT_ROUND + "44,2,12,140\n",
    mend="Correct the board's number.",
)

WRONG_PAIR = RecordRule(
    "wrong-pair",
    Kind.SUSPECT,
    "Law 79",
    "a result is entered for the pairs who played it",
    why="One pair is credited with another's result, and that other has none.",
    example=_ROUNDS + _NEXT_ROUND + "4,2,13,140\n",
    mend="Correct the pair's number.",
)

BOARD_PLAYED_ONCE = RecordRule(
    "board-played-once",
    Kind.SUSPECT,
    "Law 78A",
    "a result is compared with the others on its board",
    why="With nothing to compare it with, it earns an average at matchpoints, and is left out at IMPs.",
    example=_ROUNDS + _NEXT_ROUND + "4,2,12,140\n9,1,12,140\n",
    mend="Correct the board's number, or enter the other results.",
)

WRONG_WAY_ROUND = RecordRule(
    "wrong-way-round",
    Kind.SUSPECT,
    "Law 5A",
    "a pair keeps the direction that the movement gives it",
    why="If the pairs were entered the wrong way, each has the other's score. If they sat so, the two fields mix.",
    example=_ROUNDS + _NEXT_ROUND + "4,12,2,140\n5,1,12,90\n5,2,11,90\n5,3,13,90\n",
    mend="Swap the pairs, in the file or by a ruling. If they did sit that way, choose the fields with --fields.",
)
