"""Entry mistakes."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import DEAL

_TRAVELLER = DEAL + '[Vulnerable "None"]\n[ScoreTable "Contract;Declarer;Result;Lead"]\n'

IMPOSSIBLE_SCORE = RecordRule(
    "impossible-score",
    Kind.SUSPECT,
    "Law 77",
    "a score is one that some contract gives at the board's vulnerability",
    why="The score counts as it is written, but it is most likely a slip, or stands in the other side's column.",
    example='[Vulnerable "None"]\n[ScoreTable "Score_NS"]\n420\n620\n',
    mend="Correct the score. In a ScoreTable, write ^ before a score that the director assigned.",
)

LEAD_NOT_HELD = RecordRule(
    "lead-not-held",
    Kind.SUSPECT,
    "Law 41A",
    "the opening lead is a card of the player on declarer's left",
    why="Most often the lead was mistyped, which changes no score. But it may show that the wrong declarer was "
    "entered. A board gets one warning, however many of its leads are not held.",
    example=_TRAVELLER + "4S S 10 D3\n4S S 10 D2\n",
    mend="Correct the lead, or the declarer.",
)

UNLIKELY_DECLARER = RecordRule(
    "unlikely-declarer",
    Kind.SUSPECT,
    "Law 79A",
    "the declaring side has the cards to take the tricks that are entered for it",
    why="The result counts as it is written, but it may have gone to the wrong side. The warning is for a suit "
    "contract with at most five trumps and at least four tricks more than that, and for notrump with at most seven "
    "points more than tricks. It takes one trick more where the lead bears the declarer out.",
    example=_TRAVELLER + "4S S 10 -\n4S E 10 -\n",
    mend="Ask the table, and correct the declarer or the contract.",
)

WRONG_HANDS = RecordRule(
    "wrong-hands",
    Kind.SUSPECT,
    "Law 87A",
    "the hand record shows the cards with which the board was played",
    why="Three or more tables, and over 60% of them, have a lead or a contract that does not fit these hands. The "
    "scores are not affected, but the diagram and any analysis are.",
    example=_TRAVELLER + "4S S 10 SA\n4S S 10 HK\n4S S 9 DQ\n",
    mend="Check that the hands are those of this session and this board, and that they start from the right seat.",
)
