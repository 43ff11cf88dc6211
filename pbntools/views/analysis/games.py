"""One game's analysis, for a person to read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pbntools.advice.card_review import JudgedCard
from pbntools.analysis.games import Analysis, Claim, RowAnalysis
from pbntools.analysis.par_gap import Part, Split, score_with
from pbntools.analysis.player_ledger import FollowedRow
from pbntools.analysis.tricks import CostlyCard, cards_analysed
from pbntools.checks.outcome import Basis, Outcome
from pbntools.checks.report import Report
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat, Side
from pbntools.engine.words import counted
from pbntools.scoring.duplicate import points_for_side
from pbntools.views.analysis import judgements
from pbntools.views.game.diagrams import coloured
from pbntools.views.game.labels import result_of, with_file_name
from pbntools.views.makeable import par_line, table_lines
from pbntools.views.text import harmless, paint, width, wrap

CAVEAT = "These are judgements with all four hands in view, which no player had."
FAIR_CAVEAT = "Costs are found with all four hands in view, and judged by what the player saw."
ROWS_HINT = "For a pair's results, board by board, add --player and a name or a pair's number."
_WIDTH, _BENEATH = 79, " " * 12


def game_text(
    analysis: Analysis,
    rows: Sequence[FollowedRow] = (),
    previous: Analysis | None = None,
    side: Side | None = None,
    judged: Sequence[JudgedCard] = (),
    *,
    several_files: bool = False,
) -> str:
    """The table and par, the result against par, the costly cards, the claim, and these rows of the traveller.

    The table is not shown again where the `previous` game has the same deal. Points are for `side`, or North-South.
    """
    report = analysis.report
    lines = [name_among_files(report, several=several_files) + _dealer_and_vulnerability(report)]
    if analysis.optimum:
        if previous is None or previous.report.game.deal != report.game.deal:
            lines += table_lines(analysis.optimum)
        lines.append(par_line(analysis.optimum.par))
    if analysis.reason:
        lines.append(paint(f"{_what_is_missing(analysis)}:", "yellow") + f" {analysis.reason}.")
    if report.outcome.contract and analysis.optimum:
        declarer = _who(report, report.outcome.declarer) if report.outcome.declarer else ""
        lines += _result(report, report.outcome, declarer, analysis, side or Side.NS)
    lines += _costly_card_lines(analysis, judged)
    if analysis.claim:
        lines.append(_claim(analysis.claim))
    for row, rows_side in rows:
        lines += _row(report, row, rows_side or Side.NS)
    return coloured("\n".join(lines)) + "\n"


def game_name(report: Report) -> str:
    """A game's heading: `Board 7 (game 3)`, or `Game 3` if it has no board number."""
    game = report.game
    return harmless(f"Board {game.board} (game {game.number})" if game.board else f"Game {game.number}")


def name_among_files(report: Report, *, several: bool) -> str:
    """A game's heading, after its file's name if there are `several` files."""
    return with_file_name(report.game, game_name(report)) if several else game_name(report)


def _what_is_missing(analysis: Analysis) -> str:
    if analysis.optimum:
        return "The play is not analysed"
    if analysis.play:
        return "No table"
    return "Not analysed"


def _dealer_and_vulnerability(report: Report) -> str:
    marks = []
    if report.dealer:
        marks.append(f"dealer {report.dealer}")
    if report.vulnerable:
        marks.append(f"vulnerable {report.vulnerable}")
    return f": {', '.join(marks)}" if marks else ""


def _who(report: Report, seat: Seat) -> str:
    name = report.game.player(seat)
    return harmless(f"{seat} ({name})") if name else str(seat)


def _result(
    report: Report, outcome: Outcome, declarer: str, found: Analysis | RowAnalysis, side: Side
) -> Iterator[str]:
    played = f"{outcome.symbol} by {declarer}" if declarer else result_of(outcome)
    score = "not scored" if outcome.score_ns is None else _points(side, outcome.score_ns)
    yield f"{played}: {score}{_best_play(report, outcome, found.makeable, side)}"
    if outcome.score_ns is None and outcome.reason:
        yield f"  No score: {harmless(outcome.reason)}."
    if found.split:
        yield f"  {against_par(found.split, outcome, side)}"


def _points(side: Side, points_ns: int) -> str:
    return f"{side.value} {signed(points_for_side(side, points_ns))}"


