"""Makes a Game for a format other than PBN. Its values are handed over as tags, so that each is read in one way."""

from __future__ import annotations

from dataclasses import dataclass, field

from pbntools.engine.deal import Deal
from pbntools.formats.pbn.assembly import typed_game
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.sections import Comment, RecordedAuction, RecordedPlay
from pbntools.records.source import Source
from pbntools.records.tables import Table
from pbntools.records.tags import RESULT_TAGS


@dataclass(slots=True)
class Parts:
    """What a reader has found of one game."""

    tags: dict[str, str] = field(default_factory=dict)
    auction: RecordedAuction | None = None
    play: RecordedPlay | None = None
    tables: dict[str, Table] = field(default_factory=dict)
    comments: list[Comment] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    unreadable: set[str] = field(default_factory=set)
    sound_deal: Deal | None = None
    """The deal of the Deal tag, if it has been read without a fault and so need not be read again."""

    def refuse(self, fault: Fault, *names: str) -> None:
        """Note that these tags cannot be read. With no names, nothing in the game is trusted."""
        self.faults.append(fault)
        self.unreadable.update(names or RESULT_TAGS)

    def game(self, number: int, source: Source) -> Game:
        """The Game that these parts make. Each section and table gets the tag that heads it in PBN."""
        tags = self.tags
        for name, section in (("Auction", self.auction), ("Play", self.play)):
            if section is not None:
                tags[name] = section.first.letter if section.first else tags.get(name, "?")
        for name, table in self.tables.items():
            tags[name] = table.header or tags.get(name, "")
        return typed_game(self, self.tables, number, source, spelling=False, deal=self.sound_deal)
