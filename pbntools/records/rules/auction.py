"""The auction."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import NORTH_DEALS

UNREADABLE_CALL = RecordRule(
    "unreadable-call",
    Kind.ERROR,
    "PBN 3.5.1",
    "a call is Pass, X, XX, AP or a bid from 1C to 7NT",
    why="After a word that is not a call, nobody can tell whose turn it is. The auction is followed only that far.",
    example=NORTH_DEALS + "1NT Pass 2C or 3NT\n",
    mend="Correct the call, or put the words in braces as a comment.",
)

CALL_SPELLING = RecordRule(
    "call-spelling",
    Kind.DEPARTURE,
    "PBN 3.5.1",
    "calls are spelled Pass, X, XX and 1C to 7NT",
    why="Forms such as P, DBL and 3N are clear, but not every program reads them.",
    example=NORTH_DEALS + "1N P P P\n",
    mend="Run `pbn format`, which mends this.",
)

STARRED_ALERT = RecordRule(
    "starred-alert",
    Kind.DEPARTURE,
    "PBN 3.5.4",
    "an alert is written as a note, and * ends the auction",
    why="Books star a call that is artificial, but other programs stop reading at the star.",
    example=NORTH_DEALS + "1NT Pass 2C* AP\n",
    mend="Run `pbn format`, which gives the call a note that says Alert.",
)

BLANK_CALL = RecordRule(
    "blank-call",
    Kind.DEPARTURE,
    "PBN 3.5",
    "+ stands for the call that is to be made next",
    why="A worksheet leaves a blank for the pupil's call. The auction is followed only that far.",
    example=NORTH_DEALS + "1NT Pass ____\n",
    mend="Run `pbn format`, which writes + and keeps any later calls as a comment.",
)

INSUFFICIENT_BID = RecordRule(
    "insufficient-bid",
    Kind.ERROR,
    "Law 18D",
    "a bid must be higher than the last bid",
    why="Unless the opponents accepted it, the bid was recorded wrongly, and the contract is in doubt.",
    example=NORTH_DEALS + "1S 1H AP\n",
    mend="Correct the bid. If it was accepted at the table, write ^I before it.",
)

BAD_DOUBLE = RecordRule(
    "bad-double",
    Kind.ERROR,
    "Law 19A",
    "only an opponent's undoubled bid may be doubled",
    why="Such a double can never stand (Law 36). Most often a pass is missing before it.",
    example=NORTH_DEALS + "1S Pass X AP\n",
    mend="Look for a missing or extra pass.",
)

BAD_REDOUBLE = RecordRule(
    "bad-redouble",
    Kind.ERROR,
    "Law 19B",
    "only an opponent's double may be redoubled",
    why="Such a redouble can never stand (Law 36). Most often a pass or the double is missing before it.",
    example=NORTH_DEALS + "1S XX AP\n",
    mend="Look for a missing double or pass.",
)

CALL_AFTER_END = RecordRule(
    "call-after-end",
    Kind.ERROR,
    "Law 22A",
    "the auction ends with three passes after a bid, or with four",
    why="Either the call or one of the passes before it was never made, so the contract is in doubt.",
    example=NORTH_DEALS + "1S Pass Pass Pass 2S\n",
    mend="Delete the call, or the pass that is too many.",
)

EXTRA_PASS = RecordRule(
    "extra-pass",
    Kind.DEPARTURE,
    "Law 22A",
    "no call follows the end of the auction",
    why="The passes change nothing, but other programs refuse them.",
    example=NORTH_DEALS + "1S Pass Pass Pass Pass\n",
    mend="Run `pbn format`, which mends this.",
)

UNFINISHED_AUCTION = RecordRule(
    "unfinished-auction",
    Kind.SUSPECT,
    "PBN 3.5",
    "an auction ends with its passes, or with * or +",
    why="The game has a contract or a play, but its auction stops short, so the two cannot be fully compared.",
    example='[Contract "4S"]\n' + NORTH_DEALS + "1S Pass 4S\n",
    mend="Add the missing calls or AP, or end the auction with *.",
)

DEALER_MISMATCH = RecordRule(
    "dealer-mismatch",
    Kind.ERROR,
    "Law 17B",
    "the dealer makes the first call",
    why="If the calls are in the wrong columns, every one belongs to the wrong player, and so does the contract.",
    example='[Dealer "N"]\n[Auction "E"]\n1S AP\n',
    mend="Correct the Dealer or the Auction tag, or add the passes that opened the auction.",
)
