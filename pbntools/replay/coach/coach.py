"""The solver's help: its view of each position, hints, verdicts and claims. No key waits for an answer."""

from __future__ import annotations

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.tricks import tricks_left
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.replay.coach import phrases
from pbntools.replay.coach.answers import SolverAnswers
from pbntools.replay.coach.problem import Problem, require_play, require_solvable
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_claim
from pbntools.views.screen.graph import makeable_table
from pbntools.views.screen.scene import Paragraph


class Coach:
    """Decides what may be asked of the solver at each position, and shows the answers."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.answers = SolverAnswers(stage)
        self.solver_view = False
        self._asked: tuple[Position, bool, bool] | None = None
        self._tricks_by_card: dict[Card, int] = {}
        self._may_claim = False

    def toggle_view(self) -> None:
        """Turn the solver's view on or off. It stays off if the solver cannot take the game."""
        timeline = self._stage.cursor.timeline
        if not self.solver_view:
            require_solvable(timeline)
            if timeline.deal.is_ending:
                require_play(self._stage.position)
        self.solver_view = not self.solver_view

    def watch(self, *, offer_claim: bool) -> None:
        """Ask whatever is to be shown, unasked, about the position that the cursor has reached."""
        position = self._stage.position
        wanted = position, self.solver_view, offer_claim
        if wanted == self._asked:
            return
        self._asked, self._tricks_by_card, self._may_claim = wanted, {}, False
        if not (self.solver_view or offer_claim):
            return
        try:
            if self.solver_view and self._shows_makeable_table():
                self.answers.ask_optimum(lambda optimum: None)
                return
            problem = Problem.at(position)
        except (RefusedError, UnsolvableError):
            return
        if self.solver_view:
            self.answers.ask_analysis(lambda analysis: None)
            if position.turn:
                self.answers.ask_card_tricks(problem, self._tricks_by_card.update)
        if offer_claim and position.turn and position.tricks_needed is not None and problem.play.cards:
            self.answers.ask_claim(problem, self._offer_claim)

    def _offer_claim(self, certain: bool) -> None:
        self._may_claim = certain

    def _shows_makeable_table(self) -> bool:
        """Until there is a play to judge, the solver's view is of the deal."""
        position = self._stage.position
        require_solvable(position.timeline)
        return position.play is None and not position.timeline.deal.is_ending

    def best_cards(self) -> dict[Card, bool]:
        """Whether each legal card is one of the best. Empty unless the solver's view has the answer."""
        if not (self.solver_view and self._tricks_by_card):
            return {}
        counts = self._tricks_by_card.values()
        best = max(counts) if Problem.at(self._stage.position).is_declarers_turn else min(counts)
        return {card: tricks == best for card, tricks in self._tricks_by_card.items()}

    def story(self) -> list[Paragraph]:
        """What the coach shows unasked beneath the table: the offer of a claim, and the solver's view."""
        position = self._stage.position
        story = [phrases.CLAIM_OFFER] if self._may_claim else []
        if not self.solver_view:
            return story
        try:
            if self._shows_makeable_table():
                optimum = self.answers.optimum
                return [phrases.SOLVING] if optimum is None else makeable_table(optimum)
            problem = Problem.at(position)
        except (RefusedError, UnsolvableError) as error:
            return [phrases.no_view(error)]
        if self._tricks_by_card and self._stage.sees(problem.play.turn):
            story.append(phrases.tricks_by_card(self._tricks_by_card, problem, position))
        if self.answers.analysis is None:
            story.append(phrases.SOLVING)
        elif position.timeline.cards:
            story += phrases.course_of_play(self.answers.analysis, problem)
        return story

    def _seen(self, seat: Seat) -> frozenset[Seat]:
        """The hands that an answer about this seat's card may speak of."""
        if not self._stage.sees(seat):
            raise RefusedError(f"{seat}'s hand is hidden, and the answer would give it away.")
        return self._stage.sight.shown(self._stage.position)

    def _tell(self, paragraph: Paragraph) -> None:
        self._stage.remarks.append(paragraph)

    def hint(self) -> None:
        """Suggest a card for the seat on turn."""
        problem = Problem.at(self._stage.position)
        if self._stage.position.turn is None:
            raise RefusedError("The deal is over, so there is no card to suggest.")
        seen = self._seen(problem.play.turn)
        self.answers.ask_hint(problem, seen, lambda found: self._tell(phrases.hint(found)))

    def why(self, position: Position) -> None:
        """Explain the card that led to a position."""
        problem = Problem.at(position)
        if not problem.play.cards:
            raise RefusedError("No card has been played yet.")
        seen = self._seen(position.moves[-1].seat)
        self.answers.ask_verdict(problem, seen, lambda found: self._tell(phrases.verdict(found)))

    def claim(self) -> None:
        """Claim the remaining tricks for declarer, if the solver finds them certain."""
        stage, position = self._stage, self._stage.position
        problem = Problem.at(position)
        play, side = problem.play, problem.declarer.side
        if position.turn is None or position.tricks_needed is None:
            raise RefusedError("A claim can be made only during the play of a whole deal.")
        if not all(map(stage.sees, side.seats)):
            raise RefusedError("Only declarer, seeing both hands, can claim the rest.")

        def settle(certain: bool) -> None:
            if certain:
                stage.cursor.follow(with_claim(position, play.tricks_won(side) + tricks_left(play)))
            else:
                self._tell(phrases.NO_CLAIM)

        self.answers.ask_claim(problem, settle)
