"""The slot for the function that reads the tags of a game built in code.

Reading a tag takes PBN's grammar, which belongs to a higher layer. So `pbntools/__init__.py` fills the slot.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from pbntools.records.game import Game
    from pbntools.records.tables import Table

read_tags: "Callable[[dict[str, str], dict[str, Table]], Game]"
"""The game that these tags and tables alone would state."""
