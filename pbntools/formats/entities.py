"""HTML's character references, in text that may be plain."""

import re

_REFERENCE = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,31}));")


def unescaped(text: str) -> str:
    """Text with its character for each whole reference, such as `&spades;`.

    A browser also takes the start of a word for one, which would turn `suits&notrump` into `suits¬rump`.
    """
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    from html import entities, unescape

    if name := reference[1]:
        return entities.html5.get(f"{name};", reference[0])
    return unescape(reference[0])
