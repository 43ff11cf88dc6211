"""Completes a sound game for export. What happened at the table is never changed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pbntools.checks.outcome import Basis
from pbntools.checks.report import Report
from pbntools.engine.cards import PACK
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.seats import Seat
from pbntools.records.game import Game
from pbntools.records.rules.result import PARTIAL_RESULT
from pbntools.records.sections import Comment, EndMark, RecordedAuction, RecordedPlay
from pbntools.records.source import END, Place
from pbntools.records.tables import Table
from pbntools.records.values import StatedTricks


def mended(report: Report) -> Game:
    """The game of a report with no errors, with all that can be derived filled in."""
    game, outcome = report.game, report.outcome
    passed_out = outcome.contract is PASSED_OUT
    result = game.result
    if outcome.basis is Basis.CARDS:
        result = StatedTricks(outcome.tricks)
    comments = list(game.comments)
    declarer = None if passed_out else outcome.declarer
    whole = replace(
        game,
        dealer=report.dealer,
        vulnerable=report.vulnerable,
        contract=outcome.contract,
        declarer=declarer,
        declarer_swapped=game.declarer_swapped and not passed_out,
        result=None if passed_out else result,
        auction=game.auction and _exported_auction(game.auction, report, comments),
        play=game.play and _exported_play(game.play, report, comments),
        tables=_with_totals(game),
        comments=tuple(comments),
    )
    # The writer looks to the source for the tags that were marked ##.
    return whole.read_from(game.source) if game.source else whole


def _with_totals(game: Game) -> Mapping[str, Table]:
    """The game's tables, with declarer's tricks for each Result that is counted from the contract."""
    totals = {
        index: row.tricks.for_declarer(row.declarer, row.contract)
        for index, row in enumerate(game.score_rows)
        if row.tricks and row.tricks.margin is not None and isinstance(row.contract, Contract)
    }
    if not totals:
        return game.tables
    table = game.tables["ScoreTable"]
    column = table.index("Result")
    rows = [list(row) for row in table.elements]
    for index, tricks in totals.items():
        if column is not None and column < len(rows[index]):
            rows[index][column] = str(tricks)
    return {**game.tables, "ScoreTable": Table(table.columns, rows)}


def _exported_auction(record: RecordedAuction, report: Report, comments: list[Comment]) -> RecordedAuction | None:
    """The auction from its dealer, with an end mark only where one is needed. `comments` move with their calls."""
    auction = report.auction
    if record.first is None and not record.calls:
        return record if record.notes else None
    if auction is None:
        return record
    if not auction.ended:
        return replace(record, first=auction.dealer, end=record.end or EndMark.CLOSED)
    made = [index for index, call in enumerate(record.calls) if call][: len(auction.calls)]
    # A spare pass goes, unless something is said about it.
    count = max([made[-1], *record.annotations]) + 1
    for at, comment in enumerate(comments):
        tag, item = comment.place
        if tag == "Auction" and (item == END or (isinstance(item, int) and item >= count)):
            comments[at] = comment._replace(place=Place(tag, END), after="")
    end = None if record.end is EndMark.CLOSED else record.end
    if end is None:
        _onto_last_move(comments, "Auction", count, record)
    return replace(record, first=auction.dealer, calls=record.calls[:count], end=end)


def _exported_play(record: RecordedPlay, report: Report, comments: list[Comment]) -> RecordedPlay | None:
    """The play with the leader's column first, and an end mark only where one is needed. `comments` move with it."""
    first, declarer = report.walk.first_column or record.first, report.outcome.declarer
    if record.first is None and not record.cards:
        return record if record.notes else None
    if first is None:
        return record
    record = replace(record, first=first)
    if report.play and declarer and not report.play.deal.is_ending and first is not declarer.lho:
        record = _from_column(record, first, declarer.lho, comments)
    # Dashes after the last trick go. So does a + there, unless it is all that keeps the game from being scored.
    spare = len(record.cards) > len(PACK) > max(record.annotations, default=0) and not any(record.cards[len(PACK) :])
    if spare and (record.end is not EndMark.CONTINUED or report.outcome.basis is Basis.CARDS):
        record = replace(record, cards=record.cards[: len(PACK)], end=None, next_card=None)
    # A * would make a Result final that may count only the tricks so far.
    in_doubt = any(fault.rule is PARTIAL_RESULT for fault in report.faults)
    if record.end is not EndMark.CONTINUED and not in_doubt:
        played_out = len(record.cards) >= len(PACK) and all(record.cards[: len(PACK)])
        no_mark = played_out or (record.end is None and len(record.cards) >= len(PACK))
        record = replace(record, end=None if no_mark else EndMark.CLOSED)
        if no_mark:
            _onto_last_move(comments, "Play", len(record.cards), record)
    return record


def _onto_last_move(comments: list[Comment], section: str, count: int, record: RecordedAuction | RecordedPlay) -> None:
    """With no end mark, a comment at the end follows the last call or card and all its annotations."""
    annotation = record.annotations.get(count - 1)
    last_mark = ""
    if annotation and annotation.glyphs:
        last_mark = f"${annotation.glyphs[-1]}"
    elif annotation and annotation.notes:
        last_mark = f"={annotation.notes[-1]}="
    for at, comment in enumerate(comments):
        if comment.place == Place(section, END):
            comments[at] = comment._replace(place=Place(section, count - 1), after=last_mark)


def _from_column(record: RecordedPlay, old: Seat, new: Seat, comments: list[Comment]) -> RecordedPlay:
    """The same play, with another seat's column first."""

    def moved(index: int) -> int:
        return index // 4 * 4 + (index + old - new) % 4

    by_index = {moved(index): card for index, card in enumerate(record.cards)}
    for at, comment in enumerate(comments):
        tag, item = comment.place
        if tag == "Play" and isinstance(item, int):
            comments[at] = comment._replace(place=Place(tag, moved(item)))
    count, next_card = len(record.cards), record.next_card
    # A mark for the next card that has a line to itself belongs to no column, so it stays where it is.
    if not (next_card == count - 1 and count % 4 == 1):
        count += -count % 4  # up to a whole trick
        if next_card is not None:
            next_card = moved(next_card)
    return replace(
        record,
        first=new,
        cards=tuple(by_index.get(index) for index in range(count)),
        annotations={moved(index): annotation for index, annotation in record.annotations.items()},
        next_card=next_card,
    )
