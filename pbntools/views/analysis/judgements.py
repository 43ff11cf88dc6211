"""Mistake or bad luck, in words. The command and the replayer both use them."""

from __future__ import annotations

from pbntools.advice.card_review import JudgedCard


def verdict(judged: JudgedCard) -> str:
    """Which it was. It names no card."""
    if judged.is_mistake:
        return f"A mistake, on what {judged.chooser} could see."
    return f"Bad luck: on what {judged.chooser} could see, no card was clearly better."


def better_card(judged: JudgedCard) -> str:
    """For a mistake, the better card and its reason."""
    better = judged.better
    assert better is not None
    text = f"{better.card.symbol} is better. {better.reason}"
    if better.card not in judged.costly.better:
        text += f" As the cards lay, {better.card.symbol} would have cost too."
    return text


def punishment(judged: JudgedCard) -> str:
    """For a mistake, the first tricks of best play after it. It names cards of all four hands."""
    tricks = (f"{' '.join(card.symbol for card in trick.cards)} ({trick.winner} wins)" for trick in judged.punishment)
    return f"The line that punishes it is {', '.join(tricks)}."
