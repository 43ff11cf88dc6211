"""An input as text: decoded, with line feeds for line ends, a chunk at a time."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from pbntools.formats.first_bytes import advice_on_database, declared_encoding, kind_of_binary, wide_encoding
from pbntools.formats.inputs import Input
from pbntools.formats.packed import DamagedInputError
from pbntools.records.findings import Fault, Finding, Standard, place_faults
from pbntools.records.rules import export, files
from pbntools.records.source import Source

MAX_LINE = 1_000_000
MAX_GAME = 2_000_000
"""The most characters in one line and in one game, in any format."""

_NOT_LATIN_1 = Fault(files.CHARACTER_SET, "the file is in UTF-8, not Latin-1")
_BLOCK = 1 << 16
_HEAD = 1 << 14
_WINDOWS = "windows-1252"
# Five bytes have no character in Windows-1252; they keep their own codes, so nothing is lost.
_WINDOWS_TABLE = "".join(bytes([byte]).decode(_WINDOWS, "ignore") or chr(byte) for byte in range(256))


class Document:
    """The text of one input. A format's reader takes `chunks()`, and calls `report` for faults outside any game."""

    def __init__(self, source: Input, encoding: str | None = None) -> None:
        self.path = source.name
        self.encoding = encoding or "utf-8"
        self.told_encoding = encoding
        self.size = source.size
        """The number of bytes, where that is known before the games are read."""
        self.bytes_read = 0
        self.lossy = False
        """Whether some of the input is in no game, so that writing the games back over it would lose text."""
        self.guessed = False
        """Whether some text was taken for Windows-1252, though nothing said that it was."""
        self.garbled: str | None = None
        """The first word that looks wrong in that guess."""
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
            if len(self.head) >= _HEAD:
                break
        if self.size is None and self.bytes_read < _BLOCK:
            self.size = self.bytes_read

    def chunks(self) -> Iterator[str]:
        """The whole text, in pieces of any size. It can be read only once."""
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
        """Whether an error has been reported against the file as a whole."""
        return any(fault.is_error for fault, _ in self._faults.values())

    def _text(self) -> Iterator[str]:
        held = ""
        try:
            for chunk in self._decoded():
                text = held + chunk
                whole = len(_without_last_returns(text))
                held = text[whole:]
                yield self._with_line_feeds(text[:whole])
            yield self._with_line_feeds(held)
        except DamagedInputError as error:
            self.lossy = True
            self.report(Fault(files.UNREADABLE_FILE, str(error)), self._line)

    def _with_line_feeds(self, text: str) -> str:
        pairs = 0
        if "\r" in text:
            written, text = text, text.replace("\r\n", "\n")
            pairs = len(written) - len(text)
            if "\r" in text:
                # Two returns before a line feed come from converting a Windows file twice.
                text = written.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        lines = text.count("\n")
        if lines != pairs:
            self.report(Fault(export.EXPORT_LINE_END, "lines do not all end with CR LF"), self._line)
        self._line += lines
        return text.replace("\ufeff", "")

    def _decoded(self) -> Iterator[str]:
        blocks = self._blocks()
        head = next(blocks, b"")
        blocks = chain([head], blocks)
        if advice := advice_on_database(head):
            raise DamagedInputError(advice)
        if not self._forced and (wide := wide_encoding(head)):
            self.encoding, self._forced = wide, True
            self.report(Fault(files.ENCODING, f"the file is in {wide.upper()}"))
        if self._forced:
            return self._decoded_as_told(blocks)
        if kind := kind_of_binary(head):
            raise DamagedInputError(f"this is {kind}, not a text file of bridge records")
        if head.startswith(codecs.BOM_UTF8):
            self.report(Fault(files.CHARACTER_SET, "the file starts with UTF-8's byte-order mark"))
        self._fallback = declared_encoding(head) or _WINDOWS
        return self._decoded_by_line(blocks)

    def _blocks(self) -> Iterator[bytes]:
        for block in self._input.blocks(_BLOCK):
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
                whole = _safe_cut(data)
                held = data[whole:]
                yield self._decode(data[:whole])
        except DamagedInputError:
            yield self._decode(held)
            raise
        yield self._decode(held)

    def _decode(self, data: bytes) -> str:
        """Each line is UTF-8 if it can be, so that files joined from several sources keep all their names."""
        if data.isascii():  # as most files are, and then no line needs a look of its own
            return data.decode("ascii")
        with suppress(UnicodeDecodeError):  # nor does it in a chunk that is all UTF-8
            text = data.decode("utf-8")
            number = next(number for number, line in enumerate(data.splitlines(), self._line) if not line.isascii())
            self.report(_NOT_LATIN_1, number)
            return text
        lines = []
        for number, line in enumerate(data.splitlines(keepends=True), self._line):
            try:
                lines.append(line.decode("utf-8"))
                if not line.isascii():
                    self.report(_NOT_LATIN_1, number)
            except UnicodeDecodeError:
                lines.append(self._decode_narrow(line, number))
        return "".join(lines)

    def _decode_narrow(self, line: bytes, number: int) -> str:
        """A line that is not UTF-8, in the declared code page or else Windows-1252."""
        self.encoding = self._fallback
        try:
            text = line.decode(self._fallback)
        except (UnicodeDecodeError, LookupError):
            text = "".join(_WINDOWS_TABLE[byte] for byte in line)
        else:
            if self._fallback != _WINDOWS:
                return text
        self._note_guess(text, number)
        return text

    def _note_guess(self, line: str, number: int) -> None:
        from pbntools.formats.code_pages import garbled_word

        self.guessed = True
        if self.garbled is None and (word := garbled_word(line)):
            self.garbled = word
            message = f"{word!r} looks wrong in Windows-1252, which is only a guess: name the code page with --encoding"
            self.report(Fault(files.GUESSED_ENCODING, message), number)


def _safe_cut(data: bytes) -> int:
    """How much can be decoded now: the whole lines, or most of one very long line."""
    whole_lines = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    if whole_lines or len(data) < 4 * _BLOCK:
        return whole_lines
    # Cut before the last character, which may be incomplete. In UTF-8 its later bytes are all 10xxxxxx.
    for at in range(len(data) - 1, len(data) - 5, -1):
        if data[at] & 0xC0 != 0x80:
            return at
    return len(data)


def _without_last_returns(text: str) -> str:
    """One or two carriage returns at the end of a chunk may be the start of a line end."""
    return text.removesuffix("\r").removesuffix("\r")


def lines_of(document: Document) -> Iterator[str]:
    """Each line of a document, without its end. One that is too long is cut to MAX_LINE + 1 characters."""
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
