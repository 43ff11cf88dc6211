"""Tables."""

from pbntools.records.findings import Kind, RecordRule

TABLE_HEADER = RecordRule(
    "table-header",
    Kind.DEPARTURE,
    "PBN 5.2",
    "a table's tag lists its columns, as in Rank;Score_NS\\5R",
    why="Without its columns the table can be kept, but not used.",
    example='[ActionTable "Rank;Call\\L"]\n1 4S\n',
    mend="Name the columns, with a semicolon between them. A width is a backslash and a number.",
)

TABLE_ROW = RecordRule(
    "table-row",
    Kind.ERROR,
    "PBN 5.2",
    "each row has a value for every column",
    why="Nobody can tell which value is missing or extra, so the row is not used.",
    example='[ScoreTable "Contract;Declarer;Result"]\n4S N 10\n4S 9\n',
    mend="Write - or ? for a missing value, and put quotes round a value with spaces.",
)

TABLE_TEXT = RecordRule(
    "table-text",
    Kind.DEPARTURE,
    "PBN 5.1",
    "a table's rows hold no comment, and no bare bracket, brace, quote or %",
    why="Other programs take these characters for the start of something else.",
    example='[ActionTable "Rank;Call"]\n1 4S ; best\n',
    mend="Move a comment to just after the tag, and put quotes round the value. `pbn format` does both.",
)

TABLE_VALUE = RecordRule(
    "table-value",
    Kind.DEPARTURE,
    "PBN 5.3 to 5.10",
    "a standard column holds values of its own kind",
    why="A value of the wrong kind cannot be used, and may mean that the columns have slipped. "
    "An OptimumResultTable has one row for each declarer and strain.",
    example='[OptimumResultTable "Declarer;Denomination;Result"]\nN NT 14\n',
    mend="Correct the value, or write ? if it is unknown.",
)

TABLE_ORDER = RecordRule(
    "table-order",
    Kind.DEPARTURE,
    "PBN 5.2",
    "a column marked + descends, and one marked - ascends",
    why="A program that trusts the mark will rank the rows wrongly.",
    example='[TotalScoreTable "+TotalMP"]\n40\n52\n',
    mend="Sort the rows, or correct the mark.",
)

TABLE_SECTION = RecordRule(
    "table-section",
    Kind.DEPARTURE,
    "PBN 5.4 and 5.8",
    "a table of thinking times follows the auction or play that it times, with a row for each call or card",
    why="The times cannot be matched to calls or cards.",
    example='[PlayTimeTable "Time"]\n12\n',
    mend="Add the section or the rows that are missing, or delete the table.",
)

SCORE_RANGES = RecordRule(
    "score-ranges",
    Kind.DEPARTURE,
    "PBN 5.5",
    "each score is in one range of an InstantScoreTable",
    why="A score that is in two ranges, or in none, cannot be looked up.",
    example='[InstantScoreTable "ScoreRange_NS;Percentage_NS"]\n0,* 90\n*,500 10\n',
    mend="Make each range start where the one below it ends. A range leaves out its own ends.",
)

UNREADABLE_ROW = RecordRule(
    "unreadable-row",
    Kind.ERROR,
    "PBN 5.9",
    "a row of a ScoreTable gives a contract, a declarer, tricks and a score",
    why="The row cannot be read without a guess, so it is not scored. The other rows are.",
    example='[ScoreTable "Contract;Declarer;Result"]\n4S N 14\n',
    mend="Correct the value that the message names.",
)
