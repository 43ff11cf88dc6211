"""Makes a Game for a format other than PBN. Its values are handed over as tags, so that each is read in one way."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from pbntools.engine.calls import Strain
from pbntools.formats.pbn.deals import read_deal
from pbntools.formats.pbn.score_rows import read_score_rows
from pbntools.formats.pbn.tag_types import type_tags
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules.tags import VALUE_SPELLING
from pbntools.records.sections import Comment, RecordedAuction, RecordedPlay
from pbntools.records.source import Source
from pbntools.records.tables import Table
from pbntools.records.tags import RESULT_TAGS
from pbntools.records.values import UNKNOWN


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

    def refuse(self, fault: Fault, *names: str) -> None:
        """Note that these tags cannot be read. With no names, nothing in the game is trusted."""
        self.faults.append(fault)
        self.unreadable.update(names or RESULT_TAGS)

    def game(self, number: int, source: Source) -> Game:
        tags, faults, deal = self.tags, list[Fault](), None
        if tags.get("Deal", "").strip() not in UNKNOWN and "Deal" not in self.unreadable:
            deal = read_deal(tags["Deal"], faults)
            if any(fault.is_error for fault in faults):
                self.unreadable.add("Deal")
        for name, section in (("Auction", self.auction), ("Play", self.play)):
            if section is not None:
                tags[name] = section.first.letter if section.first else tags.get(name, "?")
        values: dict[str, Any] = type_tags(tags, faults, self.unreadable)
        tags.update((name, table.header or tags.get(name, "")) for name, table in self.tables.items())
        rows = read_score_rows(self.tables["ScoreTable"], faults) if "ScoreTable" in self.tables else ()
        declarer, swapped = values.get("Declarer", (None, False))
        contract, board = values.get("Contract"), tags.get("Board", "").strip()
        return Game(
            tags=tags,
            board=None if board in UNKNOWN else board,
            dealer=values.get("Dealer"),
            vulnerable=values.get("Vulnerable"),
            deal=deal,
            declarer=declarer,
            declarer_swapped=swapped,
            contract=None if isinstance(contract, Strain) else contract,
            trump=contract if isinstance(contract, Strain) else None,
            result=values.get("Result"),
            auction=self.auction,
            play=self.play,
            tables=self.tables,
            comments=tuple(self.comments),
            number=number,
            values=values,
            score_rows=rows,
            unreadable=frozenset(self.unreadable),
            # Only a PBN file is held to PBN's spelling.
            faults=(*self.faults, *(fault for fault in faults if fault.rule is not VALUE_SPELLING)),
        ).read_from(source)
