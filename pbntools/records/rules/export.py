"""The export format."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import NORTH_DEALS

EXPORT_LINE_END = RecordRule(
    "export-line-end",
    Kind.EXPORT,
    "PBN 2.3",
    "every line ends with a carriage return and a line feed",
    why="Programs that read only the export format rely on this.",
    example='[Board "1"]\n',
    mend="Run `pbn format`, which mends this.",
)

EXPORT_SPACING = RecordRule(
    "export-spacing",
    Kind.EXPORT,
    "PBN 2.3 and 3",
    "there are no tabs, and the line between two games is empty",
    why="Programs that read only the export format rely on this.",
    example='[Board "1"]\t\n',
    mend="Run `pbn format`, which mends this.",
)

EXPORT_MISSING_TAG = RecordRule(
    "export-missing-tag",
    Kind.EXPORT,
    "PBN 3.4",
    "every game has the 15 mandatory tags",
    why="Programs that read only the export format rely on this.",
    example='[Board "1"]\n',
    mend="Run `pbn format`, which mends this.",
)

EXPORT_TAG_ORDER = RecordRule(
    "export-tag-order",
    Kind.EXPORT,
    "PBN 3.1 and 3.4",
    "the mandatory tags come first, then the others by name, the auction, the play, and the tables by name",
    why="Programs that read only the export format rely on this.",
    example='[Board "1"]\n[Event "Pairs"]\n',
    mend="Run `pbn format`, which mends this.",
)

EXPORT_TAG_LAYOUT = RecordRule(
    "export-tag-layout",
    Kind.EXPORT,
    "PBN 3.2 and 3.3",
    "each tag has a line to itself, with one space, and any backslash doubled",
    why="Programs that read only the export format rely on this.",
    example='[Board "1"] [Dealer "N"]\n',
    mend="Run `pbn format`, which mends this.",
)

EXPORT_VALUE = RecordRule(
    "export-value",
    Kind.EXPORT,
    "PBN 3.4 and 3.11",
    "values are in capitals, a Deal is sorted and starts with the dealer, and a Result is declarer's tricks",
    why="Programs that read only the export format rely on this.",
    example='[Vulnerable "Both"]\n',
    mend="Run `pbn format`, which mends this.",
)

EXPORT_SECTION = RecordRule(
    "export-section",
    Kind.EXPORT,
    "PBN 3.5 and 3.6",
    "calls and cards stand four to a line from the dealer or leader, with glyphs for ! and ?, and * if they stop early",
    why="Programs that read only the export format rely on this.",
    example=NORTH_DEALS + "1S! Pass Pass Pass\n",
    mend="Run `pbn format`, which mends this.",
)

EXPORT_TABLE = RecordRule(
    "export-table",
    Kind.EXPORT,
    "PBN 5.2",
    "each row of a table has a line to itself, padded only to the widths of its columns",
    why="Programs that read only the export format rely on this.",
    example='[ActionTable "Rank;Call"]\n1 4S 2 3NT\n',
    mend="Run `pbn format`, which mends this.",
)
