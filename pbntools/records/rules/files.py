"""The file and its layout."""

from pbntools.records.findings import Kind, RecordRule
from pbntools.records.rules.examples import DEAL

NO_GAMES = RecordRule(
    "no-games",
    Kind.ERROR,
    "PBN 3",
    "a file holds games, each made of tags",
    why="An empty file, or one with other text, is usually a failed download or the wrong file.",
    example="The results will follow tomorrow.\n",
    mend="Check that this is the file you meant, and save or download it again.",
)

UNREADABLE_FILE = RecordRule(
    "unreadable-file",
    Kind.ERROR,
    "PBN 2",
    "a record is a text file",
    why="A program, a picture, a word processor's document or a damaged archive has no text that can be read as games.",
    example="\x00\x01\x02\x00\x00\x00\x03",
    mend="Export the games again as plain text. If the file has a rare encoding, name it with --encoding.",
)

TOO_LARGE = RecordRule(
    "too-large",
    Kind.ERROR,
    "Limits",
    "a line may have 1,000,000 characters, and a game 2,000,000",
    why="Real games have 20,000 characters at most. The limits keep a damaged file from using up time and memory.",
    example='[Event "... and so on, for more than a million characters',
    mend="Look at the place named: the line ends or the blank lines between games have probably been lost.",
)

ENCODING = RecordRule(
    "encoding",
    Kind.DEPARTURE,
    "PBN 2.2",
    "a file has one byte for each character",
    why="Most bridge programs cannot open a file in UTF-16 or UTF-32, which Notepad calls Unicode.",
    example='[Board "1"] {saved as UTF-16}\n',
    mend="Run `pbn format`, which mends this.",
)

GUESSED_ENCODING = RecordRule(
    "guessed-encoding",
    Kind.SUSPECT,
    "PBN 2.2",
    "a file that is not in Latin-1 or UTF-8 names its code page",
    why="Such a file is read as Windows-1252. If it was written in another code page, its names get the wrong letters.",
    example='[North "Ma³gorzata"] {Małgorzata, saved as Windows-1250}\n',
    mend="Give --encoding, as in windows-1250 for Polish or Czech, windows-1251 for Cyrillic or cp850 for DOS. "
    "With that, `pbn format --write` saves the right letters for good.",
)

WRAPPED_TEXT = RecordRule(
    "wrapped-text",
    Kind.DEPARTURE,
    "PBN 6.2",
    "a PBN file holds nothing but its games",
    why="The games were found inside a web page, a quoted mail or a double-spaced copy. Other "
    "programs will not find them.",
    example='<p>Our deal:</p>\n<PBN>\n[Board "1"]\n</PBN>\n',
    mend="Run `pbn format` with -o to write the games to a file of their own.",
)

STRAY_TEXT = RecordRule(
    "stray-text",
    Kind.DEPARTURE,
    "PBN 3.1",
    "text belongs in a tag, a section or a comment",
    why="The text is passed over. If it was meant as a tag or as part of a section, that part is "
    "missing from the game.",
    example='Tuesday pairs\n[Board "1"]\n',
    mend="Delete it, or put it in braces. `pbn format` turns it into a comment.",
)

ODD_SPACE = RecordRule(
    "odd-space",
    Kind.DEPARTURE,
    "PBN 2.2",
    "only spaces, tabs and line ends separate tokens",
    why="Editors and web pages put in no-break spaces, indentation before % and end marks that other programs refuse.",
    example='[Board "1"]\u00a0\n',
    mend="Run `pbn format`, which mends this.",
)

LOST_BLANK_LINE = RecordRule(
    "lost-blank-line",
    Kind.DEPARTURE,
    "PBN 3",
    "a blank line separates two games",
    why="Other programs take such games for one, and silently drop all but the first.",
    example='[Board "1"]\n[Dealer "N"]\n[Board "2"]\n[Dealer "E"]\n',
    mend="Run `pbn format`, which mends this.",
)

STRAY_BLANK_LINE = RecordRule(
    "stray-blank-line",
    Kind.DEPARTURE,
    "PBN 3",
    "a blank line ends a game",
    why="The section after the blank line plainly belongs to the game before it, but other programs will part them.",
    example=DEAL + '[Dealer "N"]\n\n[Auction "N"]\nAP\n',
    mend="Run `pbn format`, which mends this.",
)

UNCLOSED_COMMENT = RecordRule(
    "unclosed-comment",
    Kind.ERROR,
    "PBN 3.8",
    "a comment that opens with { closes with }",
    why="The comment is taken to end at the next tag. Any calls or cards before that tag are lost in it.",
    example='[Board "1"]\n{A fine lead\n[Dealer "N"]\n',
    mend="Add the } where the comment ends.",
)

TAGS_IN_COMMENT = RecordRule(
    "tags-in-comment",
    Kind.SUSPECT,
    "PBN 3.8",
    "all text up to the next } is comment",
    why="Whole tag lines in a comment are not read. They may have been set aside on purpose, or a } may be missing.",
    example='[Board "1"]\n{Notes\n[Dealer "N"]\n}\n',
    mend="If the tags should count, close the comment before them.",
)

CHARACTER_SET = RecordRule(
    "character-set",
    Kind.STRICT,
    "PBN 2.2",
    "a file uses the printing characters of Latin-1, with no tab inside a string",
    why="Older programs show UTF-8 and Windows-1252 wrongly, and may stop at a control character.",
    example='[Site "Łódź"]\n',
    mend="`pbn format` writes Latin-1 if the text allows it. Replace any other character by hand.",
)

LONG_LINE = RecordRule(
    "long-line",
    Kind.STRICT,
    "PBN 2.3",
    "a line has at most 254 characters",
    why="Older programs cut a longer line short.",
    example='[Event "' + "Very long. " * 25 + '"]\n',
    mend="Shorten the value, or break the comment over several lines.",
)
