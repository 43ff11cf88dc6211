"""The % lines that open a PBN file, and the encoding that they name."""

from __future__ import annotations

import re

_VERSION = re.compile(r"% *PBN +\d+\.\d+\s*")
_EXPORT = re.compile(r"% *EXPORT\s*")
_CHARSET = re.compile(r'(?i)^(%.*charset="?)[\w-]+')


def header_lines(opening: list[str], encoding: str, *, all_exported: bool) -> list[str]:
    """The first lines of a file in `encoding`: the version, and then the `opening` lines of its first game.

    `% EXPORT` is among them if every game was written in the export format, or if the opening had it.
    """
    lines = ["% PBN 2.1"]
    if all_exported or any(map(_EXPORT.fullmatch, opening)):
        lines.append("% EXPORT")
    kept = [line for line in opening if not (_VERSION.fullmatch(line) or _EXPORT.fullmatch(line))]
    charset = "UTF-8" if encoding == "utf-8" else "ISO-8859-1"
    if encoding == "utf-8" and not any(map(_CHARSET.match, kept)):
        kept.insert(0, f"%Content-type: text/x-pbn; charset={charset}")
    if encoding != "ascii":
        kept = [_CHARSET.sub(rf"\g<1>{charset}", line) for line in kept]
    return lines + kept


def survives_latin_1(text: str) -> bool:
    """Whether a text fits Latin-1, and no line of it would then be taken for UTF-8 or Windows-1252."""
    if re.search(r"[^\x00-\x7f\xa0-\xff]", text):
        return False
    lines = (line.encode("latin-1") for line in text.split("\n") if not line.isascii())
    return all("\ufffd" in line.decode("utf-8", "replace") for line in lines)
