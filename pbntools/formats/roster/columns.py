"""Which column of a list of names holds what."""

from __future__ import annotations

import re
from typing import NamedTuple

from pbntools.formats.csv.rows import SEPARATORS, cut_into_rows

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
    "Date": "date",
    "Session": "session",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_OF_RESULTS = {"board", "bd", "brd", "deal", "contract", "declarer", "tricks"}
_NUMBER = re.compile(r"(?<=[a-z])(?:number|num|no|nr|#)(?=[12]?$)")
_LONGEST_HEADER = 2_000
IDS = ("PairId", "TeamId", "PlayerId")


class ListHeader(NamedTuple):
    """The header of a list of names."""

    roles: dict[str, int]
    """The column of each role. One with a capital is named as in a TotalScoreTable."""
    separator: str

    @property
    def id(self) -> str:
        """Which of the `IDS` its numbers are."""
        return next(role for role in IDS if role in self.roles)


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
        has_both = not roles.keys().isdisjoint(IDS) and not roles.keys().isdisjoint(("names", "one"))
        if has_both and _OF_RESULTS.isdisjoint(names):
            return ListHeader(roles, separator)
    return None
