"""The contract, the result and the score."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import FOUR_SPADES, NORTH_DEALS

DECLARER_MISMATCH = RecordRule(
    "declarer-mismatch",
    Kind.ERROR,
    "Law 22",
    "declarer is the first of the contracting side to name the final strain",
    why="The tag and the auction disagree, so the score could go to the wrong side.",
    example='[Declarer "S"]\n' + NORTH_DEALS + "1S Pass 4S AP\n",
    mend="Correct the tag or the auction. If dummy played the hand, write ^ before the seat. To score "
    "it as it is, use --trust.",
)

CONTRACT_MISMATCH = RecordRule(
    "contract-mismatch",
    Kind.ERROR,
    "Law 22",
    "the contract is the last bid, with any double or redouble of it",
    why="The tag and the auction disagree, so there are two possible scores.",
    example='[Contract "4S"]\n' + NORTH_DEALS + "1S Pass 4S X AP\n",
    mend="Correct the tag or the auction. To score it as it is, use --trust.",
)

RESULT_MISMATCH = RecordRule(
    "result-mismatch",
    Kind.ERROR,
    "Law 79A",
    "the result is the number of tricks won",
    why="The Result disagrees with the cards or with itself, so there are two possible scores.",
    example=FOUR_SPADES + '[Result "NS 10 EW 4"]\n',
    mend="Correct the Result. If the table agreed on it, or tricks were transferred, write ^ before "
    "it. To score it as it is, use --trust.",
)

IMPOSSIBLE_CLAIM = RecordRule(
    "impossible-claim",
    Kind.ERROR,
    "Law 68",
    "a claim or concession covers only the tricks that remain",
    why="Declarer cannot end with fewer tricks than are already won, or win back a trick that is lost.",
    example=FOUR_SPADES + '[Result "13"]\n[Play "W"]\nCA C2 C5 C4\n*\n',
    mend="Correct the Result, which is declarer's total. If the table agreed on it, write ^ before it.",
)

CLAIM_AGAINST_TRUMPS = RecordRule(
    "claim-against-trumps",
    Kind.DEPARTURE,
    "Law 71",
    "a trick that cannot be lost by any play cannot be conceded",
    why="The stated result is scored, since tables do agree on such claims. But no way of playing the cards gives it.",
    example=FOUR_SPADES + '[Result "2"]\n[Play "W"]\nD3 D4 DJ DA\n*\n',
    mend="Correct the Result. If the table agreed on it, write ^ before it.",
)

PARTIAL_RESULT = RecordRule(
    "partial-result",
    Kind.SUSPECT,
    "PBN 3.4.15",
    "the Result of a play that has not ended counts the tricks so far",
    why="Many programs leave out the * after a claim, so a play that just stops is scored by its Result. If the "
    "game was only saved part way, that score is wrong.",
    example=FOUR_SPADES + '[Result "1"]\n[Play "W"]\nD3 D4 DJ DA\n',
    mend="End the play with * if the Result is final. If it is not, write + for the next card.",
)

PASSED_OUT_DETAILS = RecordRule(
    "passed-out-details",
    Kind.DEPARTURE,
    "PBN 3.4.13 and 3.4.15",
    "Declarer and Result are both empty on a board that is passed out, and only then",
    why="A declarer or tricks on a board that nobody played may mean that the contract was lost.",
    example='[Declarer "N"]\n[Contract "Pass"]\n',
    mend="Empty the tags, or give the contract. `pbn format` empties them where the board was passed out.",
)

SCORE_MISMATCH = RecordRule(
    "score-mismatch",
    Kind.SUSPECT,
    "Law 77",
    "the score follows from the contract, the tricks and the vulnerability",
    why="The score that the contract gives is used. The written one may be a slip, or a director's adjustment.",
    example=FOUR_SPADES + '[Vulnerable "NS"]\n[Result "10"]\n[Score "NS 420"]\n',
    mend="Correct the score. In a ScoreTable, write ^ before a score that the director assigned.",
)

RUBBER_HISTORY = RecordRule(
    "rubber-history",
    Kind.DEPARTURE,
    "PBN 4.2.6",
    "a side is vulnerable when it has won a game of the rubber",
    why="The Vulnerable tag and the score sheet disagree, so the bonuses and penalties are in doubt.",
    example='[Vulnerable "All"]\n[ScoreRubberHistory "NS 0 0/120 0 EW 0 0/0 0"]\n',
    mend="Correct one of the two tags.",
)
