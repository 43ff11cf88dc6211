"""Short ways to write down an event and to read its result."""

from decimal import ROUND_HALF_UP, Decimal

import pbntools as pbn
from tests.support.records import HANDS

SCORES = "PairId_NS;PairId_EW;Score_NS"
BOTH_SCORES = SCORES + ";Score_EW"
CONTRACTS = "PairId_NS;PairId_EW;Contract;Declarer;Result"
DEAL, OTHER_DEAL = f"N:{HANDS}", f"E:{HANDS}"


def tags(**values):
    return "".join(f'[{name} "{value}"]\n' for name, value in values.items())


def traveller(board, rows, columns=SCORES, **more):
    """A board with a ScoreTable. Its rows are parted by `|`."""
    return tags(Board=board, **more, ScoreTable=columns) + rows.replace("|", "\n") + "\n\n"


def played(board, result, **more):
    """One table's game, from a result such as `4S N 10` or `Pass`."""
    return tags(Board=board, **more, **dict(zip(("Contract", "Declarer", "Result"), result.split()))) + "\n"


def rooms(board, in_open, in_closed, **more):
    return played(board, in_open, Room="Open", **more) + played(board, in_closed, Room="Closed", **more)


def score(files, method=None, rulings=None, **conventions):
    """Score a text, or a list of texts that stand for files."""
    games = [game for text in ([files] if isinstance(files, str) else files) for game in pbn.loads(text)]
    return pbn.score_event(games, method, conventions=pbn.Conventions(**conventions), rulings=rulings)


def points(scores):
    return [(line.points_ns, line.points_ew) for line in scores.results]


def north(scores):
    return [line.points_ns for line in scores.results]


def standings(scores, figure):
    return {standing.contestant.label: getattr(standing, figure) for standing in scores.ranking}


def printed(value, places):
    """An exact value as a scoring program prints it, with halves away from zero."""
    return (Decimal(value.numerator) / value.denominator).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
