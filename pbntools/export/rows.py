"""One flat row for each result, with what an analyst would otherwise have to derive."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, pairwise

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.outcome import Basis
from pbntools.checks.report import Report, Result
from pbntools.checks.sittings import LEAD, stated_leads
from pbntools.engine.cards import SUITS, Card
from pbntools.engine.contract import Contract
from pbntools.engine.deal import HIDDEN_DEAL, Deal
from pbntools.engine.seats import SEATS
from pbntools.formats.csv.results import ASSIGNED
from pbntools.records.game import Game
from pbntools.records.source import Place
from pbntools.records.values import UNKNOWN
from pbntools.scoring.duplicate import points_for_side

Row = dict[str, str | int | None]

TAG_COLUMNS = {
    "event": "Event", "site": "Site", "date": "Date", "stage": "Stage", "section": "Section", "round": "Round",
    "table": "Table", "room": "Room", "home_team": "HomeTeam", "visit_team": "VisitTeam", "scoring": "Scoring",
}  # fmt: skip
_SEATS = [seat.name.lower() for seat in SEATS]
COLUMNS = (
    "file", "line", "game", *TAG_COLUMNS, "board", "dealer", "vulnerable", "ns", "ew", *_SEATS,
    "contract", "level", "strain", "risk", "declarer", "tricks", "overtricks", "score_ns", "score_declarer",
    "award", "count", "reason", "lead", "trump_fit",
    *(f"{seat}_{figure}" for seat in _SEATS for figure in ("hcp", "shape")), "deal", "auction",
)  # fmt: skip


def rows(source: SomeGames) -> Iterator[Row]:
    """A dict for each result in a file, a folder or some games: the rows of `pbn convert --to csv`.

    Every dict has the same keys, and None for what is unknown. So `pandas.DataFrame(rows("club.pbn"))` is a table.

    >>> row = next(pbn.rows("examples/lesson.pbn"))
    >>> row["contract"], row["tricks"], row["score_ns"]
    ('3NT', 10, 430)
    """
    return (row for report in each_report(source) for row in rows_of(report))


def rows_of(report: Report) -> Iterator[Row]:
    """A row for each result of a checked game, with every one of COLUMNS as a key."""
    game, source = report.game, report.game.source
    # A deal with a card too many or too few has no points or shapes worth counting.
    sound = game.deal and game.deal.is_playable and "Deal" not in game.unreadable
    deal = game.deal.completed() if game.deal and sound else HIDDEN_DEAL
    shared: Row = dict.fromkeys(COLUMNS)
    shared.update({column: game.tag(tag) for column, tag in TAG_COLUMNS.items()}, **_hands(deal))
    shared.update(
        file=source.path if source else None,
        line=source.line_of() if source else None,
        game=game.number,
        board=game.board,
        dealer=report.dealer.letter if report.dealer else None,
        vulnerable=report.vulnerable.value if report.vulnerable else None,
        deal=str(game.deal) if game.deal and any(game.deal.hands) else None,
    )
    in_table, leads = _table_columns(game), stated_leads(game)
    for result in report.results:
        row = shared | result_figures(result) | _derived(result, deal)
        lead: Card | None
        if result.row is None and report.play and report.play.cards:
            lead = report.play.cards[0]
        else:
            lead = LEAD[leads[result.row or 0]]
        row["lead"] = lead.text if lead else None
        if result.row is None:
            row.update(_at_the_table(report))
        else:
            row.update((column, values[result.row]) for column, values in in_table.items())
            row["award"] = _award(game, result.row, result)
        yield row


def result_figures(result: Result) -> Row:
    """What the JSON of a game and a row both say of a result."""
    outcome = result.outcome
    return {
        "ns": result.ns,
        "ew": result.ew,
        "contract": str(outcome.contract) if outcome.contract else None,
        "declarer": outcome.declarer.letter if outcome.declarer else None,
        "tricks": outcome.tricks,
        "score_ns": outcome.score_ns,
        "count": result.multiplicity,
        "reason": outcome.reason,
    }


def _hands(deal: Deal) -> Row:
    row: Row = {}
    for seat, hand in deal.known():
        row[f"{_SEATS[seat]}_hcp"] = hand.hcp
        row[f"{_SEATS[seat]}_shape"] = "-".join(map(str, hand.shape))
    return row


def _derived(result: Result, deal: Deal) -> Row:
    contract, declarer, tricks, score = result.outcome[:4]
    if not isinstance(contract, Contract):
        return {}
    row: Row = {"level": contract.level, "strain": contract.strain.letter, "risk": contract.risk.mark}
    if tricks is not None:
        row["overtricks"] = tricks - contract.target
    if declarer and score is not None:
        row["score_declarer"] = points_for_side(declarer.side, score)
    if declarer and (trump := contract.strain.trump):
        own, dummy = deal[declarer], deal[declarer.partner]
        if own and dummy:
            row["trump_fit"] = sum(hand.shape[SUITS.index(trump)] for hand in (own, dummy))
    return row


def _at_the_table(report: Report) -> Row:
    game = report.game
    calls = game.auction.calls if game.auction else ()
    return {
        **{name: game.player(seat) for name, seat in zip(_SEATS, SEATS, strict=True)},
        "auction": " ".join(call.text if call else "^S" for call in calls) or None,
    }


def _table_columns(game: Game) -> dict[str, list[str | None] | list[int]]:
    """What each row of a ScoreTable says for itself."""
    if not game.score_rows:
        return {}
    table, columns = game.tables["ScoreTable"], dict[str, list[str | None] | list[int]]()
    for name in ("section", "round", "table"):
        if values := table.column(name):
            columns[name] = [None if value in UNKNOWN else value for value in values]
    for name, seat in zip(_SEATS, SEATS, strict=True):
        if values := table.column(f"Name_{seat}") or table.column(f"PlayerId_{seat}"):
            columns[name] = [None if value in UNKNOWN else value for value in values]
    if source := game.source:
        starts = [source.span(Place("ScoreTable", (row, 0)))[0] for row in range(len(game.score_rows))]
        steps = (source.text.count("\n", *between) for between in pairwise([0, *starts]))
        columns["line"] = list(accumulate(steps, initial=source.line))[1:]
    return columns


def _award(game: Game, index: int, result: Result) -> str | None:
    stated = game.score_rows[index]
    if stated.award:
        return "/".join(stated.award)
    return ASSIGNED if stated.assigned and result.outcome.basis is Basis.SCORE else None
