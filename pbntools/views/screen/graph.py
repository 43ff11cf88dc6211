"""The solver's figures as text: what each contract and each card would make, and declarer's tricks through the play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pbntools.analysis.optimum import Optimum
from pbntools.engine.cards import SUITS, Card
from pbntools.views.game.commentary import Run
from pbntools.views.makeable import plain_lines
from pbntools.views.screen.palette import ACCENT, BAD, GOOD, QUIET
from pbntools.views.screen.scene import Paragraph


def makeable_table(optimum: Optimum) -> list[Paragraph]:
    """The tricks that each declarer can make, with the par beside them so as to fit the smallest screen."""
    heading, first, *rows, par = plain_lines(optimum)
    return [
        (Run(f"{heading}   Tricks that each declarer can make", (QUIET,)),),
        (Run(f"{first}   "), Run(par, ("bold",))),
        *((Run(row),) for row in rows),
    ]


def card_values(tricks: Mapping[Card, int], who: str, *, more_is_better: bool) -> Paragraph:
    """The legal cards, grouped by the tricks that `who` then takes, best first."""
    runs = [Run(f"{who} takes ", (QUIET,))]
    for at, count in enumerate(sorted(set(tricks.values()), reverse=more_is_better)):
        cards = [card for card, value in tricks.items() if value == count]
        suits = ((suit, "".join(card.rank.letter for card in cards if card.suit is suit)) for suit in SUITS)
        named = " ".join(suit.symbol + ranks for suit, ranks in suits if ranks)
        if at:
            runs.append(Run("; "))
        colour = GOOD if at == 0 else BAD
        runs += Run(str(count), ("bold", colour)), Run(f" after {named}")
    return tuple(runs)


def trick_graph(tricks: Sequence[int], cards_played: int, target: int | None) -> list[Paragraph]:
    """A column for the start and for each card, a row for each total, and the tricks' numbers below."""
    rows: list[Paragraph] = []
    for total in range(max(tricks), min(tricks) - 1, -1):
        line = "".join("━" if count == total else " " for count in tricks)
        colour = (_colour_of_total(total, target),)
        runs = [Run(line, colour)]
        if tricks[cards_played] == total:
            runs = [Run(line[:cards_played], colour), Run("●", ("bold",)), Run(line[cards_played + 1 :], colour)]
        rows.append((Run(f"{total:2} tricks │", (QUIET,)), *runs))
    numbers = "".join(f"{trick:<4}" for trick in range(1, (len(tricks) + 2) // 4 + 1))
    return [*rows, (Run(f" at trick   {numbers}", (QUIET,)),)]


def _colour_of_total(total: int, target: int | None) -> str:
    if target is None:
        return ACCENT
    return GOOD if total >= target else BAD
