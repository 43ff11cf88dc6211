"""The summary for each player, as a table."""

from __future__ import annotations

from collections.abc import Sequence

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from pbntools.analysis.players import ROLES, PlayerSummary, Tally
from pbntools.views.text import harmless

_HEADINGS = dict(zip(ROLES, ("On lead", "Declaring", "Defending"), strict=True))


def players_table(players: Sequence[PlayerSummary]) -> Group:
    """A role that no record shows has no column."""
    roles = [role for role in ROLES if any(player.roles[role].boards for player in players)]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Player", overflow="fold")
    for heading in ("Boards", "To par", "Bidding", "Play", *(_HEADINGS[role] for role in roles)):
        table.add_column(heading, justify="right", no_wrap=True)
    for player in players:
        points = (f"{total:+}" if total else "0" for total in (player.against_par, player.bidding, player.play))
        table.add_row(
            Text(harmless(player.name)),
            str(player.boards),
            *(figure if player.boards else "-" for figure in points),
            *(_lost(player.roles[role]) for role in roles),
        )
    key = "To par: the points of the player's side above or below par, from bidding and play."
    if roles:
        key += f'\n{", ".join(_HEADINGS[role] for role in roles)}: "2 in 5" is 2 tricks given away in 5 boards.'
    return Group(table, Text(key, "dim"))


def _lost(tally: Tally) -> str:
    return f"{tally.tricks} in {tally.boards}" if tally.boards else "-"
