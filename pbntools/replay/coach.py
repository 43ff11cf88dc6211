"""The solver's help: its view of each position, hints, verdicts and claims. No key waits for an answer."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError, install_message
from pbntools.analysis.hints import Verdict, hint, why
from pbntools.analysis.optimum import Optimum, optimum_of
from pbntools.analysis.solver import solver_available
from pbntools.analysis.solver_input import open_hands
from pbntools.analysis.tricks import PlayAnalysis, analyze_play, can_claim, card_tricks, tricks_left
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.replay.move_input import example_contract
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_claim
from pbntools.views.screen.graph import card_values, makeable_table, trick_graph
from pbntools.views.screen.palette import ACCENT, BAD, GOOD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph


def require_solvable(timeline: Timeline) -> None:
    if not solver_available():
        raise RefusedError(install_message())
    open_hands(timeline.deal)


def has_play(timeline: Timeline) -> bool:
    """Whether the strain and the leader are known, so that cards could be played."""
    return timeline.strain is not None and timeline.leader is not None


class Problem(NamedTuple):
    """A position as the solver takes it. In an end position with no declarer, the side on lead stands in."""

    play: Play
    declarer: Seat
    contract: Contract | None

    @classmethod
    def at(cls, position: Position) -> Problem:
        timeline = position.timeline
        require_solvable(timeline)
        if not has_play(timeline):
            lack = "The deal is passed out" if timeline.contract is PASSED_OUT else "There is no contract yet"
            example = example_contract(position)
            raise RefusedError(
                f"{lack}. Press y to choose a contract and play it, or Enter and type one, as in {example}."
            )
        if position.play is None or timeline.leader is None:
            raise RefusedError("The solver judges only the play. Press l for the opening lead.")
        contract = position.contract if isinstance(position.contract, Contract) else None
        return cls(position.play, position.declarer or timeline.leader, contract)

    @classmethod
    def whole(cls, timeline: Timeline) -> Problem:
        return cls.at(Position(timeline, len(timeline.moves)))


class Coach:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.solver_view = False
        self._asked: tuple[Position, bool, bool] | None = None
        self._values: dict[Card, int] = {}
        self._may_claim = False
        self._analysis: tuple[Timeline, PlayAnalysis] | None = None
        self._optimum: tuple[Timeline, Optimum] | None = None

    def toggle_view(self) -> None:
        timeline = self._stage.cursor.timeline
        if not self.solver_view:
            (Problem.whole if timeline.deal.is_ending else require_solvable)(timeline)
        self.solver_view = not self.solver_view

    def watch(self, *, offer_claim: bool) -> None:
        """Ask whatever is to be shown, unasked, about the position that the cursor has reached."""
        stage, wanted = self._stage, (self._stage.position, self.solver_view, offer_claim)
        if wanted == self._asked:
            return
        self._asked, self._values, self._may_claim = wanted, {}, False
        if not (self.solver_view or offer_claim):
            return
        try:
            if self.solver_view and self._shows_table():
                self.solve_deal(lambda optimum: None)
                return
            play, declarer, _ = Problem.at(stage.position)
        except (RefusedError, UnsolvableError):
            return
        if self.solver_view:
            self.analyse(lambda analysis: None)
            if stage.position.turn:
                stage.consult(partial(card_tricks, play, declarer), self._values.update)
        if offer_claim and stage.position.turn and stage.position.tricks_needed is not None and play.cards:
            stage.consult(partial(can_claim, play, declarer.side), self._offer)

    def _offer(self, certain: bool) -> None:
        self._may_claim = certain

    def _shows_table(self) -> bool:
        """Until there is a play to judge, the solver's view is of the deal."""
        position = self._stage.position
        require_solvable(position.timeline)
        return position.play is None and not position.timeline.deal.is_ending

    def solve_deal(self, then: Callable[[Optimum], None]) -> None:
        """Find the makeable tricks and the par, once."""
        record = self._stage.cursor.record
        if self._optimum and self._optimum[0] is record:
            then(self._optimum[1])
            return

        def keep(optimum: Optimum) -> None:
            self._optimum = record, optimum
            then(optimum)

        self._stage.consult(partial(optimum_of, record.report), keep)

    def analyse(self, then: Callable[[PlayAnalysis], None]) -> None:
        """Follow the whole of the current line, once."""
        timeline = self._stage.cursor.timeline
        if self._analysis and self._analysis[0] is timeline:
            then(self._analysis[1])
            return
        play, declarer, _ = Problem.whole(timeline)

        def keep(analysis: PlayAnalysis) -> None:
            self._analysis = timeline, analysis
            then(analysis)

        self._stage.consult(partial(analyze_play, play, declarer), keep)

    def best_cards(self) -> dict[Card, bool]:
        if not (self.solver_view and self._values):
            return {}
        best = (max if self._declaring() else min)(self._values.values())
        return {card: tricks == best for card, tricks in self._values.items()}

    def _declaring(self) -> bool:
        play, declarer, _ = Problem.at(self._stage.position)
        return play.turn.side is declarer.side

    def story(self) -> list[Paragraph]:
        position = self._stage.position
        offer = said("Claim the Rest: every remaining trick is certain. Press m.", "bold", GOOD)
        story = [offer] if self._may_claim else []
        if not self.solver_view:
            return story
        try:
            if self._shows_table():
                if self._optimum and self._optimum[0] is self._stage.cursor.record:
                    return makeable_table(self._optimum[1])
                return [said("Solving…", QUIET)]
            play, declarer, contract = Problem.at(position)
        except (RefusedError, UnsolvableError) as error:
            reason = error if isinstance(error, UnsolvableError) else "it starts with the play"
            return [said(f"No solver's view here: {reason}.", QUIET)]
        if self._values and self._stage.sees(play.turn):
            who = "Declarer" if position.tricks_needed is not None else str(declarer.side)
            story.append(card_values(self._values, who, more_is_better=self._declaring()))
        if self._analysis is None or self._analysis[0] is not position.timeline:
            return [*story, said("Solving…", QUIET)]
        target = contract.target if contract and not play.deal.is_ending else None
        return story + trick_graph(self._analysis[1].tricks, len(play.cards), target) * bool(position.timeline.cards)

    def _seen(self, seat: Seat) -> frozenset[Seat]:
        """The hands that an answer about this seat's card may speak of."""
        if not self._stage.sees(seat):
            raise RefusedError(f"{seat}'s hand is hidden, and the answer would give it away.")
        return self._stage.sight.shown(self._stage.position)

    def hint(self) -> None:
        problem = Problem.at(self._stage.position)
        if self._stage.position.turn is None:
            raise RefusedError("The deal is over, so there is no card to suggest.")
        self._stage.confide(
            partial(hint, *problem, seen=self._seen(problem.play.turn)),
            lambda found: self._stage.say(f"Hint: play {found.card.symbol}. {found.reason}", ACCENT),
        )

    def why(self, position: Position) -> None:
        """Explain the card that led to a position."""
        problem = Problem.at(position)
        if not problem.play.cards:
            raise RefusedError("No card has been played yet.")
        self._stage.confide(partial(why, *problem, seen=self._seen(position.moves[-1].seat)), self._explain)

    def _explain(self, verdict: Verdict) -> None:
        self._stage.say(f"Why {verdict.card.symbol}? {verdict.reason}", BAD if verdict.cost else ACCENT)

    def claim(self) -> None:
        stage, position = self._stage, self._stage.position
        play, declarer, _ = Problem.at(position)
        if position.turn is None or position.tricks_needed is None:
            raise RefusedError("A claim can be made only during the play of a whole deal.")
        if not all(map(stage.sees, declarer.side.seats)):
            raise RefusedError("Only declarer, seeing both hands, can claim the rest.")

        def settle(certain: bool) -> None:
            if certain:
                stage.cursor.follow(with_claim(position, play.tricks_won(declarer.side) + tricks_left(play)))
            else:
                stage.say("No claim: the defenders can still take a trick.", "bold", BAD)

        stage.consult(partial(can_claim, play, declarer.side), settle)
