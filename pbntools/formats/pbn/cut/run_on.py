"""Finds where a game starts again in a text that has lost the blank lines between its games.

The sign is a tag that comes a second time. But one game may also repeat a tag by mistake, and cutting there would
part its result from its deal, so a repeat alone is not enough.
"""

from __future__ import annotations

from pbntools.formats.pbn.cut.prescan import ScannedTag, tags_in

_SECTIONS = ("Auction", "Play", "ScoreTable")
_ONCE_A_GAME = frozenset({"Board", "Deal", "Contract", *_SECTIONS})
_HEADINGS = ("Event", "Site", "Date")
_LOOK_AHEAD = 60
"""More tags than an ordinary game has. The limit keeps the search linear."""


def run_on_games(text: str) -> list[int]:
    """The offsets at which a new game starts though no blank line comes before it."""
    tags = [tag for tag in tags_in(text) if tag.name != "Note"]
    starts, first = [], 0
    seen: dict[str, str] = {}
    for at, (name, value, _) in enumerate(tags):
        if name in seen and _starts_again(tags[at : at + _LOOK_AHEAD], seen):
            cut = at
            # Headings just before the repeat open the new game, though the old one did not have them.
            while cut - 1 > first and tags[cut - 1].name in _HEADINGS and name not in _HEADINGS:
                cut -= 1
            starts.append(_line_start(text, tags[cut].offset))
            first, seen = cut, {tag.name: tag.value for tag in tags[cut:at]}
        seen.setdefault(name, value)
    return starts


def _starts_again(ahead: list[ScannedTag], seen: dict[str, str]) -> bool:
    """Whether the tags `ahead`, of which the first is a repeat, start a game after the one that has `seen`."""
    names, opening = [tag.name for tag in ahead], next(iter(seen))
    if not _opens_like_a_game(names, seen):
        return False
    game = ahead
    if names[0] in names[1:]:
        game = ahead[: names.index(names[0], 1)]
    if _only_echoes(game, seen, opening):
        return False
    # Headings and names may be given twice in one game, but a second board or result is another game.
    return any(tag.name in seen and tag.name in _ONCE_A_GAME for tag in game)


def _opens_like_a_game(names: list[str], seen: dict[str, str]) -> bool:
    """A program writes each game's tags in one order, so a new game repeats the opening tag, or two in a row."""
    opening = next(iter(seen))
    if names[0] == opening:
        # An opening tag that is doubled at once is a slip, unless the games have only that tag.
        return len(seen) > 1 or len(names) == 1 or names[1] == opening
    return len(names) > 1 and names[1] != names[0] and names[1] in seen


def _only_echoes(game: list[ScannedTag], seen: dict[str, str], opening: str) -> bool:
    """Whether the repeats only say again, in the same words, a part of what the game has said."""
    repeats = [game[0]]
    for tag in game[1:]:
        # The next game's own opening ends this one, though it may not have the tag that was repeated.
        if tag.name == opening:
            break
        if tag.name in seen:
            repeats.append(tag)
    # A section's tag has only a seat or a header, so the same value says nothing about what follows it.
    same = all(seen[tag.name] == tag.value and tag.name not in _SECTIONS for tag in repeats)
    return same and len(repeats) < len(seen)


def _line_start(text: str, offset: int) -> int:
    before = text[max(0, offset - 80) : offset]
    return offset - (len(before) - len(before.rstrip(" \t")))
