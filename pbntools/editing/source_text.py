"""Changes tags and table cells in a game's own text, and reads it again.

All else stays as it was written, so a game loses nothing, not even the parts of it that cannot be read.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pbntools.checks.report import Report
from pbntools.export.complete import mended
from pbntools.formats.loader import loads
from pbntools.formats.pbn.cut.unwrap import FILLER
from pbntools.formats.pbn.write.layout import lay_out, tag_line
from pbntools.formats.pbn.write.own_values import edited
from pbntools.formats.pbn.write.tags import export_tags
from pbntools.records.game import Game
from pbntools.records.source import GAME_START, Place, Source, Span
from pbntools.records.tags import MANDATORY

Cells = Mapping[Place, str]
"""New elements for a game's tables, as they are to be written."""


class CannotChangeError(ValueError):
    """The game is too damaged to be changed without loss. The message says where."""


def as_pbn(report: Report) -> Game:
    """The game itself if it was read from PBN, and else the game that its export gives."""
    game = report.game
    if game.source is not None and (game.source.format == "pbn" or game.source.lossy):
        return game
    if game.source is not None and game.source.original is not None:
        return reread(own_text(replace(game).read_from(game.source.original), game.tags), game)
    whole = game if report.has_errors else mended(report)
    return reread(lay_out(whole, {**dict.fromkeys(MANDATORY, "?"), **export_tags(whole)}), game)


def with_marks(game: Game, report: Report) -> dict[str, str]:
    """A game's tags, with the dealer and vulnerability that its board's number implies spelled out."""
    tags = dict(game.tags)
    if game.dealer is None and report.dealer is not None and "Dealer" not in game.unreadable:
        tags["Dealer"] = report.dealer.letter
    if game.vulnerable is None and report.vulnerable is not None:
        tags["Vulnerable"] = report.vulnerable.value
    return tags


def rewritten(game: Game, tags: Mapping[str, str], cells: Cells | None = None) -> Game:
    """A game read from PBN, with these tags in place of its own. Raises CannotChangeError."""
    new = reread(own_text(game, tags, cells), game)
    if new.tags != tags:
        raise CannotChangeError("its tags are too damaged to be rewritten")
    return new


def own_text(game: Game, tags: Mapping[str, str], cells: Cells | None = None) -> str:
    """The text of a game with these tags, which needs no other game to inherit from.

    A tag that the game no longer has gives its place to one that it did not have.
    """
    source = game.source
    if source is None or source.lossy:
        raise CannotChangeError("it could not be read in full")
    unwritten = {name for name in source.inherited if source.spans.get(Place(name)) is None}
    added = [name for name in tags if name not in game.tags or name in unwritten]
    edits = [(*source.span(place), element) for place, element in (cells or {}).items()]
    for name, value in game.tags.items():
        if name in unwritten or (tags.get(name) == value and name not in source.inherited):
            continue
        if name in game.unreadable and value == "?":
            raise CannotChangeError(f"its {name} tag is cut short")
        new_name = name if name in tags else added.pop(0)
        edits.append((*_up_to_bracket(source, name), _line(new_name, tags[new_name], game)[:-1]))
    if added:
        at = _up_to_bracket(source, "Deal")[0] if source.spans.get(Place("Deal")) else source.span(GAME_START)[0]
        edits.append((at, at, "".join(_line(name, tags[name], game) + "\n" for name in added)))
    return edited(source.text, edits).replace(FILLER + "\n", "")


def reread(text: str, original: Game | None = None) -> Game:
    """The one game that a text holds, at the place in its file that `original` had."""
    games = list(loads(text, format="pbn"))
    if len(games) != 1 or (source := games[0].source) is None:
        raise CannotChangeError("it is too damaged to stand alone")
    if original is None:
        return games[0]
    if original.source is not None:
        source.path, source.line = original.source.path, original.source.line
    return replace(games[0], number=original.number).read_from(source)


def _line(name: str, value: str, game: Game) -> str:
    # A value that looks like a mark of inheritance is safe behind one.
    if value == "#" or value.startswith("##"):
        value = "##" + value
    return tag_line(name, value, header=name in game.tables)


def _up_to_bracket(source: Source, name: str) -> Span:
    """From a tag's opening bracket to the end of its value, quotes and all."""
    start, end = source.span(Place(name))
    if source.text[start - 1] == '"' and source.text.startswith('"', end):
        end += 1
    return source.text.rindex("[", 0, start), end
