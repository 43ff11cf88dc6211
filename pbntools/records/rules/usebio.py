"""USEBIO."""

from pbntools.records.findings import Kind, RecordRule

_LINE = "<TRAVELLER_LINE><SCORE>420</SCORE></TRAVELLER_LINE>"
_BOARD = f"<BOARD><BOARD_NUMBER>1</BOARD_NUMBER>\n{_LINE}\n</BOARD>\n"

BAD_XML = RecordRule(
    "bad-xml",
    Kind.ERROR,
    "XML",
    "a file is well-formed XML, and declares no entities or attributes of its own",
    why="Nothing can be read beyond this place without a guess. The whole boards before it are read.",
    example=f"<USEBIO><EVENT>\n{_BOARD}<BOARD><BOARD_NUM\n",
    mend="Have the scoring program write the file again. If the DOCTYPE has declarations in [ ], delete them.",
)

XML_AMPERSAND = RecordRule(
    "xml-ampersand",
    Kind.SUSPECT,
    "XML",
    "an ampersand in text is written &amp;",
    why="The text is kept as it is written, and no entity is expanded. Other programs will refuse the file.",
    example=f"<USEBIO><EVENT><TITLE>Tea & Bridge</TITLE>\n{_BOARD}</EVENT></USEBIO>\n",
    mend="Write &amp; for the ampersand, and the letter itself for an entity such as &eacute;.",
)

USEBIO_CONTENT = RecordRule(
    "usebio-content",
    Kind.ERROR,
    "USEBIO",
    "a BOARD has its number, and each HAND its own direction",
    why="Nobody can tell which board the results belong to, or who held the cards.",
    example=f"<USEBIO><EVENT><BOARD>\n{_LINE}\n</BOARD></EVENT></USEBIO>\n",
    mend="Add the BOARD_NUMBER, or correct the HAND.",
)

USEBIO_MATCH = RecordRule(
    "usebio-match",
    Kind.SUSPECT,
    "USEBIO",
    "a MATCH has its boards, or else victory points for a listed participant",
    why="A bye or a walkover is counted only where its victory points can be given to someone.",
    example=f"<USEBIO><EVENT><MATCH><TEAM>1</TEAM><TEAM_SCORE>12</TEAM_SCORE></MATCH>\n{_BOARD}</EVENT></USEBIO>\n",
    mend="List the team or the pair in PARTICIPANTS, or give its points as a [[bonus]] ruling.",
)
