"""Warns where a file's own scores and awards leave in doubt what the director meant."""

from __future__ import annotations

from pbntools.events.awards import Award, in_words
from pbntools.events.event import Event


def warn_of_stated_scores(event: Event) -> None:
    """Warn of scores that their contracts do not give, as an adjustment must not be dropped unseen."""
    if boards := [line.game.board for line in event.misscored]:
        more = f" and in {len(boards) - 1} more" if len(boards) > 1 else ""
        event.warnings.append(
            f"the stated score is not what the contract gives in one result on board {boards[0] or '?'}{more}; "
            "the contract's score counts, unless a ruling replaces it"
        )


def warn_of_lone_awards(event: Event) -> None:
    """Warn of rows that give one award, and so do not say what the other side got."""
    boards: dict[str, list[str]] = {}
    for line in event.lines:
        due, row = line.ns.due, line.result.row
        if type(due) is not Award or due.percent in (None, 50) or row is None or line.ruling is not None:
            continue
        if line.game.score_rows[row].award and not (line.stated("Score_NS") and line.stated("Score_EW")):
            boards.setdefault(f"NS {due.label} and EW {in_words(line.ew.due)}", []).append(line.board.name)
    for taken, names in boards.items():
        more = f" and in {len(names) - 1} more" if len(names) > 1 else ""
        event.warnings.append(
            f"only one award is given in one result on board {names[0]}{more}, and is taken as {taken}; "
            "to say otherwise, fill in both Score_NS and Score_EW, or give a ruling"
        )
