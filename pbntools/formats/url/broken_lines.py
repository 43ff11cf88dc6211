"""Joins the lines of a link that a mail program or an editor has broken."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from pbntools.formats.document import MAX_LINE
from pbntools.formats.url.link_ends import first_link, links_in
from pbntools.records.source import Span

_PIECE = re.compile(r"[ \t>]*+(\S*+)")
_NEW_LINK = re.compile(r"(?i)https?://|www\.|\[hv=")
_ADDRESS_AT_END = re.compile(r"(?i)(?:https?://|www\.)\S{0,100}$")
_PARAMETER = re.compile(r"[?&](?:amp;)?(\w{1,12})=")
_ESCAPED = re.compile(r"%[0-9A-Fa-f]{2}|\w\||\|\w|&(?:amp;)?\w{1,12}=|^[=&]")
_CUT_SHORT = re.compile(r"(?:[?&]\w{0,4}|[?&](?:lin|[neswdvbapc])=|%[0-9A-Fa-f]?)$")
_WHOLE_LIN = re.compile(r"(?i)(?:\||%7C)$")
_HAS_DEAL = re.compile(r"(?i)md(?:\||%7C)")
_REST_OF = {
    "p": re.compile(r"(?i)[AKQJT2-9]?(?:[SHDC][AKQJT2-9])*+[SHDC]?"),
    "a": re.compile(r"(?i)[SHDCN]?(?:[1-7][SHDCN]|[PDRX!()])*+[1-7]?"),
    **dict.fromkeys("nesw", re.compile(r"(?i)(?=\D*\d|.{1,2}$)[SHDCAKQJTX0-9]++")),
    **dict.fromkeys("bc", re.compile(r"[0-9]")),
}
"""What the rest of each parameter's value may look like."""
_TAIL = 200


class JoinedLine:
    """A line, with the later lines over which a link in it runs on."""

    def __init__(self, number: int, line: str) -> None:
        self.number = number
        self.length = len(line)
        self._lines, self._pieces = [line], [line]
        self._starts, self._written_starts = [0], [0]
        """Where each piece starts in the joined text, and in the text as written."""
        self._written_length = len(line)
        self._tail = self._parameter = ""
        self._has_deal = False
        last = max(links_in(line), default=None)
        if last and last[1] >= len(line.rstrip(" .,;:")):
            self._follow(line[last[0] :])
        elif address := _ADDRESS_AT_END.search(line[-_TAIL:]):
            self._follow(address[0])

    @property
    def is_broken(self) -> bool:
        """Whether several lines were joined."""
        return len(self._lines) > 1

    def texts(self) -> tuple[str, str]:
        """The joined text, and the text as it is written."""
        return "".join(self._pieces), "\n".join(self._lines)

    def as_written(self, span: Span) -> Span:
        """Where a span of the joined text stands in the text as it is written."""
        start, last = (self._written_at(at) for at in (span[0], max(span[0], span[1] - 1)))
        return start, last + 1 if span[1] > span[0] else start

    def takes(self, line: str) -> bool:
        """Add the next line, if it goes on with a link that ends this one."""
        piece = _PIECE.match(line)
        assert piece is not None
        start, rest = piece.start(1), line[piece.start(1) :].rstrip()
        if not (self._tail and rest and self.length <= MAX_LINE and self._goes_on_with(piece[1], rest)):
            return False
        spare = len(self._pieces[-1]) - len(self._pieces[-1].rstrip())
        self._pieces[-1] = self._pieces[-1].rstrip()
        self._starts.append(self.length - spare)
        self._written_starts.append(self._written_length + 1 + start)
        self._lines.append(line)
        self._pieces.append(rest)
        self.length += len(rest) - spare
        self._written_length += 1 + len(line)
        self._follow(rest)
        return True

    def _written_at(self, at: int) -> int:
        piece = bisect_right(self._starts, at) - 1
        return self._written_starts[piece] + at - self._starts[piece]

    def _follow(self, piece: str) -> None:
        text = self._tail + piece.rstrip()
        if names := _PARAMETER.findall(text):
            self._parameter = names[-1].lower()
        self._has_deal = self._has_deal or bool(_HAS_DEAL.search(text))
        self._tail = text[-_TAIL:]

    def _goes_on_with(self, word: str, rest: str) -> bool:
        tail = self._tail
        if _NEW_LINK.search(word) or (self._has_deal and first_link(rest) is not None):
            return False
        if not self._parameter and not self._has_deal:  # the break is in the address
            return word == rest and bool(_ESCAPED.search(word) or _PARAMETER.search(tail + word))
        if _ESCAPED.search(word) or _CUT_SHORT.search(tail):
            return True
        word = word.rstrip(".,>")
        if self._parameter == "lin":
            ends_it = _WHOLE_LIN.search(tail + word) or (word.isdigit() and tail.endswith("7C"))
            return len(rest) <= len(word) + 1 and bool(word and ends_it)
        pattern = _REST_OF.get(self._parameter)
        return bool(word and pattern and len(rest) <= len(word) + 1 and pattern.fullmatch(word))


def joined_lines(lines: Iterable[str]) -> Iterator[JoinedLine]:
    """Each line, with those that only go on with a link of the line before."""
    joined = None
    for number, line in enumerate(lines, 1):
        if joined is None or not joined.takes(line):
            if joined:
                yield joined
            joined = JoinedLine(number, line)
    if joined:
        yield joined
