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
    "HomeTeam": "hometeam home",
    "VisitTeam": "visitteam awayteam visitors away",
    **{
        tag: tag.lower()
        for tag in "Event Site Date Stage Section Round Table Room Scoring North East South West".split()  # noqa: SIM905
    },
}
"""Each role, with its names from the surest down. A role with a capital is the tag of that name."""

_ROLES = {name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split())}
_DERIVED = re.compile(r"file|line|game|scoredeclarer|trumpfit|(?:north|east|south|west)(?:hcp|shape)")
POINTS = re.compile(r"[-+]?[0-9]+0")
_NUMBER = re.compile(r"(?<=.)(?:number|num|no|nr)$")


class Header:
    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = cells
        names = list(map(_plain, cells))
        self.roles: dict[str, int] = {}
        """The column of each role."""
        self.repeated = [cell for at, cell in enumerate(cells) if names[at] in _ROLES and names[at] in names[:at]]
        if "deal" in names and any(name != "deal" and _ROLES.get(name, ("",))[0] == "Board" for name in names):
            names[names.index("deal")] = "hands"
        for (role, _), at in sorted((_ROLES[name], at) for at, name in enumerate(names) if name in _ROLES):
            self.roles.setdefault(role, at)
        self.is_exported = {"file", "line", "game"} <= set(names)
        """Whether `pbn convert` wrote it, so that an empty cell means just that."""
        if self.is_exported and "reason" in names:
            self.roles["reason"] = names.index("reason")
        used = set(self.roles.values())
        derived = {at for at, name in enumerate(names) if self.is_exported and _DERIVED.fullmatch(name)}
        self.others = [at for at in range(len(cells)) if at not in used and at not in derived]

    def tell_scores_from_pairs(self, rows: Sequence[Sequence[str]]) -> None:
        """A traveller heads its scores just NS and EW, as others head the pairs. But a row has only one score."""
        names = list(map(_plain, self.cells))
        columns = [max((at for at, name in enumerate(names) if name == side), default=-1) for side in ("ns", "ew")]
        if -1 in columns or not self.roles.keys().isdisjoint(("score_ns", "score_ew")):
            return
        filled = [[row[at] for at in columns if at < len(row) and row[at].strip("-")] for row in rows]
        scores = sum(len(cells) == 1 and bool(POINTS.fullmatch(cells[0])) for cells in filled)
        if 2 * scores > sum(map(bool, filled)):
            self.roles = {role: at for role, at in self.roles.items() if at not in columns}
            self.roles["score_ns"], self.roles["score_ew"] = columns
            self.others = [at for at in self.others if at not in columns]
            self.repeated = [cell for cell in self.repeated if _plain(cell) not in ("ns", "ew")]

    @property
    def is_likely(self) -> bool:
        return len(self.roles) >= 3 or (
            len(self.roles) == 2 and not self.roles.keys().isdisjoint(("Board", "Contract"))
        )

    @property
    def lack(self) -> str | None:
        """What the columns need before they can be of use."""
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
    name = re.sub(r"[^\w+]|_", "", unicodedata.normalize("NFKD", cell[:100].lower())) if cell.strip() != "+/-" else "+-"
    return next((form for form in (name, _NUMBER.sub("", name)) if form in _ROLES), name)
