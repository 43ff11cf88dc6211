"""The card player, which is the way into `players` for other packages.

Every function takes the `SeatView` of the player who must choose a card now, which is declarer's when dummy is to
play, and raises ValueError for any other view. Equal views and seeds give equal answers on every machine.

- `choose_card`: the card, its idea, and its reason in two wordings. It uses the solver if that is installed.
- `declarer_plan`: the count of winners or losers at trick 1.
- `safe_claim`: a line that takes the rest against every layout, if one is found. It is quick, and needs no solver.
- `judge_card`: whether a card was a mistake, on what the player could see. It needs the solver.
"""

from __future__ import annotations

from typing import NamedTuple

from pbntools.analysis.solver import solver_available
from pbntools.engine.cards import Card
from pbntools.engine.seat_view import SeatView
from pbntools.players.claim import SafeClaim, find_claim
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook
from pbntools.players.plan import plan_in_words
from pbntools.players.public_reason import told
from pbntools.players.rules_of_thumb.evident_ideas import evident_idea, only_card
from pbntools.players.rules_of_thumb.proposals import proposals
from pbntools.players.samples.best_in_trial import best_in_trial, loss, most_layouts
from pbntools.players.samples.trial import FairValue, Trial
from pbntools.players.trial_figures import figures_in_words

_CLEAR_LOSS = 0.15
"""A card is a mistake if it loses this many tricks on average, after the doubt in that figure is taken off."""
_HOPES = (Idea.FINESSE, Idea.TOWARDS_HONOUR, Idea.DROP, Idea.LONG_SUIT, Idea.FORCE_OUT, Idea.KEEP_ENTRY, Idea.EXIT)


class CardChoice(NamedTuple):
    """A card, and why."""

    card: Card
    idea: Idea | None
    """None where no idea fits, and the reason has only figures."""
    reason: str
    """For the player who chooses, as `you`. At trick 1, declarer's starts with the plan."""
    told: str
    """For any other seat, once the card is played. It names no other card, and gives no figures."""
    claim: SafeClaim | None
    """A safe claim that starts with this card, if there is one."""
    value: FairValue | None
    """None if no layouts were tried: without the solver, or with no real choice."""


class CardJudgement(NamedTuple):
    """A card that was played, judged by what its player could see."""

    is_mistake: bool
    """Whether another card was clearly better. If not, any trick that the card cost was bad luck."""
    value: FairValue
    best: CardChoice
    """What this player would have chosen, which may be the same card. Its `value` is never None."""


def choose_card(view: SeatView, seed: int | str = 0, *, use_solver: bool = True) -> CardChoice:
    """The card to play. Without the solver, or with `use_solver` off, the rules of thumb answer alone and at once."""
    outlook = Outlook(view)
    ideas = proposals(outlook)
    card = ideas[0].card if ideas else min(outlook.legal, key=lambda each: each.rank)
    claim = find_claim(outlook, card)
    if claim:
        return _explained(outlook, claim.line[0].cards[0], ideas, claim=claim)
    if not (use_solver and solver_available()) or outlook.equals(card) == outlook.legal:
        return _explained(outlook, card, ideas)
    trial = Trial(outlook, str(seed))
    return _explained(outlook, best_in_trial(outlook, trial, ideas), ideas, trial)


def declarer_plan(view: SeatView) -> str | None:
    """The top tricks or the losers, and where more tricks may come from. None unless declarer is to play to trick 1."""
    return _plan(Outlook(view))


def safe_claim(view: SeatView) -> SafeClaim | None:
    """One line that takes every remaining trick, the one in progress too, however the unseen cards lie."""
    return choose_card(view, use_solver=False).claim


def judge_card(view: SeatView, card: Card, seed: int | str = 0) -> CardJudgement:
    """Whether a legal card is a mistake, given the view just before it. Raises SolverMissingError."""
    outlook = Outlook(view)
    if card not in outlook.legal:
        raise ValueError(f"{outlook.seat} may not play {card.symbol} now")
    trial, ideas = Trial(outlook, str(seed)), proposals(outlook)
    trial.extend(most_layouts(outlook))
    best = best_in_trial(outlook, trial, ideas)
    is_mistake = loss(trial, card, best) >= _CLEAR_LOSS
    choice = _explained(outlook, best, ideas, trial, rival=card if is_mistake else None)
    return CardJudgement(is_mistake, trial.value(card), choice)


def _explained(
    outlook: Outlook,
    card: Card,
    ideas: list[Proposal],
    trial: Trial | None = None,
    claim: SafeClaim | None = None,
    rival: Card | None = None,
) -> CardChoice:
    proposal = _idea_of(outlook, card, ideas, claim)
    idea = proposal.idea if proposal else None
    sentences = [_plan(outlook), proposal.reason if proposal else f"Play {card.symbol}."]
    if claim and outlook.tricks_left > 1:
        sentences.append(claim.statement)
    if trial:
        if rival is None and ideas and ideas[0].card is not card:
            rival = ideas[0].card
        sentences.append(figures_in_words(outlook, trial, card, rival))
    reason = " ".join(sentence for sentence in sentences if sentence)
    return CardChoice(card, idea, reason, told(outlook, card, idea), claim, trial.value(card) if trial else None)


def _idea_of(outlook: Outlook, card: Card, ideas: list[Proposal], claim: SafeClaim | None) -> Proposal | None:
    if len(outlook.legal) == 1:
        return only_card(outlook)
    if claim:
        # With every trick certain, there is nothing to finesse or to set up.
        ideas = [each for each in ideas if each.idea not in _HOPES]
    return next((each for each in ideas if each.card is card), None) or evident_idea(outlook, card)


def _plan(outlook: Outlook) -> str | None:
    view = outlook.view
    if outlook.declaring and outlook.contract and view.dummy_dealt and len(view.tricks) == 1 and outlook.trick:
        return plan_in_words(outlook.contract, view.dealt, view.dummy_dealt)
    return None
