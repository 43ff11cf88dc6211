"""What `pbn bid` does with an input: bids its deals, or reviews its auctions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pbntools.advice.call_review import CallReview, review_calls
from pbntools.advice.computer_auction import SYSTEM, bid_by_computer, was_played, why_unbiddable
from pbntools.checks.report import Report
from pbntools.cli.game_output import write_games
from pbntools.cli.inputs import CommandInputs
from pbntools.cli.output import MOST_REMARKS, Output, remark
from pbntools.engine.seats import SEATS, Seat, Vulnerability
from pbntools.engine.words import counted
from pbntools.views.bidding.data import bid_game_data, review_data
from pbntools.views.bidding.text import CAVEAT, review_text, review_total
from pbntools.views.game.diagrams import LINE, coloured
from pbntools.views.game.labels import board_of
from pbntools.views.json_games import json_texts
from pbntools.views.text import wrap


def write_bid_games(reading: CommandInputs, dealer: Seat, vulnerable: Vulnerability, path: str | None) -> None:
    """Write every game with the computer's auction. One that cannot be bid is written as it was."""
    write_games((bid or report for report, bid in _bid(reading, dealer, vulnerable)), None, path)


def write_bid_json(reading: CommandInputs, dealer: Seat, vulnerable: Vulnerability, out: Output) -> None:
    """Write the computer's auction on each deal that it can bid, with the meanings."""
    games = (bid_game_data(report, bid) for report, bid in _bid(reading, dealer, vulnerable) if bid)
    for text in json_texts(games, lambda: {"system": SYSTEM}):
        out.write(text)


def _bid(reading: CommandInputs, dealer: Seat, vulnerable: Vulnerability) -> Iterator[tuple[Report, Report | None]]:
    """Each game, and the same with the computer's auction if it can be bid."""
    unbid = played = no_dealer = no_vulnerability = 0
    for report in reading.reports():
        if reason := why_unbiddable(report.game):
            unbid += 1
            if unbid <= MOST_REMARKS:
                remark(f"{board_of(report.game)} is not bid: {reason}.")
            yield report, None
            continue
        if was_played(report.game):
            played += 1
        if report.dealer is None:
            no_dealer += 1
        if report.vulnerable is None:
            no_vulnerability += 1
        yield report, Report(bid_by_computer(report, dealer, vulnerable))
    if unbid > MOST_REMARKS:
        remark(f"In all, {counted(unbid, 'game')} could not be bid.")
    if played:
        remark(f"Left out of {counted(played, 'game')}: the record's own players, calls, play, results and commentary.")
    if no_dealer:
        remark(f"{dealer} deals in {counted(no_dealer, 'game')} with no dealer; --dealer chooses another.")
    if no_vulnerability:
        remark(f"Vulnerable is {vulnerable} in {counted(no_vulnerability, 'game')} with none; --vulnerable sets it.")


def write_review(
    reading: CommandInputs, seat: Seat | None, vulnerable: Vulnerability, out: Output, *, as_json: bool
) -> None:
    """Write where each record's calls differ from the system's, and how many agree."""
    totals = Counter(games=0, compared=0, differing=0)

    def reviews() -> Iterator[tuple[Report, CallReview]]:
        for report in reading.reports():
            if report.auction is None or report.game.deal is None or "Deal" in report.game.unreadable:
                continue
            seats = [seat] if seat else SEATS
            review = review_calls(report.auction, report.game.deal, report.vulnerable or vulnerable, seats)
            if review.compared:
                totals.update(games=1, compared=review.compared, differing=len(review.differences))
                yield report, review

    if as_json:
        games = (review_data(report, review) for report, review in reviews())
        for text in json_texts(games, lambda: {"totals": totals, "note": CAVEAT}):
            out.write(text)
        return
    out.write("\n".join(wrap(CAVEAT, LINE)) + "\n")
    for report, review in reviews():
        if review.differences:
            out.write("\n" + coloured(review_text(report, review, several_files=len(reading.inputs) > 1)))
    out.write(f"\n{review_total(**totals)}\n")
