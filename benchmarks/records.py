"""Varied, legal PBN files of three kinds, made from a seed; or a real file, repeated.

python -m benchmarks.records TARGET full|hands|tables|FILE GAMES
"""

from __future__ import annotations

import random
import sys
from collections.abc import Callable
from pathlib import Path

from pbntools import Seat, Vulnerability, duplicate_score, load, parse_contract
from tests.support.games import BIDS, SEATS, STRAINS, Made, random_game

_BOARDS = 32
_TABLES = 10


def write_records(path: Path, kind: str, games: int) -> None:
    rng = random.Random(games)
    with path.open("w", encoding="ascii", newline="\r\n") as file:
        file.write("% PBN 2.1\n")
        for index in range(games):
            session, board = divmod(index, _BOARDS)
            game = random_game(rng, board + 1)
            file.write(_heading(rng, session, game) + KINDS[kind](rng, game) + "\n")


def write_repeated(path: Path, real: Path, games: int) -> int:
    """Returns the number of games. They are written as UTF-8, which is all that the peers can open."""
    texts = [game.source.text.rstrip() + "\n\n" for game in load(real) if game.source]
    copies = max(1, round(games / len(texts)))
    path.write_text("".join(texts) * copies, encoding="utf-8")
    return len(texts) * copies


def _heading(rng: random.Random, session: int, game: Made) -> str:
    date = f"{2000 + session // 336}.{session // 28 % 12 + 1:02}.{session % 28 + 1:02}"
    tags = {
        "Event": f"Session {session + 1}",
        "Site": "Fernhollow",
        "Date": date,
        "Board": game.board,
        **{seat: f"Player {rng.randrange(10**6)}" for seat in ("West", "North", "East", "South")},
        "Dealer": SEATS[game.dealer],
        "Vulnerable": game.vulnerable,
        "Deal": game.deal,
        "Scoring": "MP",
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items())


def _full_game(rng: random.Random, game: Made) -> str:
    """An auction and a play, about half of them claimed. One in five has an explained call."""
    text = game.text[game.text.index("[Declarer") :]
    if game.rows and rng.random() < 0.2:
        bid = next(call for call in game.calls if call in BIDS)
        head, calls = text.split("[Auction", 1)
        note = f'[Note "1:{rng.randint(5, 15)} points or more"]\n[Play'
        return f"{head}[Auction{calls.replace(bid, f'{bid} =1=', 1).replace('[Play', note)}"
    return text


_UNPLAYED = '[Declarer ""]\n[Contract ""]\n[Result ""]\n'


def _hand_record(rng: random.Random, game: Made) -> str:
    """The deal alone, or in half of them with a double-dummy table, as dealing programs write."""
    if rng.random() < 0.5:
        return _UNPLAYED
    rows = "".join(f"{seat} {strain:>2} {rng.randint(2, 11):2}\n" for seat in SEATS for strain in STRAINS)
    return _UNPLAYED + '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\n' + rows


def _score_table(rng: random.Random, game: Made) -> str:
    rows = []
    for table in range(1, _TABLES + 1):
        contract, declarer = rng.choice(BIDS[:30]) + "X" * (rng.random() < 0.1), Seat(rng.randrange(4))
        tricks = min(13, int(contract[0]) + 6 + rng.randint(-3, 2))
        score = duplicate_score(parse_contract(contract), tricks, declarer in Vulnerability(game.vulnerable)).total
        score_ns = -score if declarer % 2 else score
        opponents = (table + game.board) % _TABLES + _TABLES + 1
        rows.append(f"{table:2} {opponents:2} {contract:4} {declarer.letter} {tricks:2} {score_ns:5}\n")
    header = "PairId_NS\\2R;PairId_EW\\2R;Contract\\4L;Declarer;Result\\2R;Score_NS\\5R"
    return f'{_UNPLAYED}[ScoreTable "{header}"]\n' + "".join(rows)


KINDS: dict[str, Callable[[random.Random, Made], str]] = {
    "full": _full_game,
    "hands": _hand_record,
    "tables": _score_table,
}


if __name__ == "__main__":
    target, what, count = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    if what in KINDS:
        write_records(target, what, count)
    print(count if what in KINDS else write_repeated(target, Path(what), count))
