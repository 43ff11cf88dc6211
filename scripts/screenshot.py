"""Makes docs/replay.svg by running the replayer and pressing its keys: `python scripts/screenshot.py`.

With `--play`, it makes docs/play.svg from a match.

The picture loads no font. Each letter has its own place, and blocks and lines are shapes, so any monospaced font fits.
"""

from __future__ import annotations

import argparse
import asyncio
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import DEFAULT_TERMINAL_THEME

import pbntools as pbn
from pbntools.match.match import ComputerMatch
from pbntools.match.match_file import MatchFile
from pbntools.match.terms import Terms
from pbntools.replay.app import Replayer
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.match.session import MatchSession
from pbntools.replay.session import PACES, Session
from pbntools.scoring.rubber import Form

ROOT = Path(__file__).parent.parent
REPLAY_KEYS = "n n n d l down down down down down down right right right"
PLAY_SEED, PLAY_KEYS = "22", "i enter " * 8 + "i"
WIDTH, HEIGHT, MARGIN = 10, 20, 10
DARK, LIGHT = ("#e6e6e6", "#17191c"), ("#1c1c1c", "#ffffff")
FONTS = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono','Liberation Mono',monospace"
# In a cell of 10 by 20: the top and height of a block, and the path of a line.
BLOCKS = {"█": (0, 20), "▀": (0, 10), "▄": (10, 10), "━": (9, 3)}
LINES = {"─": "m0 10h10", "│": "m5 0v20", "╭": "m10 10q-5 0-5 5v5", "╮": "m0 10q5 0 5 5v5"}
LINES |= {"╰": "m5 0v5q0 5 5 5", "╯": "m5 0v5q0 5-5 5"}


def replay_of(path: Path) -> Session:
    """A file, open at its first game."""
    games = LazyGames(pbn.load(path))
    games.has(1000)
    return Session(games, 0, COMMANDS)


def match_in(folder: Path) -> Session:
    """A match that is saved in this folder, on a deal where South declares."""
    terms = Terms(form=Form.CHICAGO, seat=pbn.Seat.SOUTH, seed=PLAY_SEED)
    session = MatchSession(ComputerMatch(terms), MatchFile(folder / "match.pbn"))
    session.speed = len(PACES) - 1
    return session


async def capture(session: Session, keys: list[str], size: tuple[int, int]) -> list[list[Segment]]:
    """The rows of a session's screen after these keys."""
    app = Replayer(session)

    async def come_to_rest() -> None:
        while app.unanswered or session.background_tasks or session.activity.waits_for_computer:
            await pilot.pause(0.01)

    async with app.run_test(size=size) as pilot:
        await come_to_rest()
        for key in keys:
            await pilot.press(key)
            await come_to_rest()
        return [list(app.table.render_line(y)) for y in range(size[1])]


def as_svg(rows: list[list[Segment]], theme: tuple[str, str]) -> str:
    """A screen as a picture. The theme is the colours of the ink and the paper."""
    width = WIDTH * sum(segment.cell_length for segment in rows[0]) + 2 * MARGIN
    height = HEIGHT * len(rows) + 2 * MARGIN
    grounds, marks = list[str](), list[str]()
    for y, row in enumerate(rows):
        cells = [(letter, part.style or Style()) for part in row for letter in part.text]
        grounds += _grounds(cells, y * HEIGHT, theme)
        marks += _marks(cells, y * HEIGHT, theme)
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">',
        "<title>pbntools: a deal on the bridge table, in a terminal</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{theme[1]}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})" font-family="{FONTS}" font-size="16" text-anchor="middle">',
        '<g shape-rendering="crispEdges">', *grounds, "</g>", *marks, "</g></svg>\n",
    ])  # fmt: skip


def _colours(style: Style, theme: tuple[str, str]) -> tuple[str, str]:
    ink, paper = (
        default if colour is None or colour.is_default else colour.get_truecolor(DEFAULT_TERMINAL_THEME).hex
        for colour, default in zip((style.color, style.bgcolor), theme, strict=True)
    )
    return (paper, ink) if style.reverse else (ink, paper)


def _grounds(cells: list[tuple[str, Style]], y: int, theme: tuple[str, str]) -> Iterator[str]:
    x = 0
    for paper, run in groupby(cells, lambda cell: _colours(cell[1], theme)[1]):
        width = WIDTH * sum(cell_len(letter) for letter, _ in run)
        if paper != theme[1]:
            yield f'<rect x="{x}" y="{y}" width="{width}" height="{HEIGHT}" fill="{paper}"/>'
        x += width


def _marks(cells: list[tuple[str, Style]], y: int, theme: tuple[str, str]) -> Iterator[str]:
    x = 0
    for style, run in groupby(cells, lambda cell: cell[1]):
        ink, letters, blocks, lines = _colours(style, theme)[0], dict[int, str](), "", ""
        for letter, _ in run:
            if letter in BLOCKS:
                blocks += f"M{x} {y + BLOCKS[letter][0]}h{WIDTH}v{BLOCKS[letter][1]}h-{WIDTH}z"
            elif letter in LINES:
                lines += f"M{x} {y}{LINES[letter]}"
            elif letter != " ":
                letters[x + WIDTH * cell_len(letter) // 2] = letter
            x += WIDTH * cell_len(letter)
        if blocks:
            yield f'<path d="{blocks}" fill="{ink}" shape-rendering="crispEdges"/>'
        if lines:
            yield f'<path d="{lines}" fill="none" stroke="{ink}"/>'
        if letters:
            emphasis = ""
            if style.bold:
                emphasis += ' font-weight="700"'
            if style.italic:
                emphasis += ' font-style="italic"'
            places, text = " ".join(map(str, letters)), escape("".join(letters.values()))
            yield f'<text x="{places}" y="{y + 15}" fill="{ink}"{emphasis}>{text}</text>'


def main() -> None:
    """Take the picture that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, default=ROOT / "examples" / "lesson.pbn")
    parser.add_argument("--play", action="store_true", help="a match, in place of the file")
    parser.add_argument("--keys")
    parser.add_argument("--size", type=int, nargs=2, default=(104, 29), metavar=("COLUMNS", "ROWS"))
    parser.add_argument("--light", action="store_true", help="as on a terminal with a light background")
    parser.add_argument("-o", "--output", type=Path)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        if options.play:
            session, keys, name = match_in(Path(folder)), PLAY_KEYS, "play.svg"
        else:
            session, keys, name = replay_of(options.file), REPLAY_KEYS, "replay.svg"
        rows = asyncio.run(capture(session, (options.keys or keys).split(), (options.size[0], options.size[1])))
    (options.output or ROOT / "docs" / name).write_text(
        as_svg(rows, LIGHT if options.light else DARK), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
