"""A box in which a comment, a hand or a name is typed or pasted, and changed with the usual keys."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from pbntools.views.screen.typing_box import row_starts

_LAST_WORD = re.compile(r"\S*\s*\Z")


@dataclass
class TextBox:
    """A question, the text so far, and the caret's place in it."""

    title: str
    take: Callable[[str], None]
    """Is given the text on Enter. If it refuses, the box stays open."""
    text: str = ""
    help: str = ""
    suggestion: str = ""
    """What Tab puts in."""
    has_lines: bool = False
    """Whether a new line can be typed."""
    width: int = 76
    """The columns that it was last drawn in, which say where the rows above and below begin."""
    caret: int = field(init=False)
    first_text: str = field(init=False)

    def __post_init__(self) -> None:
        text, self.text, self.caret = self.text, "", 0
        self.insert(text)
        self.first_text = self.text

    @property
    def has_new_words(self) -> bool:
        """Whether closing the box would lose a comment that is being written."""
        return self.has_lines and self.text != self.first_text

    def insert(self, text: str) -> None:
        """Put text in at the caret, without anything that a terminal would obey."""
        text = re.sub("\r\n?|[\u2028\u2029]", "\n", text).replace("\t", " ").replace("\ufeff", "")
        text = "".join(letter for letter in text if letter == "\n" or unicodedata.category(letter) not in ("Cc", "Cs"))
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def press(self, key: str) -> None:
        """Take any key but Enter and Esc."""
        inserted = {"space": " ", "tab": self.suggestion}
        if self.has_lines:
            inserted |= dict.fromkeys(("ctrl+n", "ctrl+j", "shift+enter"), "\n")
        if len(key) == 1 or key in inserted:
            self.insert(inserted.get(key, key))
        elif span := self._deleted_by(key):
            self.text, self.caret = self.text[: span[0]] + self.text[span[1] :], span[0]
        else:
            self.caret = self._caret_after(key)

    def _deleted_by(self, key: str) -> tuple[int, int] | None:
        caret = self.caret
        return {
            "backspace": (max(0, caret - 1), caret),
            "delete": (caret, caret + 1),
            "ctrl+w": (self._word_start(), caret),
            "ctrl+u": (0, len(self.text)),
        }.get(key)

    def _word_start(self) -> int:
        return len(_LAST_WORD.sub("", self.text[: self.caret], count=1))

    def _caret_after(self, key: str) -> int:
        caret, starts = self.caret, row_starts(self.text, self.width)
        ends = [*(start - 1 for start in starts[1:]), len(self.text)]
        row = sum(start <= caret for start in starts) - 1
        above, below = max(0, row - 1), min(row + 1, len(starts) - 1)
        places = {
            "left": caret - 1,
            "right": caret + 1,
            "up": min(starts[above] + caret - starts[row], ends[above]),
            "down": min(starts[below] + caret - starts[row], ends[below]),
            "ctrl+left": self._word_start(),
            "ctrl+right": len(self.text) - len(re.sub(r"\A\S*\s*", "", self.text[caret:])),
            **dict.fromkeys(("home", "ctrl+a"), starts[row]),
            **dict.fromkeys(("end", "ctrl+e"), ends[row]),
            "pageup": 0,
            "pagedown": len(self.text),
        }
        return max(0, min(places.get(key, caret), len(self.text)))
