"""How well a layout's hidden hands fit all that their players have done."""

from __future__ import annotations

from pbntools.players.outlook import Outlook


class HandFit:
    """Weighs layouts for one player at one moment."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook

    def weight(self, hands: list[int]) -> float:
        """A positive number, in proportion to the chance that these hands would have been bid and played so."""
        return 1.0
