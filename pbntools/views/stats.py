"""The statistics as text: tables of counts, with small bars."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pbntools.engine.calls import Strain
from pbntools.engine.cards import Suit
from pbntools.engine.seats import Seat
from pbntools.engine.words import counted
from pbntools.statistics.summary import Data
from pbntools.views.text import harmless, paint, width

_BAR = 16
_POINT_BANDS = [(0, 3), *((low, low + 1) for low in range(4, 22, 2)), (22, 37)]
_COMMON_SHAPES = 12
_CONTENTS = {
    "deal": "a deal",
    "auction": "an auction",
    "play": "cards played",
    "result": "a result",
    "score_table": "a traveller",
    "double_dummy": "double-dummy tricks",
    "commentary": "commentary",
    "errors": "errors",
}
_NOTHING = "·"


def stats_text(data: Data, *, ascii_only: bool = False) -> str:
    """The report of `pbn stats`. Parts with nothing to count are left out."""
    sections = (_contents(data), _player(data), _contracts(data["contracts"]), _leads(data["leads"]), _hands(data))
    text = "\n\n".join(filter(None, ("\n".join(lines) for lines in sections))) + "\n"
    return text.replace("█", "#").replace("▌", ":") if ascii_only else text


def _table(rows: Sequence[Sequence[str]], bars: Sequence[float] = (), *, head: bool = True) -> Iterator[str]:
    """The first column is aligned left and the others right. `bars` has a size for each row below the head."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    longest = max(bars, default=0) or 1
    sizes = [0, *bars] if head else bars
    for at, (label, *cells) in enumerate(rows):
        line = "  " + label + " " * (widths[0] - width(label))
        line += "".join(cell.rjust(room + 2) for cell, room in zip(cells, widths[1:], strict=True))
        if head and not at:
            yield paint(line.rstrip(), "dim")
        elif bars and (size := sizes[at]):
            whole, half = divmod(max(1, round(2 * _BAR * size / longest)), 2)
            yield f"{line}  {paint('█' * whole + '▌' * half, 'cyan')}"
        else:
            yield line.rstrip()


def _title(title: str, rest: str) -> str:
    return f"{paint(title, 'bold')}  {rest}"


def _percent(part: float, whole: float, places: int = 0) -> str:
    return f"{100 * part / whole:.{places}f}%" if whole else _NOTHING


def _made(tally: Data | None) -> str:
    return _percent(tally["made"], tally["made"] + tally["down"]) if tally else _NOTHING


def _beaten(tally: Data | None) -> str:
    return _percent(tally["down"], tally["made"] + tally["down"]) if tally else _NOTHING


def _count(tally: Data | None) -> str:
    return f"{tally['count']:,}" if tally else _NOTHING


def _contents(data: Data) -> Iterator[str]:
    totals = f"{counted(data['games'], 'game')} in {counted(data['files'], 'file')}"
    yield _title("Games", f"{totals}: {counted(data['deals'], 'different deal')}, {counted(data['results'], 'result')}")
    held = {_CONTENTS[name]: count for name, count in data["games_with"].items() if count}
    rows = [[f"with {name}", f"{count:,}", _percent(count, data["games"])] for name, count in held.items()]
    yield from _table(rows, list(held.values()), head=False)


def _player(data: Data) -> Iterator[str]:
    player = data["player"]
    if not player or not player["names_found"]:
        return
    names = player["names_found"]
    yield _title("Player", ", ".join(f"{harmless(name)} ({counted(count, 'board')})" for name, count in names.items()))
    roles = {"declaring side": "declaring", "  as declarer": "as_declarer", "defending": "defending"}
    rows = []
    for role, key in roles.items():
        if (tally := player[key])["count"]:
            success = f"{_beaten(tally)} beaten" if key == "defending" else f"{_made(tally)} made  "
            rows.append([role, _count(tally), f"{tally['made']:,}", f"{tally['down']:,}", success])
    if rows:
        yield from _table([["", "played", "made", "down", ""], *rows])
    for key, wording in (("score", "score {:+.0f}"), ("percentage", "percentage {:.2f}"), ("imps", "IMPs {:+.2f}")):
        if count := player[key]["count"]:
            source = "" if key == "score" else ", as the records state"
            yield f"  Mean {wording.format(player[key]['mean'])} over {counted(count, 'board')}{source}"