def _best_play(report: Report, outcome: Outcome, tricks: int | None, side: Side) -> str:
    if tricks is None:
        return ""
    text, score_ns = f"; best play makes {counted(tricks, 'trick')}", score_with(report, outcome, tricks)
    return text if score_ns is None else f"{text}, {_points(side, score_ns)}"


def against_par(split: Split, outcome: Outcome, side: Side) -> str:
    """One side's points against par, and the parts of the game in which they arose."""
    parts = {part: points_for_side(side, points) for part, points in split.parts.items() if points}
    moved = [f"{_part_name(part, split, outcome)} {points:+}" for part, points in parts.items()]
    against = f"{_points(side, split.difference_ns)} against par" if split.difference_ns else "Equal to par"
    return f"{against}: {', '.join(moved)}" if moved else against


def _part_name(part: Part, split: Split, outcome: Outcome) -> str:
    if part is not Part.OTHER:
        return part.replace("_", " ")
    if outcome.basis in (Basis.SCORE, Basis.AGREED):
        return "a stated or agreed score"
    if split.parts[Part.DECLARER_PLAY] is None:
        return "play" if split.parts[Part.OPENING_LEAD] is None else "later play"
    return "an irregularity or unrecorded play"


def signed(points: int) -> str:
    """Points with their sign, as in `+420`; zero has none."""
    return f"{points:+}" if points else "0"


def _costly_card_lines(analysis: Analysis, judged: Sequence[JudgedCard]) -> Iterator[str]:
    report, declarer = analysis.report, analysis.declarer
    if analysis.play is None or declarer is None:
        return
    if not analysis.play.costly:
        lead_only = cards_analysed(analysis.play) == 1
        yield paint("  The opening lead cost nothing." if lead_only else "  No recorded card cost a trick.", "green")
    dummy = declarer.partner if report.outcome.declarer else None
    players = [f"{dummy} (dummy)" if card.seat is dummy else _who(report, card.seat) for card in analysis.play.costly]
    for card, player in zip(analysis.play.costly, players, strict=True):
        when = f"Trick {card.trick}" if card.at else "Lead"
        padding = " " * (max(map(width, players)) - width(player))
        cost = counted(card.cost, "trick") + paint(_stake(card, report.outcome), "bold", "yellow")
        yield f"  {when:<8}  {player}{padding}  {card.card.symbol} cost {cost}; better {cards_by_suit(card.better)}"
        for judgement in judged:
            if judgement.costly is card:
                yield from _judgement_lines(judgement)


def _judgement_lines(judged: JudgedCard) -> Iterator[str]:
    paragraphs = [judgements.verdict(judged)]
    if judged.is_mistake:
        paragraphs += judgements.better_card(judged), judgements.punishment(judged)
    for paragraph in paragraphs:
        yield from wrap(paragraph, _WIDTH, indent=_BENEATH, hanging=_BENEATH)


def _stake(card: CostlyCard, outcome: Outcome) -> str:
    if not isinstance(outcome.contract, Contract) or not card.decides(outcome.contract):
        return ""
    return " and the contract" if card.after < card.before else " and let the contract make"


def cards_by_suit(cards: Sequence[Card]) -> str:
    """Cards as in `♠AK ♦4`."""
    hand = Hand.of(cards)
    return " ".join(suit.symbol + hand.holding(suit) for suit in dict.fromkeys(card.suit for card in cards))


def _claim(claim: Claim) -> str:
    when = f"during trick {claim.cards // 4 + 1}" if claim.cards % 4 else f"after trick {claim.cards // 4}"
    opening = f"  Claim {when}, for {counted(claim.tricks, 'trick')} in all: "
    if claim.sound:
        return opening + paint("sound", "green")
    verdict = "best defence holds declarer to" if claim.best < claim.tricks else "declarer could have taken"
    return opening + paint(f"not sound, {verdict} {claim.best}", "bold", "yellow")


def _row(report: Report, row: RowAnalysis, side: Side) -> Iterator[str]:
    outcome = row.result.outcome
    if outcome.contract is None:
        return
    yield paint(harmless(f"{row.result.ns or '?'} (NS) against {row.result.ew or '?'} (EW)"), "dim")
    yield from _result(report, outcome, str(outcome.declarer or ""), row, side)
    if row.lead:
        cost = row.lead_cost
        yield f"  The lead of {row.lead.symbol} cost {counted(cost, 'trick') if cost else 'nothing'}."
