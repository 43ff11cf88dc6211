"""Short names for the strains, as a system book writes them. In this package a suit is a Strain too."""

from pbntools.engine.calls import BIDS, STRAINS, Bid, Strain

CLUBS, DIAMONDS, HEARTS, SPADES, NOTRUMP = STRAINS
DOWNWARD = (SPADES, HEARTS, DIAMONDS, CLUBS)
"""The suits in the order of a hand's shape."""
UPWARD = DOWNWARD[::-1]
MAJORS = (SPADES, HEARTS)
MINORS = (DIAMONDS, CLUBS)
HEIGHT = {strain: height for height, strain in enumerate(STRAINS)}
GAME_LEVEL = {CLUBS: 5, DIAMONDS: 5, HEARTS: 4, SPADES: 4, NOTRUMP: 3}


def bid(level: int, strain: Strain) -> Bid | None:
    """That bid, or None above the seven level."""
    if level > 7:
        return None
    return BIDS[(level - 1) * len(STRAINS) + HEIGHT[strain]]


def game_in(strain: Strain) -> Bid:
    """The lowest bid that is game in a strain."""
    return Bid(GAME_LEVEL[strain], strain)


def is_game(contract: Bid) -> bool:
    """Whether a bid is game or higher."""
    return contract.level >= GAME_LEVEL[contract.strain]


def outranks(strain: Strain, other: Strain) -> bool:
    """Whether a strain can be bid over another at the same level."""
    return HEIGHT[strain] > HEIGHT[other]


def other_major(major: Strain) -> Strain:
    """Hearts for spades, and spades for hearts."""
    return HEARTS if major is SPADES else SPADES


def suits_but(*named: Strain) -> list[Strain]:
    """The suits that are not named, from spades down."""
    return [suit for suit in DOWNWARD if suit not in named]
