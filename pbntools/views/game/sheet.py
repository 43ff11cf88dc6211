"""What a hand-out prints of one game, whatever its form."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pbntools.analysis.optimum import Optimum
from pbntools.checks.outcome import PASSED
from pbntools.engine.contract import Contract
from pbntools.engine.play import Trick
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.timeline.moves import Move, Timeline
from pbntools.timeline.position import awaited_caller
from pbntools.views.game.commentary import plain, spells_out
from pbntools.views.game.composer_flags import ComposerFlag, is_switched_on
from pbntools.views.game.labels import contract_by, facts_of, label_of, marked, result_of, score_of, without_spoilers
from pbntools.views.game.transcript import tricks_of

_LEFT_OUT = "<i>Commentary that shows a hidden hand is left out.</i>"


class Remark(NamedTuple):
    """A comment and its step. Commentary that comes with the result has a step beyond all the others."""

    step: int
    text: str


def remarks_of(timeline: Timeline) -> list[Remark]:
    """All of a game's commentary, in order."""
    steps = [timeline.opening, *(move.comments for move in timeline.moves), *timeline.pages, timeline.closing]
    return [Remark(step, text) for step, comments in enumerate(steps) for text in comments]


@dataclass(frozen=True)
class Sheet:
    """One game as a hand-out shows it: which hands are hidden, which parts are printed, and between which steps."""

    timeline: Timeline
    hidden: frozenset[Seat] = frozenset()
    with_deal: bool = True
    with_auction: bool = True
    with_play: bool = False
    with_commentary: bool = True
    with_result: bool = True
    optimum: Optimum | None = None
    stops_at: int | None = None
    """The step of a question. No later call or card is printed."""
    left_out: frozenset[Remark] = frozenset()
    """Commentary that belongs elsewhere: a problem's answer, or an answer's question."""
    is_answer: bool = False
    headline: str = ""
    """A question or an answer in our own words."""

    @cached_property
    def _moves(self) -> list[Move]:
        return self.timeline.moves[: self.stops_at]

    @property
    def shown(self) -> list[Seat]:
        """The seats whose cards are printed."""
        if not self.with_deal:
            return []
        return [seat for seat, hand in self.timeline.deal.known() if hand and seat not in self.hidden]

    @property
    def dealer(self) -> Seat | None:
        """The dealer, unless the author has left that out."""
        return None if is_switched_on(self.timeline.game, ComposerFlag.NO_DEALER) else self.timeline.dealer

    @property
    def vulnerable(self) -> Vulnerability | None:
        """The vulnerability, unless the author has left that out."""
        is_left_out = is_switched_on(self.timeline.game, ComposerFlag.NO_VULNERABILITY)
        return None if is_left_out else self.timeline.report.vulnerable

    @property
    def facts(self) -> list[str]:
        """The dealer and the vulnerability in words, where there is a hand or a call for them to bear on."""
        return facts_of(self.dealer, self.vulnerable) if self.with_deal and not self.is_words_alone else []

    @property
    def calls(self) -> list[Move]:
        """The calls to print: none if the auction is left out."""
        if not self.with_auction:
            return []
        return [without_spoilers(call, self._lists_hidden_hand) for call in self._moves[: self.timeline.calls]]

    @property
    def next_caller(self) -> Seat | None:
        """The seat that has a question mark in the auction."""
        timeline, made = self.timeline, len(self._moves)
        if not self.with_auction:
            return None
        if made < timeline.calls:
            return timeline.moves[made].seat
        return awaited_caller(timeline)

    @cached_property
    def tricks(self) -> list[tuple[Trick, list[Move | None]]]:
        """The tricks to print. None stands for a hidden card."""
        if not self.with_play:
            return []
        return [
            (trick, [None if self._hides(move) else without_spoilers(move, self._lists_hidden_hand) for move in moves])
            for trick, moves in tricks_of(self.timeline, len(self._moves))
        ]

    def _hides(self, move: Move) -> bool:
        """The opening lead, and the cards that set a question, are there for all to see."""
        is_given = self.stops_at is not None or move is self.timeline.moves[self.timeline.calls]
        return move.seat in self.hidden and not is_given

    @cached_property
    def opening(self) -> list[str]:
        """The comments that come before the first call, but for any that gives away a hidden hand."""
        return [self._printed(text) for step, text in self._remarks if step == 0]

    @cached_property
    def _remarks(self) -> list[Remark]:
        if not self.with_commentary:
            return []
        return [remark for remark in remarks_of(self.timeline) if remark not in self.left_out and plain(remark.text)]

    @cached_property
    def summary(self) -> str:
        """The contract and the lead; and the result and the score, if they are to be told."""
        timeline = self.timeline
        if not (self.with_auction or self.with_play) or len(self._moves) < timeline.calls:
            return ""
        if self.next_caller and not self.with_result:
            return ""
        outcome = timeline.report.outcome
        parts = [result_of(outcome)]
        if not self.with_result and isinstance(outcome.contract, Contract):
            parts = [contract_by(outcome.contract, outcome.declarer)]
        if len(self._moves) > timeline.calls:
            parts.append(f"lead {marked(timeline.moves[timeline.calls])}")
        if self.with_result and outcome.score_ns is None and timeline.errors:
            parts.append("not scored: the record has an error")
        elif self.with_result and outcome != PASSED:
            parts.append(score_of(outcome.score_ns))
        return ", ".join(filter(None, parts))

    @cached_property
    def later_comments(self) -> list[tuple[str, str]]:
        """Each comment after the opening ones, with a label that names its call or card."""
        timeline, labelled, before = self.timeline, [], 0
        for step, text in self._remarks:
            is_on_call = step <= timeline.calls and step not in timeline.script.said
            if step == 0 or (is_on_call and not self.with_auction and not self.is_answer):
                continue
            labelled.append(("" if step == before else self._label(step - 1), self._printed(text)))
            before = step
        return labelled

    def _label(self, index: int) -> str:
        timeline = self.timeline
        if index >= len(timeline.moves):
            return ""
        if index < timeline.calls:
            return label_of(timeline, index)
        label = label_of(timeline, index, hidden=self._hides(timeline.moves[index]))
        return f"Trick {(index - timeline.calls) // 4 + 1}, {label}" if label else ""

    def _lists_hidden_hand(self, text: str) -> bool:
        return spells_out(text, (self.timeline.deal[seat] for seat in self.hidden))

    def _printed(self, comment: str) -> str:
        return _LEFT_OUT if self._lists_hidden_hand(comment) else comment

    @property
    def is_words_alone(self) -> bool:
        """Whether there is no hand, call or card to draw."""
        return not (self.shown or self.calls or self.next_caller or self.tricks or self.optimum)

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to print, as with the spacers by which a lesson fills out its columns."""
        has_words = self.opening or self.later_comments or self.summary or self.headline
        return self.is_words_alone and not has_words
