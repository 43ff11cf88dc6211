"""The summary for each player, as a table."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.analysis.players import ROLES, PlayerSummary, RoleRecord
from pbntools.views.analysis.games import signed
from pbntools.views.text import harmless, paint, width

_HEADINGS = dict(zip(ROLES, ("Leading", "Declaring", "Defending"), strict=True))


def players_text(players: Sequence[PlayerSummary]) -> str:
    """A table of each player's points against par and tricks given away.

    A role that no record shows has no column. Names come last, so that a long one disturbs nothing.
    """
    roles = [role for role in ROLES if any(player.roles[role].boards for player in players)]
    rows = [["Boards", "To par", "Bidding", "Play", *(_HEADINGS[role] for role in roles)]]
    for player in players:
        points = (
            signed(total) if player.boards else "-" for total in (player.against_par, player.bidding, player.play)
        )
        rows.append([str(player.boards), *points, *(_lost(player.roles[role]) for role in roles)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    names = ["Player", *(harmless(player.name) for player in players)]
    heading, *lines = ("  ".join([*map(str.rjust, row, widths), name]) for row, name in zip(rows, names, strict=True))
    key = ["To par: the points of the player's side above or below par, in bidding and play."]
    if roles:
        key.append(f'{", ".join(_HEADINGS[role] for role in roles)}: "2 in 5" is 2 tricks given away in 5 boards.')
    return "\n".join([paint(heading, "bold"), "─" * width(heading), *lines, *(paint(line, "dim") for line in key), ""])


def _lost(tally: RoleRecord) -> str:
    return f"{tally.tricks} in {tally.boards}" if tally.boards else "-"
