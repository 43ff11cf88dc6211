"""Which column holds what, by the names that people give them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

_PAIRS = "pair{0} {0}pair pairid{0} {0}pairid {0}id {0} {1} {1}pair {0}names names{0} {0}name {0}players"
_SCORES = "score{0} {0}score score{1} {1}score {0}+ +{0}"
_NAMES = {
    "Board": "board bd brd bord deal hand spiel donne spel",
    "PairNS": _PAIRS.format("ns", "northsouth") + " nz",
    "PairEW": _PAIRS.format("ew", "eastwest") + " ow eo",
    "Contract": "contract finalcontract contr cont ctr bid kontrakt contrat",
    "Declarer": "declarer decl dec by playedby declaredby declarant leider alleinspieler",
    "tricks": "tricks trickstaken trickswon totaltricks declarertricks tricksmade trick tks trks tr taken "
    "stiche levees slagen",
    "overtricks": "overtricks +- margin overunder overundertricks ot",
    "result": "result res outcome resultat resultaat ergebnis",
    "made": "made making",
    "down": "down undertricks",
    "score_ns": _SCORES.format("ns", "northsouth") + " score",
    "score_ew": _SCORES.format("ew", "eastwest"),
    "award": "award adjusted adjustment",
    "count": "count multiplicity",
    "level": "level",
    "strain": "strain denomination suit",
    "risk": "risk doubled dbl",
    "Dealer": "dealer dlr",
    "Vulnerable": "vulnerable vulnerability vul vuln",
    "Deal": "hands pbn",
    "Lead": "lead openinglead leadcard ld",
    "ClubID": "clubid clubnumber",
    "Competition": "competition",
    "Date": "date dateplayed playdate matchdate eventdate sessiondate",
    "Session": "session evening week",
    "Stage": "stage leg",
    "Fields": "fields",
    "RuledGroup": "ruledgroup",
    **{f"{kind}_{side}": f"{kind}{side}".lower() for kind in ("Weighted", "Ruled") for side in ("NS", "EW")},
    "HomeTeam": "hometeam home",
    "VisitTeam": "visitteam awayteam visitors away",
    **{
        tag: tag.lower()
        for tag in "Event Site Section Round Table Room Scoring North East South West".split()  # noqa: SIM905
    },
}
"""Each role, with its names from the surest down. A role with a capital is the tag of that name."""

_ROLES = {name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split())}
_OTHER_BOARD_NAMES = set(_NAMES["Board"].split()) - {"deal"}
_DERIVED = re.compile(r"file|line|game|scoredeclarer|trumpfit|(?:north|east|south|west)(?:hcp|shape)")
POINTS = re.compile(r"[-+]?[0-9]+0")
_NUMBER = re.compile(r"(?<=.)(?:number|num|no|nr)$")


class Header:
    """A sheet's header row, and the role that each of its columns plays."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = cells
        self.names = names = list(map(_plain, cells))
        """Each heading in lower case, with only its letters and digits."""
        self.roles: dict[str, int] = {}
        """The column of each role."""
        self.repeated = [cell for at, cell in enumerate(cells) if names[at] in _ROLES and names[at] in names[:at]]
        # "Deal" is the board's number, unless another column is that. Then it holds the cards.
        if "deal" in names and not _OTHER_BOARD_NAMES.isdisjoint(names):
            names[names.index("deal")] = "hands"
        # Where several columns could play a role, the one with the surest name does.
        for (role, _), at in sorted((_ROLES[name], at) for at, name in enumerate(names) if name in _ROLES):
            self.roles.setdefault(role, at)
        self.is_exported = {"file", "line", "game"} <= set(names)
        """Whether `pbn convert` wrote it, so that an empty cell means just that."""
        if self.is_exported and "reason" in names:
            self.roles["reason"] = names.index("reason")
        used = set(self.roles.values())
        derived = {at for at, name in enumerate(names) if self.is_exported and _DERIVED.fullmatch(name)}
        self.others = [at for at in range(len(cells)) if at not in used and at not in derived]
        """The columns with no role. Their cells are kept as comments."""

    def tell_scores_from_pairs(self, rows: Sequence[Sequence[str]]) -> None:
        """Take the columns called NS and EW for scores, if these rows show that they are not pairs.

        A traveller heads its scores just so, as others head the pairs. But a row has two pairs and only one score.
        """
        names = list(map(_plain, self.cells))
        columns = [max((at for at, name in enumerate(names) if name == side), default=-1) for side in ("ns", "ew")]
        if -1 in columns or not self.roles.keys().isdisjoint(("score_ns", "score_ew")):
            return
        filled = [[row[at] for at in columns if at < len(row) and row[at].strip("-")] for row in rows]
        filled = [cells for cells in filled if cells]
        scores = [cells for cells in filled if len(cells) == 1 and POINTS.fullmatch(cells[0])]
        if 2 * len(scores) > len(filled):
            self.roles = {role: at for role, at in self.roles.items() if at not in columns}
            self.roles["score_ns"], self.roles["score_ew"] = columns
            self.others = [at for at in self.others if at not in columns]
            self.repeated = [cell for cell in self.repeated if _plain(cell) not in ("ns", "ew")]

    @property
    def is_likely(self) -> bool:
        """Whether these cells are a header at all. Two known names may be chance, unless one is Board or Contract."""
        if len(self.roles) == 2:
            return "Board" in self.roles or "Contract" in self.roles
        return len(self.roles) > 2

    @property
    def lack(self) -> str | None:
        """The name of a column that the sheet needs and does not have, if any."""
        roles = self.roles.keys()
        if roles.isdisjoint(("Contract", "level", "score_ns", "score_ew", "Deal")):
            return "Contract"
        if not roles.isdisjoint(("score_ns", "score_ew", "Deal")) or not self.others:
            return None
        if "Declarer" not in roles:
            return "Declarer"
        return "Tricks" if roles.isdisjoint(("tricks", "overtricks", "result", "made")) else None


def _plain(cell: str) -> str:
    """`N/S Pair No.` and `NS pair (#)` are both `nspair`."""
    if cell.strip() == "+/-":
        return "+-"
    name = re.sub(r"[^\w+]|_", "", unicodedata.normalize("NFKD", cell[:100].lower()))
    without_number = _NUMBER.sub("", name)
    if name not in _ROLES and without_number in _ROLES:
        return without_number
    return name
