"""The inputs of the growth benchmark. Each function fills the current folder for a size, and returns the arguments."""

from __future__ import annotations

import random
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pbntools as pbn
from benchmarks.broadcasts import write_broadcasts
from benchmarks.records import write_records
from benchmarks.scoring import pairs_event
from pbntools.export.targets import TARGETS
from tests.support.games import random_game

_DEAL = "md|1SAKQJHAKQDAKQCAKQ,ST98HJT98DJT9CJT9,S765H765D8765C876,|"


class Case(NamedTuple):
    name: str
    size: int
    """The usual size."""
    make: Callable[[int], str]
    command: str
    """With {} for what `make` returns."""


def _file(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def _records(kind: str, games: int) -> str:
    write_records(Path("games.pbn"), kind, games)
    return "games.pbn"


def _converted(format: str, games: int) -> str:
    pbn.convert(_records("full", games), f"other.{format}")
    return f"other.{format}"


def _broadcasts(files: int) -> str:
    write_broadcasts(Path(), files)
    return "."


def _zip(files: int) -> str:
    rng = random.Random(files)
    with zipfile.ZipFile("boards.zip", "w") as packed:
        for number in range(files):
            packed.writestr(f"{number}.pbn", random_game(rng, number % 32 + 1).text)
    return "boards.zip"


def _event(tables: int, boards: int = 6) -> str:
    return _file("event.pbn", pairs_event(tables, boards))


def _evenings(files: int) -> str:
    for number in range(files):
        date = f'[Date "{2000 + number}.01.01"]\n[Board'
        _file(f"{number}.pbn", pairs_event(6, 8, seed=number).replace("[Board", date))
    return "."


def _scored(form: str, tables: int) -> str:
    from click.testing import CliRunner

    from pbntools.cli.main import pbn as command

    CliRunner().invoke(command, ["score", _event(tables), "--method", "matchpoints", "--format", form, "-o", "scored"])
    return "scored"


def _results_csv(tables: int) -> str:
    pbn.convert(_event(tables), "results.csv")
    return "results.csv"


def _rulings(tables: int) -> str:
    ruling = '[[adjustment]]\nboard = 1\npair = {}\nns = "A+"\new = "A-"\n'
    _file("rulings.toml", "".join(map(ruling.format, range(1, tables, 2))))
    return _event(tables)


def _instant(rows: int) -> str:
    ranges = "".join(f"{20 * at - 5000}:{20 * at - 4990} {100 * at // rows}\n" for at in range(rows))
    return _file("event.pbn", pairs_event(rows, 1) + '[InstantScoreTable "ScoreRange_NS;Percentage_NS"]\n' + ranges)


def _wrong_totals(tables: int) -> str:
    totals = "".join(f"{pair} {pair} 1\n" for pair in range(1, 2 * tables + 1))
    return _file("event.pbn", pairs_event(tables, 6) + '[TotalScoreTable "Rank;PairId;TotalScoreMP"]\n' + totals)


def _faults_and_strays(times: int) -> str:
    return _file("a.lin", _DEAL + "sv|q|" * times + "pg||stray words\n" * times)


def _repeated(name: str, start: str, piece: str, end: str = "") -> Callable[[int], str]:
    return lambda times: _file(name, start + "".join(map(piece.format, range(1, times + 1))) + end)


_full = partial(_records, "full")
_VALIDATE, _SCORE = "validate -j1 {}", "score --method matchpoints {}"
_LINK = "https://www.bridgebase.com/tools/handviewer.html?lin="
_ON_GAMES = (
    _VALIDATE, "validate -j1 --export --all {}", "format {}", "show {}", "stats -j1 {}", "select --unique {}",
    "score --method contract {}", *(f"convert -j1 --to {target} {{}}" for target in TARGETS),
)  # fmt: skip

CASES = [
    *(Case("Games of PBN", 100, _full, command) for command in _ON_GAMES),
    *(Case(f"Games of {name}", 100, partial(_converted, name), _VALIDATE) for name in TARGETS if name != "pbn"),
    Case("Hand records", 10, partial(_records, "hands"), "bid {}"),
    Case("Games of PBN", 10, _full, "bid --review {}"),
    Case("Games of PBN", 10, _full, "replay -o page.html {}"),
    Case("Boards", 100, str, "deal --seed 1 --boards {}"),
    Case("Boards with ScoreTables", 100, partial(_records, "tables"), _VALIDATE),
    Case("Broadcasts in a folder", 4, _broadcasts, _VALIDATE),
    Case("One-board files in a zip", 200, _zip, _VALIDATE),
    Case("Evenings in a folder", 25, _evenings, _VALIDATE),
    Case("Evenings in a folder", 25, _evenings, _SCORE),
    Case("Tables", 100, _event, _VALIDATE),
    *(Case("Tables", 100, _event, f"score --method {method} {{}}") for method in ("butler", "cross-imps")),
    *(Case("Tables", 100, _event, f"{_SCORE} --format {form}") for form in ("table", "pbn", "usebio")),
    Case("Tables", 30, _event, f"{_SCORE} --format html"),
    Case("Boards of an event", 30, partial(_event, 6), _SCORE),
    Case("Tables in CSV", 100, _results_csv, _VALIDATE),
    Case("Tables in USEBIO", 100, partial(_scored, "usebio"), _SCORE),
    Case("Tables, with a ruling for every second one", 100, _rulings, _SCORE + " --rulings rulings.toml"),
    Case("Rows and ranges", 50, _instant, "score --method instant {}"),
    Case("Tables with wrong totals", 100, _wrong_totals, _SCORE + " --audit"),
    Case("Commented tags in a game", 2_000, _repeated("a.pbn", "", '[Tag{0} "x"] {{{0}}}\n'), "format {}"),
    Case("Notes in a game", 2_000, _repeated("a.pbn", '[Auction "N"]\nAP\n', '[Note "{}:x"]\n'), _VALIDATE),
    Case("Words in one LIN field", 200_000, _repeated("a.lin", _DEAL + "nt|", "some more ", "|"), _VALIDATE),
    Case("Tiny lines in one LIN field", 1_000_000, _repeated("a.lin", _DEAL + "nt|", "x\n", "|"), _VALIDATE),
    Case("Pages of a LIN lesson", 500, _repeated("a.lin", _DEAL, "nt|Page {}|mb|1S|pg||ub|1|"), _VALIDATE),
    Case("Faults and stray words in a LIN board", 2_000, _faults_and_strays, _VALIDATE),
    Case("Remarks in one link", 500, _repeated("a.txt", _LINK + _DEAL, "nt|Remark%20{}|"), _VALIDATE),
]
