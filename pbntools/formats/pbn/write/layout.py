"""Lays one game out in the export format, with each comment after the part that it followed (PBN 3.8)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from pbntools.formats.pbn.syntax import terminal
from pbntools.formats.pbn.values.columns import standard_spelling
from pbntools.formats.pbn.write.tags import in_export_order
from pbntools.records.game import Game
from pbntools.records.sections import Annotation, Comment, EndMark, RecordedAuction, RecordedPlay
from pbntools.records.source import END, GAME_END, GAME_START, Place, note_place
from pbntools.records.tables import Column, Table, as_element, quote, unquote

LONGEST_LINE = 254
_PLAIN = Annotation()


def lay_out(game: Game, tags: Mapping[str, str]) -> str:
    """The text of a game that has these tags, with line feeds for line ends."""
    return _GameLines(game).text(tags)


def tag_line(name: str, value: str, *, header: bool = False) -> str:
    """A tag as one line, with its value escaped.

    With `header`, the value lists a table's columns, and keeps its backslashes single as the standard's examples do.
    """
    single = value.replace('"', '\\"')
    if header and terminal("STRING").fullmatch(f'"{single}"') and unquote(f'"{single}"') == value:
        return f'[{name} "{single}"]'
    return f"[{name} {quote(value)}]"


def row_line(name: str, columns: Sequence[Column], row: Sequence[str]) -> str:
    """A row of the table `name` as one line, quoted where needed and padded to the columns' widths."""
    elements = [element if terminal("STRING").fullmatch(element) else as_element(element) for element in row]
    if len(row) != len(columns):
        return " ".join(elements)
    elements = [standard_spelling(name, column.name, text) for column, text in zip(columns, elements, strict=True)]
    padded = (
        text.rjust(column.width) if column.align == "R" else text.ljust(column.width)
        for column, text in zip(columns, elements, strict=True)
    )
    return " ".join(padded).rstrip().replace("\t", " ")


class _GameLines:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._lines: list[str] = []
        self._words: list[str] = []
        self._comments: dict[Place, list[Comment]] = defaultdict(list)
        for comment in game.comments:
            self._comments[comment.place].append(comment)

    def text(self, tags: Mapping[str, str]) -> str:
        game = self._game
        opening = self._comments.pop(GAME_START, [])
        closing = self._comments.pop(GAME_END, [])
        for name in in_export_order(tags, game):
            self._lines.append(tag_line(name, tags[name], header=name in game.tables))
            self._on_own_lines(self._comments.pop(Place(name), []))
            if name == "Auction" and game.auction:
                self._section(name, game.auction, [call.text if call else "^S" for call in game.auction.calls])
            elif name == "Play" and game.play:
                self._section(name, game.play, _card_words(game.play))
            elif name in game.tables:
                self._table(name, game.tables[name])
        body, self._lines = self._lines, []
        # A comment on a part that the game no longer has is kept at its start.
        self._on_own_lines(opening + [comment for rest in self._comments.values() for comment in rest])
        self._lines += body
        if closing:
            self._lines.append("")
            self._on_own_lines(closing)
        return "\n".join(self._lines) + "\n"

    def _section(self, name: str, record: RecordedAuction | RecordedPlay, moves: list[str]) -> None:
        for index, move in enumerate(moves):
            if index % 4 == 0:
                self._end_line()
            self._move(move, record.annotations.get(index, _PLAIN), self._comments.pop(Place(name, index), []))
        if record.end is EndMark.CONTINUED and "+" not in moves and len(moves) % 4:
            self._words.append("+")
        elif record.end and "+" not in moves:
            self._end_line()
            self._words.append(record.end.value)
        self._end_line()
        self._on_own_lines(self._comments.pop(Place(name, END), []))
        for number, text in sorted(record.notes.items()):
            self._lines.append(tag_line("Note", f"{number}:{' '.join(text.splitlines())}".replace("\t", " ")))
            self._on_own_lines(self._comments.pop(note_place(name, number), []))

    def _move(self, move: str, annotation: Annotation, comments: list[Comment]) -> None:
        if annotation.irregularity:
            self._words.append(annotation.irregularity.value)
        self._words.append(move)
        marks = [f"={number}=" for number in annotation.notes] + [f"${glyph}" for glyph in sorted(annotation.glyphs)]
        for comment in comments:
            if comment.after not in marks:
                self._in_line(comment)
        for mark in marks:
            self._words.append(mark)
            for comment in comments:
                if comment.after == mark:
                    self._in_line(comment)

    def _table(self, name: str, table: Table) -> None:
        after = self._comments.pop(Place(name, END), [])
        # Only a % line may follow the rows.
        self._on_own_lines([comment for comment in after if comment.style != "%"])
        self._lines += (row_line(name, table.columns, row) for row in table.elements)
        self._on_own_lines([comment for comment in after if comment.style == "%"])

    def _in_line(self, comment: Comment) -> None:
        written = _comment_text(comment)
        if written.startswith("%"):
            self._end_line()
        self._words.append(written)
        if not written.startswith("{"):
            self._end_line()

    def _on_own_lines(self, comments: list[Comment]) -> None:
        self._lines += map(_comment_text, comments)

    def _end_line(self) -> None:
        line = " ".join(self._words)
        if len(line) > LONGEST_LINE:
            self._lines += _wrapped(self._words)
        elif line:
            self._lines.append(line)
        self._words = []


def _wrapped(words: list[str]) -> list[str]:
    """Where comments make a line too long, it has fewer than four calls or cards (PBN 3.5)."""
    lines = words[:1]
    for word in words[1:]:
        if len(lines[-1].rpartition("\n")[2]) + len(word.partition("\n")[0]) < LONGEST_LINE:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _card_words(play: RecordedPlay) -> list[str]:
    words = [card.text if card else "-" for card in play.cards]
    if play.next_card is not None and play.next_card < len(words):
        words[play.next_card] = "+"
    if len(words) % 4 == 1 and words[-1] == "+":
        return words
    # Dashes fill the last trick.
    return words + ["-"] * (-len(words) % 4)


def _comment_text(comment: Comment) -> str:
    text = comment.text.replace("\r\n", "\n").replace("\r", "\n").replace("\v", " ").expandtabs()
    if comment.style == "{" and terminal("COMMENT").fullmatch(braced := f"{{{text}}}"):
        return braced
    opening = "%" if comment.style == "%" else ";"
    return "\n".join(opening + line for line in text.split("\n"))
