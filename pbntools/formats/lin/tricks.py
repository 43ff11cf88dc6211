"""Settles declarer's tricks, which LIN may give three times: in the list of results, by a claim and by the cards."""

from __future__ import annotations

from pbntools.engine.deal import HAND_SIZE
from pbntools.formats.lin.line_of_play import LineOfPlay
from pbntools.records.findings import Fault
from pbntools.records.rules import other_formats as rules
from pbntools.records.source import Place, Span


class BoardTricks:
    """What a board's claim or cards show. `possible` is the totals that its cards allow, if that is known."""

    def __init__(self, line: LineOfPlay, possible: range | None, faults: list[Fault]) -> None:
        self.span: Span | None = None
        """Where the claim stands, if that gives the tricks."""
        self.by_the_cards = False
        self._shown: int | None = None
        self._shown_by = "the claim is for"
        self._possible = possible or range(HAND_SIZE + 1)
        self._faults = faults
        claim = line.claim
        played_out = len(line.cards) == 4 * HAND_SIZE and len(self._possible) == 1
        if claim and 0 < line.cards_before_claim < len(line.cards):
            verdict = "the cards are scored" if played_out else "it may have been refused"
            faults.append(Fault(rules.LIN_RESULT, f"the play goes on after this claim; {verdict}", claim[1]))
            if played_out:
                claim = None
        if claim:
            self._shown, self.span = claim
        elif played_out:
            self._shown, self.by_the_cards = self._possible[0], True
            self._shown_by = "the cards give"

    def settled_with(self, listed: int | None, written: str) -> int | None:
        """Declarer's total, given the list's and how it is written there. The list wins, if the cards allow it."""
        if listed is None:
            return self._shown
        if self._shown is None or listed == self._shown:
            return listed
        if listed in self._possible:
            tricks, verdict = listed, "the list is scored"
        else:
            tricks, verdict = self._shown, "the cards do not allow the list's result"
        message = f"the list of results gives {written}, which is {listed} tricks, but {self._shown_by} {self._shown}"
        self._faults.append(Fault(rules.LIN_RESULT, f"{message}; {verdict}", Place("Result")))
        return tricks
