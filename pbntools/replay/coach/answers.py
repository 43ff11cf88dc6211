"""The coach's calls to the solver. Each answer comes later, as data, to a callback."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pbntools.analysis.optimum import Optimum, optimum_of
from pbntools.analysis.tricks import PlayAnalysis, analyze_play, card_tricks
from pbntools.engine.cards import Card
from pbntools.replay.coach.problem import Problem
from pbntools.replay.stage import Stage
from pbntools.timeline.moves import Timeline


class SolverAnswers:
    """Asks the solver in the background, and keeps the answers that hold for a whole deal or line."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._analysis: tuple[Timeline, PlayAnalysis] | None = None
        self._optimum: tuple[Timeline, Optimum] | None = None

    @property
    def optimum(self) -> Optimum | None:
        """The makeable tricks and the par of the open game, if they have been found."""
        if self._optimum and self._optimum[0] is self._stage.cursor.record:
            return self._optimum[1]
        return None

    @property
    def analysis(self) -> PlayAnalysis | None:
        """What each card of the current line cost, if that has been found."""
        if self._analysis and self._analysis[0] is self._stage.cursor.timeline:
            return self._analysis[1]
        return None

    def ask_optimum(self, on_answer: Callable[[Optimum], None]) -> None:
        """Find the makeable tricks and the par of the open game, once."""
        if self.optimum is not None:
            on_answer(self.optimum)
            return
        record = self._stage.cursor.record

        def keep(optimum: Optimum) -> None:
            self._optimum = record, optimum
            on_answer(optimum)

        self._stage.ask_in_background(partial(optimum_of, record.report), keep)

    def ask_analysis(self, on_answer: Callable[[PlayAnalysis], None]) -> None:
        """Find what each card of the current line cost, once."""
        if self.analysis is not None:
            on_answer(self.analysis)
            return
        timeline = self._stage.cursor.timeline
        play, declarer, _ = Problem.whole(timeline)

        def keep(analysis: PlayAnalysis) -> None:
            self._analysis = timeline, analysis
            on_answer(analysis)

        self._stage.ask_in_background(partial(analyze_play, play, declarer), keep)

    def ask_card_tricks(self, problem: Problem, on_answer: Callable[[dict[Card, int]], None]) -> None:
        """Find declarer's tricks after each legal card."""
        self._stage.ask_in_background(partial(card_tricks, problem.play, problem.declarer), on_answer)
