"""An input as text: decoded, with line feeds for line ends, a chunk at a time."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from pbntools.formats.inputs import DamagedInputError, Input
from pbntools.records.findings import Fault, Finding, Standard, place_faults
from pbntools.records.rules import export, files
from pbntools.records.source import Source

MAX_LINE = 1_000_000
MAX_GAME = 2_000_000
"""The most characters in one line and in one game, in any format."""

_HEAD = 1 << 16
_WINDOWS = "windows-1252"
# Five bytes have no character in Windows-1252; they keep their own codes, so nothing is lost.
_WINDOWS_TABLE = "".join(bytes([byte]).decode(_WINDOWS, "ignore") or chr(byte) for byte in range(256))
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FILES = {
    b"%PDF": "a PDF document",
    b"{\\rtf": "a Rich Text document",
    b"\xd0\xcf\x11\xe0": "an Office file",
}
_DECLARED = re.compile(rb"^%.*charset=\"?((?:windows-|cp)125[0134-8]|iso-8859-(?:[2-9]|1\d))", re.I | re.M)


class Document:
    """The text of one input. A format's reader takes `chunks()`, and calls `report` for faults outside any game."""

    def __init__(self, source: Input, encoding: str | None = None) -> None:
        self.path = source.name
        self.encoding = encoding or "utf-8"
        self.told_encoding = encoding
        self.bytes_read = 0
        self.lossy = False
        """Whether some of the input is in no game, so that writing the games back over it would lose text."""
        self._input = source
        self._forced = encoding is not None
        self._fallback = _WINDOWS
        self._line = 1
        self._faults: dict[str, tuple[Fault, Source]] = {}
        self._rest = self._text()
        self.head = ""
        """The start of the text, for telling its format."""
        for chunk in self._rest:
            self.head += chunk
            if len(self.head) >= _HEAD // 4:
                break

    def chunks(self) -> Iterator[str]:
        return chain([self.head], self._rest)

    def report(self, fault: Fault, line: int = 1, excerpt: str = "") -> None:
        """Note a fault of the file as a whole. Each rule is reported once."""
        self._faults.setdefault(fault.rule.code, (fault, Source(self.path, "", excerpt, {}, line)))

    def findings(self, standard: Standard) -> list[Finding]:
        """The findings on the file as a whole so far."""
        return [
            finding for fault, source in self._faults.values() for finding in place_faults([fault], source, standard)
        ]

    @property
    def has_error(self) -> bool:
        return any(fault.is_error for fault, _ in self._faults.values())

    def _text(self) -> Iterator[str]:
        held = ""
        try:
            for chunk in self._decoded():
                # A carriage return at the end may be half of a line end.
                text = held + chunk
                whole = len(text) - (2 if text.endswith("\r\r") else text.endswith("\r"))
                held = text[whole:]
                yield self._with_line_feeds(text[:whole])
            yield self._with_line_feeds(held)
        except DamagedInputError as error:
            self.lossy = True
            self.report(Fault(files.UNREADABLE_FILE, str(error)), self._line)

    def _with_line_feeds(self, text: str) -> str:
        pairs = 0
        if "\r" in text:
            pairs = text.count("\r\n")
            # Two returns before a line feed come from converting a Windows file twice.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        lines = text.count("\n")
        if lines != pairs:
            self.report(Fault(export.EXPORT_LINE_END, "lines do not all end with CR LF"), self._line)
        self._line += lines
        return text.replace("\ufeff", "")

    def _decoded(self) -> Iterator[str]:
        blocks = self._blocks()
        head = next(blocks, b"")
        blocks = chain([head], blocks)
        if not self._forced and (wide := _wide_encoding(head)):
            self.encoding, self._forced = wide, True
            self.report(Fault(files.ENCODING, f"the file is in {wide.upper()}"))
        if self._forced:
            return self._decoded_as_told(blocks)
        if kind := _kind_of_binary(head):
            raise DamagedInputError(f"this is {kind}, not a text file of bridge records")
        if head.startswith(codecs.BOM_UTF8):
            self.report(Fault(files.CHARACTER_SET, "the file starts with UTF-8's byte-order mark"))
        if declared := _DECLARED.search(head):
            self._fallback = declared[1].decode().lower()
        return self._decoded_by_line(blocks)

    def _blocks(self) -> Iterator[bytes]:
        for block in self._input.blocks(_HEAD):
            self.bytes_read += len(block)
            yield block

    def _decoded_as_told(self, blocks: Iterator[bytes]) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(self.encoding)()
        try:
            for block in blocks:
                yield decoder.decode(block)
            yield decoder.decode(b"", final=True)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                yield error.object[: error.start].decode(error.encoding, "ignore")
            raise DamagedInputError(f"the text from here on is not {self.encoding}") from error

    def _decoded_by_line(self, blocks: Iterator[bytes]) -> Iterator[str]:
        held = b""
        try:
            for block in blocks:
                data = held + block
                whole = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1 or _last_character(data)
                held = data[whole:]
                yield self._decode(data[:whole])
        except DamagedInputError:
            yield self._decode(held)
            raise
        yield self._decode(held)

    def _decode(self, data: bytes) -> str:
        """Each line is UTF-8 if it can be, so that files joined from several sources keep all their names."""
        if data.isascii():
            return data.decode("ascii")
        lines = []
        for number, line in enumerate(data.splitlines(keepends=True), self._line):
            try:
                lines.append(line.decode("utf-8"))
                if not line.isascii():
                    self.report(Fault(files.CHARACTER_SET, "the file is in UTF-8, not Latin-1"), number)
            except UnicodeDecodeError:
                lines.append(self._decode_narrow(line))
        return "".join(lines)

    def _decode_narrow(self, line: bytes) -> str:
        self.encoding = self._fallback
        try:
            return line.decode(self._fallback)
        except (UnicodeDecodeError, LookupError):
            return "".join(_WINDOWS_TABLE[byte] for byte in line)


def _last_character(data: bytes) -> int:
    """Where to cut a very long line without splitting a character of UTF-8."""
    if len(data) < 4 * _HEAD:
        return 0
    return next((at for at in range(len(data) - 1, len(data) - 5, -1) if data[at] & 0xC0 != 0x80), len(data))


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[0:200:2], head[1:200:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(zeros) > 4 and zeros.count(0) > 0.8 * len(zeros) and 0 not in letters:
            return encoding
    return None


def _kind_of_binary(head: bytes) -> str | None:
    for start, kind in _OTHER_FILES.items():
        if head.startswith(start):
            return kind
    controls = len(head) - len(head.translate(None, bytes(range(9)) + bytes(range(14, 26))))
    # A stray control character in a real file costs only its own game.
    if controls * 50 > len(head) and not re.search(rb'\[[A-Z][A-Za-z]{3,} "', head):
        return "binary data"
    return None


def lines_of(document: Document) -> Iterator[str]:
    """Each line without its end. One that is too long is cut to MAX_LINE + 1 characters."""
    held = ""
    for chunk in document.chunks():
        *whole, rest = chunk.split("\n")
        for line in whole:
            yield (held + line)[: MAX_LINE + 1]
            held = ""
        if len(held) <= MAX_LINE:
            held += rest
    if held:
        yield held[: MAX_LINE + 1]
