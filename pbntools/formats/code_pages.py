"""Tells when text that was read as Windows-1252, for want of a better guess, was written in another code page."""

from __future__ import annotations

import re

_LOWER = "a-zß-öø-ÿšž"
_LETTER = f"A-ZÀ-ÖØ-ÞŠŽ{_LOWER}"
_SIGNS = "‚ƒ„†‡ˆ‰‹›˜¡¢£¤¥¦§¨©ª¬¯±²³µ¶¸¹º¼¾¿÷”"
_UNLIKELY = re.compile(
    "|".join(
        (
            "[\x81\x8d\x8f\x90\x9d]",  # bytes that stand for nothing
            f"[{_LETTER}][{_SIGNS}][{_LOWER}]",  # Ma³gorzata, or DOS's J”rg
            f"[£¥¦¬¯¼][{_LOWER}]{{2}}",  # £ukasz
            f"[{_LOWER}][aeiouyó]³",  # Pawe³
            "[Œœ](?![uUiIdD])",  # Œmieszka, but not sœur
            "ø[áéí]|ì[a-z]|È[a-uw-zá]|iæ\\b",  # Dvoøák, Nìmec, Èech, Petroviæ
            "[a-z]ñ(?:sk|cz|\\b)|òð|\\b[Ðª][a-z]",  # Gdañsk, Kalniòð, Ðarûnas, ªtefan
            # Turkish reads as Icelandic, so these are what Icelandic cannot spell.
            "þ(?![aeiouyáéíóúýæörvj])(?<=[a-zçöüý]þ)|[Þþ]ah|oðlu",  # Barýþ, Þahin
            "[ýþðÝÞ]\\w{0,9}[çü]|[çüÇÜ]\\w{0,9}[ýþð]",  # Kýlýç, Çaðlar
            "Ý(?:[bcdhklnz]|s[mt])|Yý|ý[a-z]{1,3}ý",  # Ýsmail, Yýlmaz
            "[a-z]Ž|[A-Za-z]Ÿ[a-z]",  # the Macintosh's RenŽ and MŸller
            "(?=[¡-ÿ]{0,3}[À-ÖØ-öø-ÿ])([¡-ÿ])(?!\\1\\1)[¡-ÿ]{3}",  # a word of Cyrillic, Greek, Hebrew or Chinese
        )
    )
)
_PART_OF_WORD = re.compile(r'[^\s"|,;{}\[\]]{0,20}')


def garbled_word(line: str) -> str | None:
    """The first word of a line that no language of Windows-1252 would spell so, if there is one."""
    found = _UNLIKELY.search(line)
    if found is None:
        return None
    before = line[max(0, found.start() - 20) : found.start()]
    return _word_start(before[::-1])[::-1] + found[0] + _word_start(line[found.end() :])


def _word_start(text: str) -> str:
    found = _PART_OF_WORD.match(text)
    return found[0] if found else ""
