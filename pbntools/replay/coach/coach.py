"""Hints, reasons and claims, and the solver's view of each position. No key waits for an answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.tricks import tricks_left
from pbntools.engine.cards import Card
from pbntools.engine.seat_view import SeatView
from pbntools.players.card_player import safe_claim
from pbntools.players.claim import SafeClaim
from pbntools.replay.coach import fair_hints, phrases
from pbntools.replay.coach.answers import SolverAnswers
from pbntools.replay.coach.problem import Problem, require_play, require_solvable
from pbntools.replay.players import chooser_at, view_at
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_claim
from pbntools.views.screen.graph import makeable_table
from pbntools.views.screen.scene import Paragraph


class Coach:
    """Decides what may be asked at each position, and shows the answers."""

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
        if offer_claim:
            with suppress(RefusedError):
                self._stage.ask_in_background(partial(safe_claim, self._claimers_view()), self._offer_claim)
        if not self.solver_view:
            return
        try:
            if self._shows_makeable_table():
                self.answers.ask_optimum(lambda optimum: None)
                return
            problem = Problem.at(position)
        except (RefusedError, UnsolvableError):
            return
        self.answers.ask_analysis(lambda analysis: None)
        if position.turn:
            self.answers.ask_card_tricks(problem, self._tricks_by_card.update)

    def _offer_claim(self, claim: SafeClaim | None) -> None:
        self._may_claim = claim is not None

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

    def caption(self) -> list[Paragraph]:
        """What the coach shows unasked beneath the table: the offer of a claim, and the solver's view."""
        position = self._stage.position
        caption = [phrases.CLAIM_OFFER] if self._may_claim else []
        if not self.solver_view:
            return caption
        try:
            if self._shows_makeable_table():
                optimum = self.answers.optimum
                return [phrases.SOLVING] if optimum is None else makeable_table(optimum)
            problem = Problem.at(position)
        except (RefusedError, UnsolvableError) as error:
            return [phrases.no_view(error)]
        if self._tricks_by_card and self._stage.sees(problem.play.turn):
            caption.append(phrases.tricks_by_card(self._tricks_by_card, problem, position))
        if self.answers.analysis is None:
            caption.append(phrases.SOLVING)
        elif position.timeline.cards:
            caption += phrases.course_of_play(self.answers.analysis, problem)
        return caption

    def _visible_view(self) -> SeatView:
        """What the player who chooses the next move has seen, provided that the user sees it too."""
        seat = chooser_at(self._stage.position)
        if not self._stage.sees(seat):
            raise RefusedError(f"{seat}'s hand is hidden, and the answer would give it away.")
        return view_at(self._stage.position)

    def _claimers_view(self) -> SeatView:
        position = self._stage.position
        if position.turn is None or position.tricks_needed is None:
            raise RefusedError("A claim can be made only during the play of a whole deal.")
        if not position.cards_played():
            raise RefusedError("It is too early to claim: the opening lead comes first.")
        if not self._stage.sees(chooser_at(position)):
            raise RefusedError(f"It is {position.turn}'s turn: claim at your own.")
        return view_at(position)

    def _answer(self, think: Callable[[], list[Paragraph]]) -> None:
        self._stage.answer_later(think, phrases.THINKING)

    def hint(self) -> None:
        """Suggest a call or a card for the seat on turn."""
        self._answer(partial(fair_hints.hint, self._visible_view()))

    def why(self, positions: Sequence[Position]) -> None:
        """Explain the call or the card that led to each of these positions."""
        positions = [position for position in positions if position.moves]
        if not positions:
            raise RefusedError("No call or card has been made yet.")
        self._answer(partial(fair_hints.explain, positions, self._stage.sight.shown(self._stage.position)))

    def claim(self) -> None:
        """Claim the rest for the player on turn, if one line takes them however the unseen cards lie."""
        stage, position, view = self._stage, self._stage.position, self._claimers_view()
        play, declarer = position.play, position.declarer
        assert play is not None
        assert declarer is not None
        tricks = play.tricks_won(declarer.side)
        if view.seat is declarer:
            tricks += tricks_left(play)

        def settle(claim: SafeClaim | None) -> None:
            if claim is None:
                stage.remarks.append(phrases.NO_CLAIM)
                return
            stage.cursor.follow(with_claim(position, tricks))
            stage.say(claim.statement)

        stage.ask_in_background(partial(safe_claim, view), settle)
