"""LIN, links, JSON and CSV."""

from pbntools.records.findings import Kind, RecordRule

_DEAL = "md|3SKJ963HA72DA5CKQ4,S87HJ64DT863CA973,SAQ52HK83DQ74CJ62,|sv|o|"
_FOUR_SPADES = _DEAL + "mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
_HEADER = "Board,NS,EW,Contract,Declarer,Result\n"

LIN_SYNTAX = RecordRule(
    "lin-syntax",
    Kind.DEPARTURE,
    "LIN",
    "a file is key|value|, repeated",
    why="The text is in no field, or its field is not closed. Something may have been lost from the file here.",
    example=_DEAL + "mb|1S|well bid|mb|p|\n",
    mend="Delete the text, or put back the missing key or bar.",
)

LIN_RESULT = RecordRule(
    "lin-result",
    Kind.SUSPECT,
    "LIN",
    "the list of results (rs) agrees with each board's claim and cards",
    why="An operator often corrects the list and not the claim. So the list is scored, if the cards allow it.",
    example="vg|Cup,,I,1,1,Herons,0,Otters,0|rs|4SN+1,|qx|o1|" + _FOUR_SPADES + "mc|10|\n",
    mend="Look up the official result, and correct the one that is wrong.",
)

LIN_MISSING_BOARD = RecordRule(
    "lin-missing-board",
    Kind.SUSPECT,
    "LIN",
    "each result in the list (rs) has a board in the file",
    why="A broadcast that starts late, or a download that stops early, lacks boards. They are not read or "
    "scored, so the match's total is not whole.",
    example="vg|Cup,,I,1,1,Herons,0,Otters,0|rs|4SN=,3NS=|qx|o1|" + _FOUR_SPADES + "mc|10|\n",
    mend="Download the file again. To count a result that has no record, add an empty board for it, as in qx|c1|.",
)

LIN_LESSON = RecordRule(
    "lin-lesson",
    Kind.NOTE,
    "LIN",
    "a board has one deal and one line of play",
    why="A lesson may wind the play back to try another line, or move cards to other hands. A game holds only one "
    "of each. The commentary on the others is kept.",
    example=_FOUR_SPADES + "pc|C5|mc|9|up|1|pc|HQ|mc|10|\n",
    mend="To keep both, repeat the board with its own qx, md and calls.",
)

NO_DEALER = RecordRule(
    "no-dealer",
    Kind.ERROR,
    "Law 17B",
    "the dealer makes the first call",
    why="With no dealer and no board number, nobody can tell who made each call, or who is declarer.",
    example=_FOUR_SPADES.replace("md|3", "md|") + "\n",
    mend="Start md with 1 for South, 2 for West, 3 for North or 4 for East.",
)

EMPTY_LINK = RecordRule(
    "empty-link",
    Kind.ERROR,
    "Handviewer",
    "a link holds its record, as lin= or as hands and calls",
    why="A short link, or one with linurl= or myhand=, only points to a record. Nothing is ever fetched.",
    example="https://www.bridgebase.com/tools/handviewer.html?myhand=M-1-2\n",
    mend="Open the link in a browser, and save the LIN file or copy the long link.",
)

BAD_JSON = RecordRule(
    "bad-json",
    Kind.ERROR,
    "JSON",
    "a game in JSON follows the schema of version 1",
    why="The game cannot be read without a guess. The other games are read.",
    example='{"version": 1, "games": [{"board": "1", "auction": "1NT"}]}\n',
    mend="Correct the value that the message names. `pbn convert --to json` shows the form of each.",
)

JSON_KEY = RecordRule(
    "json-key",
    Kind.SUSPECT,
    "JSON",
    "a game in JSON has only the keys of the schema",
    why="The key is passed over. If it is a misspelling, that part is missing from the game.",
    example='{"version": 1, "games": [{"board": "1", "contrat": "4S"}]}\n',
    mend='Correct the key, or move it into "tags".',
)

CSV_HEADER = RecordRule(
    "csv-header",
    Kind.ERROR,
    "CSV",
    "a header row names each column once",
    why="Nobody can tell which column holds what.",
    example="1,1,2,4S,N,10\n1,3,4,3NT,S,9\n",
    mend="Put a row above the results that names the columns: Board, NS, EW, Contract, Declarer and Tricks.",
)

CSV_ROW = RecordRule(
    "csv-row",
    Kind.ERROR,
    "CSV",
    "a row has one value for each column, and each has one meaning",
    why="The row cannot be read without a guess, so it is not scored. The other rows are. A spreadsheet "
    "drops the sign from +1, which then looks like one trick.",
    example=_HEADER + "1,1,2,4S,N,=\n1,3,4,4S,N,1\n",
    mend="Correct the value. Give declarer's total of tricks, or call the column Overtricks.",
)

CSV_LAYOUT = RecordRule(
    "csv-layout",
    Kind.SUSPECT,
    "CSV",
    "each row under the header is one result, with its board",
    why="A row with no result is passed over, a result with no board is given the board of the row above, "
    "and of two columns with one name the first is used.",
    example=_HEADER + "1,1,2,4S,N,10\n,3,4,4S,N,11\n",
    mend="If that is not what was meant, fill in the cell or rename the column.",
)

LIST_OF_NAMES = RecordRule(
    "list-of-names",
    Kind.NOTE,
    "CSV",
    "a sheet with numbers and names, and no boards, is a list of names",
    why="It has no games, so only `pbn score` has a use for it.",
    example="Pair,Names\n1,Ada Wren & Ben Finch\n",
    mend="Give it to `pbn score` with the results.",
)

_LOG = "Table,Round,Board,PairNS,PairEW,Declarer,NS/EW,Contract,Result,Remarks\n1,1,1,1,1,1,N,4 S,=,"

RESENT_RESULT = RecordRule(
    "resent-result",
    Kind.NOTE,
    "Bridgemate",
    "a table sends one result for each board of a round",
    why="The latest result counts, and those before it are passed over.",
    example=_LOG + "\n1,1,1,1,1,1,N,4 S,+1,\n",
    mend="If an earlier result is the right one, mark the later one as Erased.",
)

UNKNOWN_REMARK = RecordRule(
    "unknown-remark",
    Kind.SUSPECT,
    "Bridgemate",
    "a remark is Not played, an award such as 60%-40%, Arbitral score or Wrong direction",
    why="The row is scored as if it had no remark, which may not be what the director meant.",
    example=_LOG + "Late play\n",
    mend="Write one of those remarks, or empty the cell and give a ruling.",
)
