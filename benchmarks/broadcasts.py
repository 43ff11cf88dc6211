"""A folder of LIN files like those of broadcast matches, made from a seed; or copies of real ones.

python -m benchmarks.broadcasts TARGET FILES [REAL_FILE ...]
"""

from __future__ import annotations

import random
import shutil
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from tests.support.games import Made, random_game

_BOARDS = 16
_FROM_SOUTH = (2, 3, 0, 1)
_VULNERABLE = {"None": "o", "NS": "n", "EW": "e", "All": "b"}
_CALLS = {"Pass": "p", "X": "d", "XX": "r"}
_WORDS = (
    "the a to and of in is he that it on will if now with for but lead trump ruff finesse squeeze declarer dummy "
    "north east south west slam game makes down one imps other table switch entry duck @S @H @D @C 3NT 5-4 :) ... "
    "yes, unlucky! why? pitch cash endplay partner's très bien"
)
_CHAT = (0.0, 0.05, 0.2, 0.3)
"""The chance of another remark after each move. Some tables have no commentators, and some have five."""


def write_broadcasts(folder: Path, files: int) -> None:
    rng = random.Random(files)
    for number in range(files):
        text = "".join(_match(rng, number, _CHAT[number % len(_CHAT)]))
        (folder / f"{number:05}.lin").write_text(text, encoding="utf-8", newline="\r\n")


def write_copies(folder: Path, files: int, real: list[Path]) -> None:
    for number, path in zip(range(files), cycle(real)):
        shutil.copyfile(path, folder / f"{number:05}.lin")


def _match(rng: random.Random, number: int, chat: float) -> Iterator[str]:
    tables = []
    for board in range(1, _BOARDS + 1):
        opened = random_game(rng, board)
        tables += [("o", opened), ("c", random_game(rng, board, hands=opened.hands))]
    names = ",".join(f"Player{rng.randrange(10**4)}" for _ in range(8))
    yield f"vg|Cup {number // 8},Segment {number % 8 + 1},I,1,{_BOARDS},Team {number},0,Team {number + 1},0|\n"
    yield f"rs|{','.join(_result(game) for _, game in tables)}|\npn|{names}|pg||\n"
    for room, game in tables:
        yield from _table(rng, room, game, chat)


def _result(game: Made) -> str:
    if game.declarer is None or game.tricks is None:
        return "PASS"
    over = game.tricks - 6 - int(game.contract[0])
    margin = f"{over:+}" if over else "="
    return game.contract[:2] + "NESW"[game.declarer] + "x" * game.contract.count("X") + margin


def _table(rng: random.Random, room: str, game: Made, chat: float) -> Iterator[str]:
    hands = game.deal[2:].split()
    deal = ",".join("S{}H{}D{}C{}".format(*hands[seat].split(".")) for seat in _FROM_SOUTH)
    dealer = _FROM_SOUTH.index(game.dealer) + 1
    yield f"qx|{room}{game.board}|st||md|{dealer}{deal}|sv|{_VULNERABLE[game.vulnerable]}|"
    for call in game.calls:
        if call not in _CALLS and rng.random() < 0.25:
            yield f"mb|{call[:2]}!|" + rng.choice(["", f"an|{_sentence(rng, 4)}|"])
        else:
            yield f"mb|{_CALLS.get(call, call[:2])}|"
        yield from _remarks(rng, chat)
    cards = list(_in_order_played(game))
    for count, card in enumerate(cards, 1):
        yield f"pc|{card[0].lower()}{card[1]}|"
        if count % 4 == 0:
            yield "pg||\n"
        yield from _remarks(rng, chat)
    if 0 < len(cards) < 52:
        yield f"mc|{game.tricks}|"
    yield "pg||\n"


def _in_order_played(game: Made) -> Iterator[str]:
    for row, leader in zip(game.rows, game.leaders, strict=True):
        trick = (row[(leader + turn - game.leaders[0]) % 4] for turn in range(4))
        yield from (card for card in trick if card != "-")


def _remarks(rng: random.Random, chat: float) -> Iterator[str]:
    while rng.random() < chat:
        yield f"nt|kibitzer{rng.randrange(5)}: {_sentence(rng, 20)}|pg||\n"


def _sentence(rng: random.Random, longest: int) -> str:
    return " ".join(rng.choices(_WORDS.split(), k=rng.randint(1, longest)))


if __name__ == "__main__":
    target, count, originals = Path(sys.argv[1]), int(sys.argv[2]), list(map(Path, sys.argv[3:]))
    target.mkdir(exist_ok=True)
    if originals:
        write_copies(target, count, originals)
    else:
        write_broadcasts(target, count)
