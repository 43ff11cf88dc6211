"""The whole analysis of a game: its table and par, its costly cards, its claim, and its result against par."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.optimum import Optimum, Solved, solved_batches
from pbntools.analysis.par_gap import Part, Split, TrickChange, part_of, split_of
from pbntools.analysis.solver import cores, require_solver
from pbntools.analysis.tricks import CostlyCard, PlayAnalysis, analyze_play, best_tricks, cards_analysed
from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.outcome import Basis, Outcome
from pbntools.checks.report import Report, Result
from pbntools.checks.sittings import LEAD, stated_leads
from pbntools.engine.calls import Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.records.rules import notes as note_rules, play as play_rules

_NOT_A_CLAIM = (play_rules.UNKNOWN_CARD, note_rules.IRREGULARITY)
"""After a gap the play went on, and after an irregularity the result may include a penalty."""


class Claim(NamedTuple):
    """The end of a play that stops early. A record does not say which side claimed."""

    cards: int
    """How many cards had been played."""
    tricks: int
    """Declarer's total, as the table accepted it."""
    best: int
    """Declarer's total, with best play from there."""

    @property
    def sound(self) -> bool:
        """Whether the tricks that were accepted are those of best play."""
        return self.tricks == self.best


class RowAnalysis(NamedTuple):
    """One row of a traveller."""

    result: Result
    makeable: int | None
    lead: Card | None
    """The opening lead, where the row gives one that the leader holds."""
    lead_cost: int | None
    split: Split | None


class Analysis(NamedTuple):
    """What the solver makes of one game. What the record does not allow it to judge is None."""

    report: Report
    optimum: Optimum | None
    reason: str | None
    """Why the deal, or else its recorded play, is not analysed."""
    declarer: Seat | None
    """Whose side's tricks are counted. In an ending with no declarer, it is the leader's right-hand opponent."""
    makeable: int | None
    """The table's tricks for the contract that was played."""
    play: PlayAnalysis | None
    claim: Claim | None
    split: Split | None
    rows: tuple[RowAnalysis, ...]

    @property
    def costly_cards(self) -> tuple[CostlyCard, ...]:
        """Each card that cost a trick, in the order played; empty if the play is not analysed."""
        return self.play.costly if self.play else ()


def analyze(games: SomeGames) -> Iterator[Analysis]:
    """Analyse games in order, on all cores, with each distinct deal solved once.

    Raises SolverMissingError at once if the extra `solver` is not installed.
    """
    reports = each_report(games)
    require_solver()
    return _analyses(reports)


def _analyses(reports: Iterable[Report]) -> Iterator[Analysis]:
    # The solver works outside Python's lock, so threads are enough.
    with ThreadPoolExecutor(cores()) as pool:
        for batch in solved_batches(reports):
            yield from pool.map(_analysis, batch)


def _analysis(solved: Solved) -> Analysis:
    report, found = solved
    reason = str(found) if isinstance(found, UnsolvableError) else None
    outcome, play = report.outcome, None
    declarer = outcome.declarer
    if report.game.play and any(report.game.play.cards):
        try:
            cards, declarer = trusted_play(report)
            play = analyze_play(cards, declarer)
        except UnsolvableError as error:
            reason = reason or str(error)
    if isinstance(found, UnsolvableError):
        return Analysis(report, None, reason, declarer, None, play, None, None, ())
    optimum = found
    makeable = _makeable(outcome, optimum)
    claim = _claim(report, play) if play else None
    steps = []
    if play and declarer:
        steps = [TrickChange(part_of(card, declarer), card.before, card.after) for card in play.costly]
    if claim:
        steps.append(TrickChange(Part.CLAIM, claim.best, claim.tricks))
    split = split_of(report, outcome, optimum.par, makeable, _parts_recorded(outcome, play, claim), steps)
    return Analysis(report, optimum, reason, declarer, makeable, play, claim, split, _rows(report, optimum))


def trusted_play(report: Report) -> tuple[Play, Seat]:
    """A game's play and its declarer. Raises UnsolvableError unless both are beyond doubt."""
    play, outcome = report.play, report.outcome
    if play is None or not report.walk.play_sound:
        raise UnsolvableError("the play cannot be followed")
    if not play.cards:
        raise UnsolvableError("the opening lead is unknown")
    if play.deal.is_ending:
        return play, outcome.declarer or play.opening_leader.rho
    if not isinstance(outcome.contract, Contract) or outcome.declarer is None or report.walk.disputed:
        raise UnsolvableError("the contract or the declarer is unknown or in doubt")
    return play, outcome.declarer


def _makeable(outcome: Outcome, optimum: Optimum) -> int | None:
    if isinstance(outcome.contract, Contract) and outcome.declarer:
        return optimum.table[outcome.declarer][outcome.contract.strain]
    return None


def _claim(report: Report, play: PlayAnalysis) -> Claim | None:
    outcome, cards = report.outcome, cards_analysed(play)
    # Many records give the opening lead alone.
    if outcome.basis is not Basis.CLAIM or outcome.tricks is None or cards == 1:
        return None
    if any(fault.rule in _NOT_A_CLAIM for fault in report.faults):
        return None
    return Claim(cards, outcome.tricks, play.tricks[-1])


def _parts_recorded(outcome: Outcome, play: PlayAnalysis | None, claim: Claim | None) -> list[Part]:
    if outcome.contract is PASSED_OUT or (outcome.basis is Basis.CARDS and play) or claim:
        return list(Part)
    if play is None:
        return []
    if cards_analysed(play) > 1:
        return [Part.OPENING_LEAD, Part.DECLARER_PLAY, Part.DEFENCE]
    return [Part.OPENING_LEAD]


def _rows(report: Report, optimum: Optimum) -> tuple[RowAnalysis, ...]:
    game = report.game
    if not game.score_rows or game.deal is None:
        return ()
    deal = game.deal.completed()

    @cache
    def after(strain: Strain, declarer: Seat, lead: Card) -> int:
        return best_tricks(Play(deal, strain, declarer.lho, [lead]), declarer)

    rows = []
    for result, text in zip(report.results, stated_leads(game), strict=True):
        outcome, lead = result.outcome, LEAD[text]
        makeable, declarer = _makeable(outcome, optimum), outcome.declarer
        if isinstance(outcome.contract, Contract) and declarer and lead and deal.holder(lead) is declarer.lho:
            strain = outcome.contract.strain
            step = TrickChange(Part.OPENING_LEAD, optimum.table[declarer][strain], after(strain, declarer, lead))
            split = split_of(report, outcome, optimum.par, makeable, [Part.OPENING_LEAD], [step])
            rows.append(RowAnalysis(result, makeable, lead, step.after - step.before, split))
        else:
            split = split_of(report, outcome, optimum.par, makeable, _parts_recorded(outcome, None, None), [])
            rows.append(RowAnalysis(result, makeable, None, None, split))
    return tuple(rows)
