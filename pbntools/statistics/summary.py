"""The statistics as plain data: what `pbn stats --format json` prints, and what its text is drawn from."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.dealing.hand_counts import pattern_chances, point_chances
from pbntools.editing.ledger import open_ledger
from pbntools.engine.calls import BIDS, Strain
from pbntools.engine.cards import PACK, Card, Rank, Suit
from pbntools.engine.misuse import require
from pbntools.engine.seats import SEATS
from pbntools.statistics.figures import ContractCounts, Fate, HandCounts, LeadCounts, Mean
from pbntools.statistics.game_counts import GameCounts
from pbntools.statistics.part_counts import CONTENTS

Data = dict[str, Any]


def stats(games: SomeGames, *, player: str | None = None) -> Data:
    """What `pbn stats --format json` gives: counts of contents, contracts, leads, points and shapes.

    With `player`, only the tables at which that person sat are counted.

    >>> pbn.stats(pbn.deal_boards(16))["hands"]["N"]["count"]
    16
    """
    reports = each_report(games)
    require("player", player, str | None, "a name")
    with open_ledger() as deals:
        counts = GameCounts(deals, player)
        for report in reports:
            counts.add(report)
    return summary(counts)


def summary(counts: GameCounts) -> Data:
    """The counts as plain data for JSON, beside the frequencies that fair dealing would give."""
    points = point_chances()
    return {
        "files": counts.files,
        "games": counts.games,
        "deals": counts.deals,
        "results": counts.results,
        "games_with": {name: counts.contents[name] for name in CONTENTS},
        "contracts": _contracts(counts.contracts),
        "leads": _leads(counts.leads),
        "hands": {seat.letter: _hands(hands) for seat, hands in counts.hands.items()},
        "expected": {
            "mean_points": float(sum(number * chance for number, chance in points.items())),
            "points": {str(number): float(chance) for number, chance in points.items()},
            "shapes": {_spelled(pattern): float(chance) for pattern, chance in pattern_chances().items()},
        },
        "player": None if counts.name is None else _player(counts),
    }


def _fate(*fates: Fate) -> Data:
    fate = sum(fates, Fate())
    known = fate.made + fate.down
    percent = round(100 * fate.made / known, 2) if known else None
    return {"count": fate.played, "made": fate.made, "down": fate.down, "made_percent": percent}


def _grouped(names: Iterable[str], fates: Iterable[tuple[str, Fate]]) -> Data:
    """The sum for each name that has any, in the order of `names`."""
    groups = defaultdict(list)
    for name, fate in fates:
        groups[name].append(fate)
    return {name: _fate(*groups[name]) for name in names if name in groups}


def _contracts(contracts: ContractCounts) -> Data:
    bids = contracts.by_bid.items()
    return {
        **_fate(*contracts.by_bid.values()),
        "passed_out": contracts.passed_out,
        "unknown": contracts.unknown,
        "doubled": _fate(contracts.doubled),
        "by_contract": _grouped(map(str, BIDS), ((f"{level}{strain.letter}", fate) for (level, strain), fate in bids)),
        "by_level": _grouped("1234567", ((str(level), fate) for (level, _), fate in bids)),
        "by_strain": _grouped((each.letter for each in Strain), ((strain.letter, fate) for (_, strain), fate in bids)),
        "by_declarer": _grouped(
            (seat.letter for seat in SEATS), ((seat.letter, fate) for seat, fate in contracts.by_declarer.items())
        ),
    }


def _leads(leads: LeadCounts) -> Data:
    cards = leads.by_card.items()
    return {
        "count": sum(fate.played for _, fate in cards),
        "unreadable": leads.unreadable,
        "trumps": _fate(*(fate for (card, strain), fate in cards if card.suit is strain.trump)),
        "against_notrump": _cards_led({key: fate for key, fate in cards if key[1] is Strain.NOTRUMP}),
        "against_suits": _cards_led({key: fate for key, fate in cards if key[1] is not Strain.NOTRUMP}),
    }


def _cards_led(leads: Mapping[tuple[Card, Strain], Fate]) -> Data:
    def by(names: Iterable[str], name: Callable[[Card], str]) -> Data:
        return _grouped(names, ((name(card), fate) for (card, _), fate in leads.items()))

    return {
        **_fate(*leads.values()),
        "by_suit": by((suit.letter for suit in Suit), lambda card: card.suit.letter),
        "by_rank": by((rank.letter for rank in reversed(Rank)), lambda card: card.rank.letter),
        "by_card": by(map(str, PACK), str),
    }


def _hands(hands: HandCounts) -> Data:
    count = hands.points.total()
    patterns = Counter(dict(sorted(hands.patterns.items())))
    return {
        "count": count,
        "mean_points": _mean(Mean(sum(points * times for points, times in hands.points.items()), count)),
        "points": {str(points): times for points, times in sorted(hands.points.items())},
        "shapes": {_spelled(pattern): times for pattern, times in patterns.most_common()},
    }


def _player(counts: GameCounts) -> Data:
    personal = counts.personal
    means = {"score": personal.score, "percentage": personal.percentage, "imps": personal.imps}
    return {
        "name": counts.name,
        "names_found": dict(personal.names.most_common()),
        "declaring": _fate(personal.declaring),
        "as_declarer": _fate(personal.declarer),
        "defending": _fate(personal.defending),
        **{name: {"count": mean.count, "mean": _mean(mean)} for name, mean in means.items()},
        "hands": _hands(personal.hands),
    }


def _mean(mean: Mean) -> float | None:
    return None if mean.value is None else round(mean.value, 2)


def _spelled(pattern: tuple[int, ...]) -> str:
    return "-".join(map(str, pattern))
