"""Parses XML into elements that know where they stand. No DTD is fetched, and no entity is expanded."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from pbntools.formats.document import MAX_LINE, Document
from pbntools.records.findings import Fault, RecordRule, shorten
from pbntools.records.rules import files, usebio as rules
from pbntools.records.source import Source, Spans

MAX_TEXT = 20_000_000
MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 32
"""The hands come after the results, so a file is held whole, and these bound the memory that it takes."""

OWN_INSTRUCTION = "pbntools"
"""Names the processing instructions in which we write what USEBIO has no element for. Other programs ignore them."""

_CONTAINERS = ("", "USEBIO", "EVENT", "SESSION", "SECTION", "PARTICIPANTS", "HANDSET")
_DECLARATION = re.compile(r"\A\s*+<\?xml[^<>]*+>")
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BARE_AMPERSAND = re.compile(
    r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|(?P<bare>&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9A-Fa-f]+);))"
)
# A noncharacter stands in for a bare ampersand, so that every offset stays true.
_AMPERSAND = "\ufdd0"
_SETTING = re.compile(r'\b([A-Za-z][A-Za-z0-9_]*+)="([^"]*+)"')
_EXCERPT = 60


@dataclass(slots=True, eq=False)
class Element:
    """One element, with its name and its attributes' names in capitals, and its span in the file's text."""

    name: str
    start: int = 0
    end: int = 0
    text: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)

    def each(self, name: str) -> Iterator[Element]:
        """The children with this name."""
        return (child for child in self.children if child.name == name)

    def find(self, *names: str) -> Element | None:
        """The first child that has one of these names, and is not empty."""
        return next((child for child in self.children if child.name in names and child.text), None)

    def value(self, *names: str) -> str:
        """The text of the child or the attribute with one of these names; empty if there is none."""
        if child := self.find(*names):
            return child.text
        return next((self.attributes[name] for name in names if name in self.attributes), "")

    @property
    def settings(self) -> dict[str, str]:
        """What our own processing instructions say in this element."""
        return {name: text for own in self.each(OWN_INSTRUCTION) for name, text in own.attributes.items()}


class _RefusedError(Exception):
    def __init__(self, rule: RecordRule, message: str) -> None:
        super().__init__(message)
        self.rule = rule


class XmlFile:
    """A document parsed as XML. If it is damaged, that is reported, and `top` holds what was whole before then."""

    def __init__(self, document: Document) -> None:
        self.top = Element("")
        """It holds the root element."""
        self._document, self._open, self._count = document, [self.top], 0
        self._pieces: list[str] = []
        self._text = _whole_text(document)
        self._line_starts = [0, *(end.end() for end in re.finditer("\n", self._text))]
        self._parser = parser = expat.ParserCreate()
        # Expat itself opens nothing: it would ask ExternalEntityRefHandler, and there is none.
        parser.SetParamEntityParsing(expat.XML_PARAM_ENTITY_PARSING_NEVER)
        parser.buffer_text = parser.specified_attributes = True
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse_declaration
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._pieces.append
        parser.ProcessingInstructionHandler = self._instruction
        if self._text:
            self._parse()

    def source(self, start: int, end: int, spans: Spans) -> Source:
        """A stretch of the file as the source of a game. The spans count from `start`."""
        line = bisect_right(self._line_starts, start)
        column = start - self._line_starts[line - 1] + 1
        return Source(self._document.path, "usebio", self._text[start:end], spans, line, column)

    def report(self, rule: RecordRule, message: str, at: int) -> None:
        """Note a fault that belongs to no game, at an offset in the text."""
        line = bisect_right(self._line_starts, at)
        start = self._line_starts[line - 1]
        excerpt = self._text[start : at + _EXCERPT].partition("\n")[0]
        self._document.report(Fault(rule, message, (at - start, at - start + 1)), line, excerpt)

    def _parse(self) -> None:
        try:
            self._parser.Parse(self._well_formed(), True)
        except _RefusedError as refusal:
            self._stop(refusal.rule, str(refusal))
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            if not self._text[self._here() :].partition(">")[1] and len(self._open) > 1:
                cause = f"it ends inside {self._open[-1].name}"
            self._stop(rules.BAD_XML, f"the XML cannot be read from here on: {cause}")

    def _well_formed(self) -> str:
        """The text without the slips of programs that write XML by hand. It is decoded, so the declaration goes too."""
        text = _DECLARATION.sub(lambda found: re.sub(r".", " ", found[0]), self._text)
        text = _CONTROLS.sub(" ", text)
        if "&" not in text:
            return text
        bare = next((found for found in _BARE_AMPERSAND.finditer(text) if found["bare"]), None)
        if bare is None:
            return text
        words = shorten(text[bare.start() : bare.start() + _EXCERPT].partition("<")[0], 20)
        self.report(rules.XML_AMPERSAND, f"{words} is read as it is written", bare.start())
        return _BARE_AMPERSAND.sub(lambda found: _AMPERSAND if found["bare"] else found[0], text)

    def _stop(self, rule: RecordRule, message: str) -> None:
        self._document.lossy = True
        self.report(rule, message, self._here())
        # Half a board would be scored as if it were whole.
        for parent, element in zip(self._open, self._open[1:], strict=False):
            if element.name not in _CONTAINERS:
                parent.children.remove(element)
                return

    def _here(self) -> int:
        line = min(self._parser.CurrentLineNumber, len(self._line_starts))
        return min(self._line_starts[line - 1] + self._parser.CurrentColumnNumber, len(self._text))

    def _refuse_declaration(self, name: str, *_: object) -> None:
        message = f"the DOCTYPE has a declaration of its own, for {shorten(name)}, and those are never applied"
        raise _RefusedError(rules.BAD_XML, message)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > MAX_DEPTH:
            raise _RefusedError(files.TOO_LARGE, f"the elements are nested more than {MAX_DEPTH} deep")
        tidy = {key.upper(): _tidy(text) for key, text in attributes.items()}
        self._open.append(self._add(name.rpartition(":")[2].upper(), tidy))
        self._pieces.clear()

    def _end(self, _: str) -> None:
        element = self._open.pop()
        element.end = self._here()
        if element.children:
            element.end = self._text.find(">", element.end) + 1
        else:
            element.text = _tidy("".join(self._pieces))
        self._pieces.clear()

    def _instruction(self, target: str, text: str) -> None:
        if target == OWN_INSTRUCTION:
            self._add(target, dict(_SETTING.findall(text)))

    def _add(self, name: str, attributes: dict[str, str]) -> Element:
        self._count += 1
        if self._count > MAX_ELEMENTS:
            raise _RefusedError(files.TOO_LARGE, f"the file has more than {MAX_ELEMENTS:,} elements")
        element = Element(name, self._here(), attributes=attributes)
        self._open[-1].children.append(element)
        return element


def _tidy(text: str) -> str:
    if len(text) > MAX_LINE:
        raise _RefusedError(files.TOO_LARGE, f"a value has more than {MAX_LINE:,} characters")
    return " ".join(text.replace(_AMPERSAND, "&").split())


def _whole_text(document: Document) -> str:
    chunks, size = [], 0
    for chunk in document.chunks():
        chunks.append(chunk)
        size += len(chunk)
        if size > MAX_TEXT:
            document.lossy = True
            document.report(Fault(files.TOO_LARGE, f"a USEBIO file may have at most {MAX_TEXT:,} characters"))
            return ""
    return "".join(chunks)
