"""The bidder on random deals, in all four seats: python -m benchmarks.bidding [DEALS] [--solve]

It gives the time for a call with its reason, and what the contracts are like. With `--solve` it also scores them double
dummy, against par.
"""

from __future__ import annotations

import argparse
import time
from collections import defaultdict
from statistics import mean

import pbntools as pbn
from pbntools.bidding.strains import GAME_LEVEL, is_game

Figures = dict[str, list[float]]


def bid_out(game: pbn.Game) -> pbn.Auction:
    auction = pbn.Auction(game.dealer)
    while not auction.ended:
        auction.call(pbn.suggest_call(game.deal[auction.turn], auction, game.vulnerable).call)
    return auction


def count_habits(game: pbn.Game, auction: pbn.Auction, figures: Figures) -> None:
    sides = {seat.side for seat, call in auction.calls if call.text != "Pass"}
    figures["both sides bid, %"].append(100 * (len(sides) == 2))
    figures["passed out, %"].append(100 * (not sides))
    if not sides:
        return
    contract = auction.contract
    figures["doubled, %"].append(100 * (contract.risk is not pbn.Risk.UNDOUBLED))
    if suit := contract.strain.trump:
        trumps = sum(len(game.deal[seat].cards(suit)) for seat in auction.declarer.side.seats)
        figures["suit contracts with under seven trumps, %"].append(100 * (trumps < 7))


def count_results(auction: pbn.Auction, analysis: pbn.Analysis, figures: Figures) -> None:
    table, declarer, last = analysis.optimum.table, auction.declarer, auction.last_bid
    score = 0
    if declarer:
        tricks = table[declarer][last.strain]
        score = pbn.duplicate_score(auction.contract, tricks, declarer in analysis.report.game.vulnerable).total
        if declarer.side is pbn.Side.EW:
            score = -score
        if is_game(last):
            figures["bid games and slams that make, %"].append(100 * (tricks >= last.level + 6))
    figures["IMPs from par"].append(abs(pbn.imps(score - analysis.optimum.par.score_ns)))
    for side in pbn.Side:
        if any(table[seat][strain] >= level + 6 for seat in side.seats for strain, level in GAME_LEVEL.items()):
            figures["making games bid, %"].append(100 * (declarer in side.seats and is_game(last)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=1000)
    parser.add_argument("--solve", action="store_true", help="score the contracts double dummy")
    options = parser.parse_args()
    games = list(pbn.deal_boards(options.deals, seed="bidding"))
    start = time.process_time()
    auctions = [bid_out(game) for game in games]
    seconds = time.process_time() - start
    figures: Figures = defaultdict(list)
    figures["ms a call, start-up included"].append(1000 * seconds / sum(len(auction.calls) for auction in auctions))
    for game, auction in zip(games, auctions):
        count_habits(game, auction, figures)
    if options.solve:
        for auction, analysis in zip(auctions, pbn.analyze(games)):
            count_results(auction, analysis, figures)
    for name, values in figures.items():
        print(f"{name:44} {mean(values):6.2f}")


if __name__ == "__main__":
    main()
