"""One game: what its record states. Nothing here is derived from the auction or the play."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import InitVar, dataclass, field
from types import UnionType

from pbntools.engine.calls import Strain
from pbntools.engine.contract import FinalContract
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.records.findings import Fault
from pbntools.records.scoring_tag import names_rubber_or_chicago, scoring_fields
from pbntools.records.sections import Comment, RecordedAuction, RecordedPlay
from pbntools.records.source import Source
from pbntools.records.tables import ScoreRow, Table
from pbntools.records.tags import is_tag_name
from pbntools.records.typed_values import fields_from_tags
from pbntools.records.values import UNKNOWN, Date, Figures, StatedTricks

_FIELD_TYPES: dict[str, tuple[type | UnionType, str]] = {
    "board": (str | None, '"1"'),
    "dealer": (Seat | None, "Seat.NORTH"),
    "vulnerable": (Vulnerability | None, "Vulnerability.NS"),
    "deal": (Deal | None, "parse_deal(...)"),
    "declarer": (Seat | None, "Seat.SOUTH"),
    "contract": (FinalContract | None, 'parse_contract("4S")'),
    "result": (StatedTricks | None, "StatedTricks(10)"),
    "trump": (Strain | None, "Strain.SPADES"),
    "auction": (RecordedAuction | None, "RecordedAuction(first, calls)"),
    "play": (RecordedPlay | None, "RecordedPlay.of(tricks)"),
}


class _Itself:
    """An attribute whose value is its own game, so that `dataclasses.replace` tells a copy what it was copied from."""

    def __get__(self, game: Game | None, owner: type) -> Game | None:
        return game


@dataclass(frozen=True, kw_only=True)
class Game:
    """One deal at one table, or one board with its traveller. What the record does not state is None.

    `tags` has every tag's text, with inherited values filled in. Where a typed field says the same thing
    as a tag, the field is what gets checked, scored and written. Change a game with `dataclasses.replace`.

    In a game built or changed in code, `date`, `score`, `hidden` and the results of the ScoreTable follow from
    the tags and tables. A field that is None takes its value from its tag, if that tag is new or changed.
    """

    tags: Mapping[str, str] = field(default_factory=dict)
    board: str | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    deal: Deal | None = None
    declarer: Seat | None = None
    declarer_swapped: bool = False
    """Whether `declarer` played the hand though the auction made that seat dummy: `^N`."""
    contract: FinalContract | None = None
    trump: Strain | None = None
    """The strain of an end position, which has no contract."""
    result: StatedTricks | None = None
    auction: RecordedAuction | None = None
    play: RecordedPlay | None = None
    tables: Mapping[str, Table] = field(default_factory=dict)
    comments: tuple[Comment, ...] = ()

    # The rest is filled in by a reader, or follows from the tags.
    number: int = field(default=1, compare=False)
    """The game's position in its file, from 1."""
    values: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)
    """The typed value of each standard tag that has one."""
    score_rows: tuple[ScoreRow, ...] = field(default=(), compare=False, repr=False)
    """What each row of the ScoreTable states."""
    unreadable: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    """The tags whose value or section could not be read in full."""
    faults: tuple[Fault, ...] = field(default=(), compare=False, repr=False)
    source: Source | None = field(default=None, compare=False, repr=False, init=False)
    """The text that says just this. A changed copy has none."""
    _copied_from: InitVar[Game | None] = _Itself()

    def __post_init__(self, _copied_from: Game | None) -> None:
        for name, (kind, example) in _FIELD_TYPES.items():
            if not isinstance(value := getattr(self, name), kind):
                raise TypeError(f"a game's {name} is such as {example}, not {value!r}")
        for name, text in self.tags.items():
            if not isinstance(text, str):
                raise TypeError(f"the value of the tag {name} must be a string, not {text!r}")
            if not is_tag_name(name):
                raise ValueError(f"a tag's name is a letter and then letters, digits and _, not {name!r}")
        vars(self).update(fields_from_tags(self, _copied_from))

    @classmethod
    def of_fields(cls, fields: dict[str, object]) -> Game:
        """The game with exactly these fields, for a reader that gives them all.

        Nothing is checked or typed again, and that is several times quicker than a frozen dataclass's own way.
        """
        game = object.__new__(cls)
        object.__setattr__(game, "__dict__", fields)
        return game

    def read_from(self, source: Source) -> Game:
        """Give a game that a reader has just made the text that it was read from, and return that game."""
        object.__setattr__(self, "source", source)
        return self

    def tag(self, name: str) -> str | None:
        """A tag's text; None if it is absent, empty, `?` or `-`."""
        value = self.tags.get(name, "").strip()
        return None if value in UNKNOWN else value

    def player(self, seat: Seat | str) -> str | None:
        """The name of the player in a seat, which may be written as in `N` or `North`; None if it is unknown."""
        return self.tag(str(Seat.parse(seat) if isinstance(seat, str) else seat))

    @property
    def board_number(self) -> int | None:
        """The board as a number; None where it is a label such as `2-1`."""
        return board_number(self.board)

    @property
    def date(self) -> Date | None:
        """The Date tag as year, month and day; None if it is absent or cannot be read."""
        value = self.values.get("Date")
        return value if isinstance(value, Date) else None

    @property
    def score(self) -> Figures | None:
        """The points that the Score tag gives; None if it is absent or cannot be read."""
        value = self.values.get("Score")
        return value if isinstance(value, Figures) else None

    @property
    def hidden(self) -> frozenset[Seat]:
        """The hands that a viewer should hide at first."""
        value = self.values.get("Hidden")
        return value if isinstance(value, frozenset) else frozenset()

    @property
    def scoring(self) -> list[str]:
        """The fields of the Scoring tag, in lower case: a method and its modifiers."""
        return scoring_fields(self.tags.get("Scoring", "").lower())

    @property
    def is_rubber_or_chicago(self) -> bool:
        """Whether the session, and not the board, sets the vulnerability and the bonuses."""
        return names_rubber_or_chicago(self.tags.get("Scoring", "") + self.tags.get("Competition", ""))


def board_number(label: str | None) -> int | None:
    """The positive whole number that a board's label is, if it is one."""
    if label and len(label) < 19 and label.isascii() and label.isdigit():
        return int(label) or None
    return None
