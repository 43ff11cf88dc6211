"""Which column of a list of names holds what."""

from __future__ import annotations

import re
from typing import NamedTuple

from pbntools.formats.csv.rows import SEPARATORS, cut_into_rows

SEATS = ("north", "south", "east", "west")
_ROLES = {
    "PairId": "pair pairid paar paire no nr number num #",
    "PlayerId": "playerid playerno playernumber",
    "TeamId": "team teamid",
    "names": "names name players pairnames pairname playernames playername teamname partnership namen noms",
    "one": "player1 name1 player1name playera playerone firstplayer player spieler1 joueur1",
    "other": "player2 name2 player2name playerb playertwo secondplayer partner spieler2 joueur2",
    "MemberID1": "member1 memberid1 id1 ebu1 acbl1 player1id player1member nationalid1 member memberid",
    "MemberID2": "member2 memberid2 id2 ebu2 acbl2 player2id player2member nationalid2",
    "Direction": "direction dir side seat field nsew way",
    "Section": "section sect",
    "first_name": "firstname forename givenname",
    "surname": "surname lastname familyname",
    **{name: name for name in ("table", *SEATS)},
    "Date": "date",
    "Session": "session",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_OF_RESULTS = {"board", "bd", "brd", "deal", "contract", "declarer", "tricks"}
_OF_ONE_PLAYER = ("name", "playername")
_NUMBER = re.compile(r"(?<=[a-z])(?:number|num|no|nr|#)(?=[12]?$)")
_LONGEST_HEADER = 2_000
IDS = ("PairId", "TeamId", "PlayerId")


class ListHeader(NamedTuple):
    """The header of a list of names."""

    roles: dict[str, int]
    """The column of each role. One with a capital is named as in a TotalScoreTable."""
    separator: str
    has_whole_pairs: bool = False
    """Whether a heading such as `Names` says that one cell has both players."""

    @property
    def id(self) -> str:
        """Which of the `IDS` its numbers are."""
        return next(role for role in IDS if role in self.roles)

    @property
    def is_seating(self) -> bool:
        """Whether each row is a table of a Mitchell, with its four players."""
        return {"table", *SEATS} <= self.roles.keys()

    @property
    def is_of_players(self) -> bool:
        """Whether a pair may take two rows, one for each player."""
        return self.id == "PairId" and not self.has_whole_pairs and self.roles.keys().isdisjoint(("other", *SEATS))


def list_header_in(line: str) -> ListHeader | None:
    """A line's columns, if it heads a list of names: it has numbers and names, and nothing of a board."""
    for separator in SEPARATORS if len(line) < _LONGEST_HEADER else ():
        row = next(cut_into_rows([(1, line)], separator), None) if separator in line else None
        names = [re.sub(r"[^\w#]|_", "", cell.casefold()) for cell in row.cells] if row else []
        roles: dict[str, int] = {}
        for at, name in enumerate(names):
            if role := _ROLE_OF.get(name) or _ROLE_OF.get(_NUMBER.sub("", name)):
                roles.setdefault(role, at)
        if "one" in roles and "names" in roles and roles.keys().isdisjoint(IDS):
            # In `Player, Name`, the first is a number.
            roles["PlayerId"] = roles.pop("one")
        if ListHeader(roles, separator).is_seating:
            roles["PairId"] = roles["table"]
        has_names = ListHeader(roles, separator).is_seating or not roles.keys().isdisjoint(("names", "one", "surname"))
        has_both = has_names and not roles.keys().isdisjoint(IDS)
        if has_both and _OF_RESULTS.isdisjoint(names):
            return ListHeader(roles, separator, "names" in roles and names[roles["names"]] not in _OF_ONE_PLAYER)
    return None
