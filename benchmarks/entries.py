"""Counts the entry warnings on a folder of real events, and how many planted mistakes they catch.

python benchmarks/entries.py FOLDER
"""

from __future__ import annotations

import sys
from collections import Counter

import pbntools as pbn
from pbntools.checks.entries import Entry, entry_mistakes
from pbntools.engine.deal import Deal
from pbntools.records.rules import entries as rules

RULES = (rules.IMPOSSIBLE_SCORE, rules.LEAD_NOT_HELD, rules.UNLIKELY_DECLARER, rules.WRONG_HANDS)


def codes(deal: Deal, entries: list[Entry]) -> set[str]:
    """The kinds of warning that these results get with these hands."""
    return {mistake.fault.rule.code for mistake in entry_mistakes(deal, entries)}


def plant(deal: Deal, other_deal: Deal, entries: list[Entry], counts: Counter[str]) -> None:
    """Move each declarer to the other side, and then give the board the hands of another."""
    for entry in entries:
        if entry.outcome.declarer is not None:
            moved = entry._replace(outcome=entry.outcome._replace(declarer=entry.outcome.declarer.lho))
            counts["planted: declarers"] += 1
            counts["planted: declarers caught"] += rules.UNLIKELY_DECLARER.code in codes(deal, [moved])
    kind = "with leads" if entries[0].game.tables["ScoreTable"].column("Lead") else "with no leads"
    counts[f"planted: hands {kind}"] += 1
    counts[f"planted: hands {kind} caught"] += rules.WRONG_HANDS.code in codes(other_deal, entries)


def main(folder: str) -> None:
    """Print the counts for every game that has a traveller."""
    counts: Counter[str] = Counter()
    last = None
    for report in map(pbn.check, pbn.load(folder)):
        game = report.game
        entries = [Entry(game, one.row, one.outcome) for one in report.results if one.row is not None]
        entries = [entry for entry in entries if entry.outcome.score_ns is not None]
        if not entries:
            continue
        counts.update(travellers=1, results=len(entries))
        counts.update(fault.rule.code for fault in report.faults if fault.rule in RULES)
        if game.deal and game.deal.is_complete:
            if last and last != game.deal:
                plant(game.deal, last, entries, counts)
            last = game.deal
    for name, count in sorted(counts.items()):
        print(f"{count:8,}  {name}")


if __name__ == "__main__":
    main(sys.argv[1])
