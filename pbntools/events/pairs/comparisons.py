"""The ways to turn the scores on a board into points for pairs."""

from __future__ import annotations

from abc import ABC, abstractmethod

from pbntools.events.awards import Award
from pbntools.events.choice.choose_method import Choice
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.figures import figure
from pbntools.events.methods import Method
from pbntools.events.travellers import Board
from pbntools.scoring.butler import datum, dropped
from pbntools.scoring.exact import Frequencies, Points, ratio
from pbntools.scoring.imps import cross_imps, imps
from pbntools.scoring.matchpoints import matchpoints_by_score, small_group_percentages, top


class Comparison(ABC):
    """A way to turn the scores on one board into points for pairs."""

    unit = "IMP"
    places = 1
    """The decimals to print."""
    factoring = False
    """Whether each board is scored as if it had as many results as any in its session."""

    def __init__(self, choice: Choice, conventions: Conventions) -> None:
        self.choice, self.words, self.scale, self.conventions = choice, choice.words, choice.scale, conventions

    @abstractmethod
    def points(self, board: Board, frequencies: Frequencies, expected: int, sign: int) -> dict[int, Points] | None:
        """The points for each of one side's scores; None if there are too few. `sign` is -1 for East-West."""

    @abstractmethod
    def in_words(self) -> list[str]:
        """The conventions that decided the points. Ask after the boards are scored."""

    def top(self, expected: int) -> Points | None:
        """The most that a board with this many results can earn; None at IMPs."""
        return None

    def awarded(self, award: Award, expected: int) -> Points | None:
        """What an artificial score is worth on a board with this many results; None if it has no value here."""
        return award.in_imps(self.conventions.average_imps)

    def for_small_groups(self) -> Comparison | None:
        """What scores the small groups of a fouled board, if they have a rule of their own."""
        return None


class Matchpoints(Comparison):
    """Points for each other score that is beaten or tied, by however much."""

    unit = "MP"

    def __init__(self, choice: Choice, conventions: Conventions) -> None:
        super().__init__(choice, conventions)
        self.halved = "mp2" in self.words
        self.places = 2 if self.halved else 1
        self._divisor = 2 if self.halved else 1
        self.factoring = conventions.factoring is not False

    def points(self, board: Board, frequencies: Frequencies, expected: int, sign: int) -> dict[int, Points] | None:
        if expected < 2:
            return None
        by_score = matchpoints_by_score(frequencies, expected)
        return {score: ratio(points, self._divisor) for score, points in by_score.items()}

    def top(self, expected: int) -> Points:
        return ratio(top(expected), self._divisor)

    def awarded(self, award: Award, expected: int) -> Points | None:
        if award.percent is None or expected < 2:
            return None
        return ratio(award.percent * self.top(expected), 100)

    def in_words(self) -> list[str]:
        return [
            "1 for each score beaten and a half for a tie (MP2)"
            if self.halved
            else "2 for each score beaten and 1 for a tie (MP1)",
            "Neuberg's formula for a board with fewer results" if self.factoring else "each board on its own top",
        ]

    def for_small_groups(self) -> Comparison | None:
        return SmallGroups(self.choice, self.conventions) if self.conventions.small_groups else None


class SmallGroups(Matchpoints):
    """Fixed percentages for results that have too few others to be compared with, which Law 87B leaves open."""

    def points(self, board: Board, frequencies: Frequencies, expected: int, sign: int) -> dict[int, Points] | None:
        percentages = small_group_percentages(frequencies)
        return {score: ratio(percent * self.top(expected), 100) for score, percent in percentages.items()}

    def in_words(self) -> list[str]:
        return ["a group of one result gets 60%, of two 65% and 55%, and of three 70%, 60% and 50%"]


class Butler(Comparison):
    """IMPs against a datum: the board's mean or median score, or one that experts set."""

    def __init__(self, choice: Choice, conventions: Conventions) -> None:
        super().__init__(choice, conventions)
        self.drop = choice.drop if conventions.drop is None else conventions.drop
        self._dropped: set[int] = set()

    @property
    def most_dropped(self) -> int:
        """The most scores that any datum so far has left out at each end."""
        return max(self._dropped, default=self.drop)

    def points(self, board: Board, frequencies: Frequencies, expected: int, sign: int) -> dict[int, Points] | None:
        if "experts" in self.words:
            par = sign * self._experts_datum(board)
        elif sum(frequencies.values()) < 2:
            return None
        else:
            par = datum(frequencies, drop=self.drop, median="median" in self.words, step=self.conventions.datum_step)
            self._dropped.add(dropped(frequencies, self.drop))
            if sign > 0:
                board.datum = par
        return {score: imps(score - par, self.scale) for score in frequencies}

    @staticmethod
    def _experts_datum(board: Board) -> int:
        if board.datum is None:
            stated = (figure(line.stated("ButlerDatum")) for line in board.lines)
            board.datum = next((int(number) for number in stated if number is not None), None)
        if board.datum is None:
            raise ScoringError(
                f"Experts scoring needs the experts' datum for board {board.name}: "
                "give it in a ButlerDatum column, or as a [[datum]] in the rulings"
            )
        return board.datum

    def in_words(self) -> list[str]:
        if "experts" in self.words:
            return ["IMPs against the experts' datum (Experts)"]
        rounding, most = f"the datum rounded to {self.conventions.datum_step}", self.most_dropped
        if "median" in self.words:
            return ["IMPs against the median score (Median)", rounding]
        ends = "the highest and the lowest" if most == 1 else f"the {most} highest and {most} lowest"
        what = f"the mean score without {ends} (Butler-{2 * most})" if most else "the mean of all scores (Butler)"
        if most < self.drop:
            what += f", as no board has enough results to leave out {self.drop} at each end"
        elif len(self._dropped) > 1:
            what += f", leaving out fewer on a board with under {2 * most + 1} results"
        return [f"IMPs against {what}", rounding]


class CrossImps(Comparison):
    """IMPs against the score at every other table."""

    def __init__(self, choice: Choice, conventions: Conventions) -> None:
        super().__init__(choice, conventions)
        self.kind = choice.cross
        self.places = 1 if self.kind == "Cross" else 2
        self.factoring = bool(conventions.factoring)

    def points(self, board: Board, frequencies: Frequencies, expected: int, sign: int) -> dict[int, Points] | None:
        count = sum(frequencies.values())
        if count < 2:
            return None
        size = expected if self.factoring else count
        divisor = ratio(count * {"Cross": 1, "Cross1": size, "Cross2": size - 1}[self.kind], size)
        return {score: ratio(points, divisor) for score, points in cross_imps(frequencies, self.scale).items()}

    def awarded(self, award: Award, expected: int) -> Points | None:
        average_plus = self.conventions.average_imps
        if self.kind == "Cross":
            # The IMPs are summed, so the award is won against each other table.
            average_plus *= expected - 1
        return award.in_imps(average_plus)

    def in_words(self) -> list[str]:
        divided = {"Cross": "summed", "Cross1": "divided by the number of scores"}
        how = divided.get(self.kind, "divided by the number of comparisons")
        short = "scaled up" if self.factoring else "not scaled up"
        return [f"IMPs against every other table, {how} ({self.kind})", f"a board with fewer results is {short}"]


COMPARISONS: dict[Method, type[Matchpoints | Butler | CrossImps]] = {
    Method.MATCHPOINTS: Matchpoints,
    Method.BUTLER: Butler,
    Method.CROSS_IMPS: CrossImps,
}