def _contracts(contracts: Data) -> Iterator[str]:
    no_result = contracts["count"] - contracts["made"] - contracts["down"]
    others = {"with no result": no_result, "passed out": contracts["passed_out"], "unknown": contracts["unknown"]}
    parts: list[str] = []
    if contracts["made"] or contracts["down"]:
        parts += f"{contracts['made']:,} made", f"{contracts['down']:,} down"
    parts += (f"{count:,} {what}" for what, count in others.items() if count)
    if parts:
        yield _title("Contracts", ", ".join(parts))
    if not contracts["count"]:
        return
    rows = [["level", *(word for strain in Strain for word in (strain.symbol, "made")), "all", "made"]]
    for level, total in contracts["by_level"].items():
        tallies = [*(contracts["by_contract"].get(level + strain.letter) for strain in Strain), total]
        rows.append([level, *_count_and_made(tallies)])
    tallies = [*(contracts["by_strain"].get(strain.letter) for strain in Strain), contracts]
    rows.append(["all", *_count_and_made(tallies)])
    yield from _table(rows)
    yield ""
    commonest = sorted(contracts["by_contract"].items(), key=lambda item: -item[1]["count"])[:8]
    yield from _made_table("commonest", {name[0] + Strain(name[1:]).symbol: tally for name, tally in commonest})
    kinds = {f"by {Seat.parse(seat)}": tally for seat, tally in contracts["by_declarer"].items()}
    if contracts["doubled"]["count"]:
        kinds["doubled"] = contracts["doubled"]
    if kinds:
        yield ""
        yield from _made_table(" " * len("commonest"), kinds)


def _count_and_made(tallies: Sequence[Data | None]) -> Iterator[str]:
    for tally in tallies:
        yield _count(tally)
        yield _made(tally) if tally else ""


def _made_table(heading: str, tallies: Mapping[str, Data]) -> Iterator[str]:
    rows = [[name, _count(tally), _made(tally)] for name, tally in tallies.items()]
    return _table([[heading, "played", "made"], *rows], [tally["count"] for tally in tallies.values()])


def _leads(leads: Data) -> Iterator[str]:
    if not leads["count"] and not leads["unreadable"]:
        return
    suits, notrump, trumps = leads["against_suits"], leads["against_notrump"], leads["trumps"]
    unread = f", and {leads['unreadable']:,} that cannot be read" if leads["unreadable"] else ""
    yield _title("Opening leads", f"{leads['count']:,}{unread}")
    suit_groups = [(f"{suit.symbol} {suit}", "by_suit", suit.letter) for suit in Suit]
    ranks = [(rank, "by_rank", rank) for rank in "AKQJT"]
    ranks += ("9 to 6", "by_rank", "9876"), ("5 to 2", "by_rank", "5432")
    head = ["", "v suits", "beaten", "v notrump", "beaten"]
    rows, bars = [head], []
    for label, kind, letters in (*suit_groups, *ranks):
        tallies = [
            _added_up([side[kind][letter] for letter in letters if letter in side[kind]]) for side in (suits, notrump)
        ]
        rows.append([label, *(cell for tally in tallies for cell in (_count(tally), _beaten(tally)))])
        bars.append(sum(tally["count"] for tally in tallies))
    rows.append(["a trump", _count(trumps), _beaten(trumps), "", ""])
    # One table, so that the columns and bars line up; the trumps' row is then shown with the suits.
    heading, *lines, trump_line = _table(rows, [*bars, trumps["count"]])
    yield from (heading, *lines[: len(suit_groups)], trump_line, "", *lines[len(suit_groups) :])


def _added_up(tallies: list[Data]) -> Data:
    return {key: sum(tally[key] for tally in tallies) for key in ("count", "made", "down")}


def _hands(data: Data) -> Iterator[str]:
    columns = {str(Seat.parse(seat)): hands for seat, hands in data["hands"].items()}
    if data["player"] and data["player"]["hands"]["count"]:
        columns = {"player": data["player"]["hands"]}
    total, expected = sum(hands["count"] for hands in columns.values()), data["expected"]
    if not total:
        return
    yield _title("High-card points", counted(total, "hand"))
    bands = {f"{low}-{high}": list(map(str, range(low, high + 1))) for low, high in _POINT_BANDS}
    means = (_NOTHING if hands["mean_points"] is None else f"{hands['mean_points']:.2f}" for hands in columns.values())
    yield from _frequencies(columns, "points", bands, expected, ["mean", *means, "", f"{expected['mean_points']:.2f}"])
    yield ""
    yield _title("Shapes", "in any order of suits")
    shapes = list(expected["shapes"])
    groups = {shape: [shape] for shape in shapes[:_COMMON_SHAPES]} | {"others": shapes[_COMMON_SHAPES:]}
    yield from _frequencies(columns, "shapes", groups, expected)


def _frequencies(
    columns: Data, kind: str, groups: Mapping[str, list[str]], expected: Data, footer: list[str] | None = None
) -> Iterator[str]:
    total = sum(hands["count"] for hands in columns.values())
    rows, bars = [["", *columns, "seen", "expected"]], []
    for label, keys in groups.items():
        counts = [sum(hands[kind].get(key, 0) for key in keys) for hands in columns.values()]
        chance = sum(expected[kind][key] for key in keys)
        rows.append([label, *(f"{n:,}" for n in counts), _percent(sum(counts), total, 1), _percent(chance, 1, 1)])
        bars.append(sum(counts))
    if footer:
        rows.append(footer)
        bars.append(0)
    return _table(rows, bars)
