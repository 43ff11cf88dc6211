"""Analyses and audits as plain values, for JSON."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.advice.card_review import JudgedCard
from pbntools.analysis.audit import Disagreement, TableAudit
from pbntools.analysis.games import Analysis, Claim, RowAnalysis
from pbntools.analysis.optimum import Optimum
from pbntools.analysis.par_gap import Split, part_of, score_with
from pbntools.analysis.player_ledger import FollowedRow, PoorBoard
from pbntools.analysis.player_summary import PlayerSummary, RoleRecord
from pbntools.analysis.tricks import CostlyCard, cards_analysed
from pbntools.checks.outcome import Outcome
from pbntools.checks.report import Report
from pbntools.engine.calls import Strain
from pbntools.engine.seat_view import chooser
from pbntools.engine.seats import Seat
from pbntools.players.samples.trial import FairValue
from pbntools.views.json_games import Data, identity_data


def game_data(analysis: Analysis, rows: list[FollowedRow], judged: Sequence[JudgedCard] = ()) -> Data:
    """One game's analysis, these rows of its traveller, and any judgements of its costly cards, for JSON."""
    report, declarer = analysis.report, analysis.declarer
    costly = [costly_data(card, report, declarer) for card in analysis.costly_cards] if declarer else []
    for card, judgement in zip(costly, judged, strict=False):
        card["fair"] = judgement_data(judgement)
    return {
        **identity_data(report),
        **_optimum(analysis.optimum),
        "reason": analysis.reason,
        **_outcome(report, report.outcome, analysis.makeable, analysis.split),
        "cards_analyzed": cards_analysed(analysis.play) if analysis.play else 0,
        "costly_cards": None if analysis.reason and not analysis.play else costly,
        "claim": _claim(analysis.claim) if analysis.claim else None,
        "traveller": [_row(report, row) for row, _ in rows],
    }


def player_data(player: PlayerSummary, *, fair: bool = False) -> Data:
    """One player's points against par, and the tricks given away in each role, as plain values for JSON."""
    points = {"against_par": player.against_par, "bidding": player.bidding, "play": player.play}
    judged = {"mistakes": player.mistakes, "bad_luck": player.bad_luck} if fair else {}
    return {
        "name": player.name,
        "boards": player.boards,
        **(points if player.boards else dict.fromkeys(points)),
        **{role.value: _role(record) for role, record in player.roles.items()},
        **judged,
    }


def poor_board_data(board: PoorBoard) -> Data:
    """A board below par, with the points for the player's own side."""
    return {**identity_data(board.report), "side": board.side.value, "against_par": board.against_par}


def _role(record: RoleRecord) -> Data | None:
    if not record.boards:
        return None
    return {"boards": record.boards, "costly_cards": record.costly_cards, "tricks": record.tricks}


def audit_data(audit: TableAudit) -> Data:
    """How one game's stated table and par compare with the solver's, as plain values for JSON."""
    return {
        **identity_data(audit.report),
        **_optimum(audit.optimum),
        "compared": audit.compared,
        "masked": audit.masked,
        "disagreements": [_disagreement(wrong) for wrong in audit.disagreements],
        "unchecked": audit.unchecked,
    }


def _optimum(optimum: Optimum | None) -> Data:
    if optimum is None:
        return {"table": None, "par": None}
    table, par = optimum
    return {
        "table": {seat.letter: {strain.letter: table[seat][strain] for strain in reversed(Strain)} for seat in Seat},
        "par": {"score_ns": par.score_ns, "contracts": list(map(str, par.contracts)) or ["Pass"]} if par else None,
    }


def _outcome(report: Report, outcome: Outcome, makeable: int | None, split: Split | None) -> Data:
    return {
        "contract": str(outcome.contract) if outcome.contract else None,
        "declarer": outcome.declarer.letter if outcome.declarer else None,
        "tricks": outcome.tricks,
        "score_ns": outcome.score_ns,
        "makeable": makeable,
        "makeable_score_ns": None if makeable is None else score_with(report, outcome, makeable),
        "against_par": _split(split) if split else None,
    }


def _split(split: Split) -> Data:
    return {"difference_ns": split.difference_ns, **{part.value: points for part, points in split.parts.items()}}


def costly_data(card: CostlyCard, report: Report, declarer: Seat) -> Data:
    """A costly card, as plain values for JSON."""
    return {
        "trick": card.trick,
        "seat": card.seat.letter,
        "card": card.card.text,
        "cost": card.cost,
        "better": [better.text for better in card.better],
        "player": report.game.player(chooser(card.seat, declarer)),
        "part": part_of(card, declarer),
        "before": card.before,
        "after": card.after,
    }


def judgement_data(judged: JudgedCard) -> Data:
    """Whether a card was a mistake or bad luck, as plain values for JSON."""
    better = None
    if choice := judged.better:
        better = {"card": choice.card.text, "idea": choice.idea, "reason": choice.reason, **_value(choice.value)}
    return {
        "verdict": "mistake" if judged.is_mistake else "bad_luck",
        **_value(judged.value),
        "better": better,
        "punishment": [[card.text for card in trick.cards] for trick in judged.punishment],
    }


def _value(value: FairValue | None) -> Data:
    assert value is not None
    chance = None if value.chance is None else round(value.chance, 3)
    return {"chance": chance, "tricks": round(value.tricks, 2), "layouts": value.layouts}


def _claim(claim: Claim) -> Data:
    return {**claim._asdict(), "sound": claim.sound}


def _row(report: Report, row: RowAnalysis) -> Data:
    return {
        "ns": row.result.ns,
        "ew": row.result.ew,
        **_outcome(report, row.result.outcome, row.makeable, row.split),
        "lead": row.lead.text if row.lead else None,
        "lead_cost": row.lead_cost,
    }


def _disagreement(wrong: Disagreement) -> Data:
    return {
        "tag": wrong.tag,
        "declarer": wrong.declarer.letter if wrong.declarer else None,
        "strain": wrong.strain.letter if wrong.strain else None,
        "stated": wrong.stated,
        "solved": wrong.solved,
    }
