"""An event as it was read: its files, games, sessions, boards and contestants."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from pbntools.events.contestant import Contestant
from pbntools.events.gather.names import is_name
from pbntools.events.mistakes.slips import Slip
from pbntools.events.travellers import Board, Line


@dataclass(slots=True)
class Event:
    """All that was read of one event: its games, boards and contestants. Files and sessions are numbered from 1."""

    files: list[str] = field(default_factory=list)
    read: list[list[Line]] = field(default_factory=list)
    """The lines of each game that was read, be it results, a hand record or a list of names."""
    games: list[list[Line]] = field(default_factory=list)
    """The lines of each game of results."""
    hands: list[Line] = field(default_factory=list)
    """A line for each hand record. Its board is the one that was played with its deal, if any."""
    totals: list[Line] = field(default_factory=list)
    """A line of each game that has a TotalScoreTable, which a list of names is too."""
    lists: list[Line] = field(default_factory=list)
    """Those of the `totals` that are in files with no results."""
    rolls: dict[int, list[Line]] = field(default_factory=lambda: defaultdict(list))
    """Those of the `totals` that name each session's contestants."""
    days: list[list[str]] = field(default_factory=list)
    """The dates of each session, if it has any."""
    labels: list[set[str]] = field(default_factory=list)
    """What the games of each session call it, if anything."""
    numbered_apart: set[int] = field(default_factory=set)
    """The sessions in which North-South 1 and East-West 1 are two pairs."""
    links: str | None = None
    """How contestants were matched from one session to the next, in words."""
    turned: dict[Line, Line] = field(default_factory=dict)
    """For a table whose board was played again with the hands turned, that second table."""
    match_shown_by: str | None = None
    """What shows, with no tag, that the tables are those of matches, in words."""
    boards: list[Board] = field(default_factory=list)
    marked_by_hands: list[Board] = field(default_factory=list)
    """The boards whose vulnerability is a hand record's, and not the one that their results assumed."""
    contestants: list[Contestant] = field(default_factory=list)
    individual: bool = False
    misscored: list[Line] = field(default_factory=list)
    """Each result whose stated score is not the one that its contract gives."""
    slips: list[Slip] = field(default_factory=list)
    """The likely mistakes of entry that each game shows by itself."""
    warnings: list[str] = field(default_factory=list)
    other_readings: dict[str, str] = field(default_factory=dict)
    """For some of the warnings, the rule for sessions that gives the other reading."""
    doubts_of_pairs: list[str] = field(default_factory=list)
    """Warnings that matter only if pairs or individuals are ranked."""

    @property
    def sessions(self) -> int:
        """How many sessions there are."""
        return len(self.days)

    @property
    def numbered(self) -> bool:
        """Whether any contestant goes by a number, and not by a name."""
        return any(one.number and not is_name(one.number) for one in self.contestants)

    def doubt(self, words: str, sessions: str | None = None) -> None:
        """Warn, once, that the files could be read another way, and give any rule for `sessions` that does so."""
        if sessions:
            self.other_readings[words] = sessions
        if words not in self.warnings:
            self.warnings.append(words)

    @property
    def lines(self) -> list[Line]:
        """Every table's result, in the order of the files."""
        return [line for lines in self.games for line in lines]

    def firsts(self) -> Iterator[Line]:
        """One line of each game."""
        return (lines[0] for lines in self.games)

    def tag(self, name: str) -> str | None:
        """The first value that any game gives this tag."""
        games = (lines[0].game for lines in self.games)
        return next(filter(None, (game.tag(name) for game in games if name in game.tags)), None)

    def heading(self, name: str) -> str | None:
        """A tag that tells which event this is, from the results or else from the hands that were played."""
        used = (hand for hand in self.hands if hand not in hand.board.lines)
        return self.tag(name) or next(filter(None, (hand.game.tag(name) for hand in used)), None)
