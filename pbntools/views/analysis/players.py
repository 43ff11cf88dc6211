"""The summary for each player, as a table."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.analysis.player_ledger import PoorBoard
from pbntools.analysis.player_summary import ROLES, PlayerSummary, RoleRecord
from pbntools.views.analysis.games import against_par, name_among_files, signed
from pbntools.views.game.diagrams import coloured
from pbntools.views.game.labels import result_of
from pbntools.views.text import harmless, paint, width

_HEADINGS = dict(zip(ROLES, ("Leading", "Declaring", "Defending"), strict=True))


def players_text(players: Sequence[PlayerSummary], *, fair: bool = False) -> str:
    """A table of each player's points against par and tricks given away; if `fair`, the mistakes too.

    A role that no record shows has no column. Names come last, so that a long one disturbs nothing.
    """
    roles = [role for role in ROLES if any(player.roles[role].boards for player in players)]
    rows = [["Boards", "To par", "Bidding", "Play", *(_HEADINGS[role] for role in roles)]]
    for player in players:
        points = (
            signed(total) if player.boards else "-" for total in (player.against_par, player.bidding, player.play)
        )
        rows.append([str(player.boards), *points, *(_lost(player.roles[role]) for role in roles)])
    if fair:
        counts = ["Mistakes", *map(_mistakes, players)]
        rows = [[*row, count] for row, count in zip(rows, counts, strict=True)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    names = ["Player", *(harmless(player.name) for player in players)]
    heading, *lines = ("  ".join([*map(str.rjust, row, widths), name]) for row, name in zip(rows, names, strict=True))
    key = ["To par: the points of the player's side above or below par, in bidding and play."]
    if roles:
        key.append(f'{", ".join(_HEADINGS[role] for role in roles)}: "2 in 5" is 2 tricks given away in 5 boards.')
    if fair:
        key.append('Mistakes: "1 of 3" is one mistake in 3 costly cards. The others were bad luck.')
    return "\n".join([paint(heading, "bold"), "─" * width(heading), *lines, *(paint(line, "dim") for line in key), ""])


def worst_boards_text(boards: Sequence[PoorBoard], *, several_files: bool = False) -> str:
    """The boards on which one player fell furthest below par, with that player's own sign."""
    lines = [paint("The worst boards against par", "bold")]
    for report, outcome, side, split in boards:
        name = name_among_files(report, several=several_files)
        lines += f"{name}: {result_of(outcome)}", f"  {against_par(split, outcome, side)}"
    return coloured("\n".join(lines)) + "\n"


def _mistakes(player: PlayerSummary) -> str:
    costly = player.mistakes + player.bad_luck
    return f"{player.mistakes} of {costly}" if costly else "-"


def _lost(tally: RoleRecord) -> str:
    return f"{tally.tricks} in {tally.boards}" if tally.boards else "-"
