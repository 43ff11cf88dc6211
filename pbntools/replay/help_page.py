"""The page that lists the keys."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from pbntools.replay.activities.base import Activity
from pbntools.replay.key import Key
from pbntools.replay.pages import TextPage
from pbntools.views.game.commentary import Run
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph

_COLUMN, _TEXT = 40, 30
_NOTE = "At a prompt, a letter that could begin a move needs Enter to act as a key."


def help_page(shared: Mapping[str, Sequence[Key]], activity: Activity) -> TextPage:
    """The activity's own keys, and then the shared ones that it leaves alone, in two columns to fit any screen."""
    own = activity.keys()
    taken = activity.barred_keys.union(*(key.commands for key in own))
    groups = [(title, [key for key in keys if not _is_taken(key, taken)]) for title, keys in shared.items()]
    return groups_page(groups, _NOTE, _column([(activity.title, own)], pitch=10))


def groups_page(groups: Sequence[tuple[str, Sequence[Key]]], note: str, above: Sequence[Paragraph] = ()) -> TextPage:
    """Titled groups of keys, two on the left and the rest on the right, with a note beneath."""
    columns = _column(groups[:2], pitch=10), _column(groups[2:], pitch=6)
    rows = [*above, *(left + right for left, right in zip_longest(*columns, fillvalue=said(" " * _COLUMN)))]
    return TextPage("Keys", [*rows[1:], said(""), said(note, QUIET)])


def _is_taken(key: Key, taken: frozenset[str]) -> bool:
    return bool(key.commands) and taken.issuperset(key.commands)


def _column(groups: Sequence[tuple[str, Sequence[Key]]], pitch: int) -> list[Paragraph]:
    """Each group that has keys, after an empty row. `pitch` is the room for a key's symbol."""
    rows: list[Paragraph] = []
    for title, keys in groups:
        if keys:
            rows += said(" " * _COLUMN), said(title.ljust(_COLUMN), "bold")
            rows += ((Run(key.symbol.ljust(pitch), ("bold", ACCENT)), Run(key.text.ljust(_TEXT))) for key in keys)
    return rows
