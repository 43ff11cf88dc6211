"""The tags that PBN 2.1 defines."""

MANDATORY = (
    "Event", "Site", "Date", "Board", "West", "North", "East", "South",
    "Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result",
)  # fmt: skip
"""The tags of every exported game, in their order."""

TABLES = frozenset({
    "ActionTable", "AuctionTimeTable", "InstantScoreTable", "OptimumPlayTable",
    "OptimumResultTable", "PlayTimeTable", "ScoreTable", "TotalScoreTable",
})  # fmt: skip

STANDARD = frozenset({
    *MANDATORY, *TABLES, "Auction", "Play", "Note",
    "Competition", "DealId", "Description", "FrenchMP", "Generator", "Hidden", "Room", "Termination",
    "Score", "ScoreIMP", "ScoreMP", "ScorePercentage", "ScoreRubber", "ScoreRubberHistory", "OptimumScore",
    "BidSystemEW", "BidSystemNS", "PairEW", "PairNS",
    "WestNA", "NorthNA", "EastNA", "SouthNA", "WestType", "NorthType", "EastType", "SouthType",
    "EventDate", "EventSponsor", "HomeTeam", "Round", "Section", "Stage", "Table", "VisitTeam",
    "Time", "UTCDate", "UTCTime", "TimeControl", "TimeCall", "TimeCard",
    "Annotator", "AnnotatorNA", "Application", "Mode",
})  # fmt: skip

BOARD_TAGS = ("Board", "Dealer", "Vulnerable", "Deal")
"""What two tables that play one board have in common."""

RESULT_TAGS = frozenset({"Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result", "Auction", "Play"})
"""What must be sound for a game's result to be trusted."""


def is_tag_name(name: str) -> bool:
    """A letter, and then letters, digits and _."""
    return name[:1].isalpha() and name.replace("_", "").isalnum()
