"""The play."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import DEAL, FOUR_SPADES

UNREADABLE_CARD = RecordRule(
    "unreadable-card",
    Kind.ERROR,
    "PBN 3.6.1",
    "a card is a suit and a rank, such as SK or HT, or -",
    why="After a word that is not a card, nobody can tell whose card is whose. The play is followed only that far.",
    example=FOUR_SPADES + '[Play "W"]\nD3 D4 DJ D1\n',
    mend="Correct the card, or put the words in braces as a comment.",
)

CARD_SPELLING = RecordRule(
    "card-spelling",
    Kind.DEPARTURE,
    "PBN 3.6.1",
    "a card is written with a suit letter, and T for the ten",
    why="Forms such as D10, ♦T and -- are clear, but not every program reads them.",
    example=FOUR_SPADES + '[Play "W"]\nD10 D4 D2 DA\n*\n',
    mend="Run `pbn format`, which mends this.",
)

CARD_NOT_HELD = RecordRule(
    "card-not-held",
    Kind.ERROR,
    "Law 44B",
    "a player plays a card from their own hand",
    why="Either the card or the deal is wrong. Remember that a row lists the cards by seat, not in the order played.",
    example=FOUR_SPADES + '[Play "W"]\nD3 DK D2 DA\n*\n',
    mend="Compare the card with the deal, and check its column.",
)

CARD_PLAYED_TWICE = RecordRule(
    "card-played-twice",
    Kind.ERROR,
    "Law 65A",
    "a card that has been played is turned over, and is not played again",
    why="One of the two is wrong, so the tricks cannot be counted.",
    example=FOUR_SPADES + '[Play "W"]\nD3 D4 DJ DA\nD3 DQ DK D5\n*\n',
    mend="Replace one of them with the card that the player never plays.",
)

REVOKE = RecordRule(
    "revoke",
    Kind.ERROR,
    "Law 44C",
    "a player must follow suit",
    why="Either the record is wrong, or a revoke went unnoticed and tricks may have to be transferred (Law 64).",
    example=FOUR_SPADES + '[Play "W"]\nD3 D4 C5 DA\n*\n',
    mend="Correct the card. If it happened at the table, write ^R before it.",
)

ROTATED_DEAL = RecordRule(
    "rotated-deal",
    Kind.ERROR,
    "Law 7B",
    "each player takes the hand for their own seat",
    why="Every card fits if the hands are moved round the table, so the Deal or the Play tag starts at the wrong seat.",
    example=FOUR_SPADES.replace("N:", "E:") + '[Play "W"]\nD3 D4 DJ DA\n*\n',
    mend="Correct the seat before the colon in the Deal, or the Play tag.",
)

CARDS_IN_PLAYED_ORDER = RecordRule(
    "cards-in-played-order",
    Kind.ERROR,
    "PBN 3.6",
    "each column of the play belongs to one seat",
    why="The rows start with the card led, and not with the opening leader's card. Other programs "
    "give the cards to the wrong players.",
    example=FOUR_SPADES + '[Play "W"]\nD3 D4 DJ DA\nS3 S7 SA S4\n*\n',
    mend="Write each trick clockwise from the seat in the Play tag, whoever led to it.",
)

OPENING_LEAD = RecordRule(
    "opening-lead",
    Kind.ERROR,
    "Law 41A",
    "the player on declarer's left makes the opening lead",
    why="The wrong player leads, so the declarer or the play is wrong.",
    example=FOUR_SPADES + '[Play "E"]\nD2 - - -\n*\n',
    mend="Correct the declarer or the Play tag. If the lead was accepted at the table, write ^L before it.",
)

PLAY_COLUMNS = RecordRule(
    "play-columns",
    Kind.TOLERATED,
    "PBN 3.6",
    "the play normally starts with the opening leader's column",
    why="The cards are read by seat, with the opening lead from declarer's left. If the Play tag's "
    "seat really led, the lead was out of turn.",
    example=FOUR_SPADES + '[Play "N"]\nD4 DJ DA D3\n*\n',
    mend="`pbn format` moves the opening leader's column to the front. For a lead out of turn, write ^L before it.",
)

UNKNOWN_CARD = RecordRule(
    "unknown-card",
    Kind.NOTE,
    "PBN 3.6",
    "- stands for a card that is not known",
    why="Without that card the trick has no sure winner. Later cards are checked against the deal, but not replayed.",
    example=FOUR_SPADES + '[Play "W"]\nD3 - DJ DA\nS7 SA S4 S3\n*\n',
    mend="Fill the card in, if it is known.",
)

EXTRA_TRICK = RecordRule(
    "extra-trick",
    Kind.DEPARTURE,
    "PBN 3.6",
    "the play ends after 13 tricks",
    why="A dash or a + after the last trick stands for no card, and other programs refuse it.",
    example=FOUR_SPADES + '[Play "W"]\n' + "- - - -\n" * 14,
    mend="Run `pbn format`, which mends this.",
)

PLAY_WHEN_PASSED_OUT = RecordRule(
    "play-when-passed-out",
    Kind.ERROR,
    "Law 22B",
    "a deal that is passed out is not played",
    why="The auction or the play belongs to another game.",
    example=DEAL + '[Contract "Pass"]\n[Play "W"]\nD3 D4 DJ DA\n*\n',
    mend="Correct the contract, or delete the play.",
)
