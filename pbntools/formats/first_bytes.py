"""What the first bytes of an input tell of it: its encoding, or that it is not text at all."""

from __future__ import annotations

import codecs
import re

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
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
_DECLARED = re.compile(
    rb"\n(?:%.*charset|<\?xml [^>]{0,80}encoding)=[\"']?((?:windows-|cp)125[0134-8]|iso-8859-(?:[2-9]|1\d))", re.I
)
_USEBIO = re.compile(rb"(?i)<(?:!DOCTYPE\s+|\w+:)?USEBIO[\s>\[/]")
_CONTROLS = bytes(range(9)) + bytes(range(14, 26))
_TAG = re.compile(rb'\[[A-Z][A-Za-z]{3,} "')


def wide_encoding(head: bytes) -> str | None:
    """The form of UTF-16 or UTF-32 that a file with this start is in, if any."""
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 still shows: a record is mostly ASCII, so every other byte is zero.
    even, odd = head[0:200:2], head[1:200:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(zeros) > 4 and zeros.count(0) > 0.8 * len(zeros) and 0 not in letters:
            return encoding
    return None


def declared_encoding(head: bytes) -> str | None:
    """The code page that a `%` line or XML names, unless it is Latin-1 or Windows-1252, which are assumed anyway."""
    if b"%" not in head and b"<?" not in head:  # far quicker than the pattern
        return None
    declared = _DECLARED.search(b"\n" + head)
    return declared[1].decode().lower() if declared else None


def advice_on_database(head: bytes) -> str | None:
    """What to do with a file that starts like this, if it is an Access database, as Bridgemate's `.bws` is."""
    if not head.startswith((b"Standard Jet DB", b"Standard ACE DB"), 4):
        return None
    return (
        "this is an Access database, such as Bridgemate's .bws, which cannot be read: export the event from the "
        "scoring program as USEBIO XML, or open the database and save its ReceivedData table as CSV"
    )


def is_usebio(head: bytes) -> bool:
    """Whether an XML file that starts like this is USEBIO, in whatever encoding."""
    return bool(_USEBIO.search(head.replace(b"\0", b"")))


def kind_of_binary(head: bytes) -> str | None:
    """What a file with this start is, such as "a PDF document". None if it may be plain text."""
    for start, kind in _OTHER_FILES.items():
        if head.startswith(start):
            return kind
    controls = len(head) - len(head.translate(None, _CONTROLS))
    # A stray control character in a real file costs only its own game.
    if controls * 50 > len(head) and not _TAG.search(head):
        return "binary data"
    return None
