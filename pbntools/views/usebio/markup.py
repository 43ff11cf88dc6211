"""Adds elements, figures and our own settings to an XML tree."""

from __future__ import annotations

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, ProcessingInstruction, SubElement

from pbntools.formats.usebio.elements import OWN_INSTRUCTION
from pbntools.scoring.exact import Points, rounded

_NOT_IN_XML = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_SETTING = re.compile(r'[^ -~]|["&<>?]')


def add_values(parent: Element, **values: object) -> Element:
    """Give an element a child for each value that is known, and return it."""
    for name, value in values.items():
        if value is not None:
            SubElement(parent, name).text = _NOT_IN_XML.sub(" ", str(value))
    return parent


def add_settings(parent: Element, settings: Mapping[str, object]) -> None:
    """Note what USEBIO has no element for in a processing instruction, which other programs pass over."""
    if settings:
        words = (f'{name}="{_NOT_IN_SETTING.sub("", str(value))}"' for name, value in settings.items())
        parent.append(ProcessingInstruction(OWN_INSTRUCTION, " ".join(words)))


def decimal(points: Points | None, places: int = 2) -> str | None:
    """Points as a decimal, without the noughts that say nothing."""
    return None if points is None else f"{rounded(points, places).normalize():f}"
