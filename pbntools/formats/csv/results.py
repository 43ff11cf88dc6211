"""Makes the parts of a game from one row's cells."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping

from pbntools.engine.calls import Strain
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.seats import Side
from pbntools.formats.csv.tricks import DoubtError, TricksReader
from pbntools.formats.game_parts import Parts
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.values.readers import CONTRACT, SEAT
from pbntools.formats.result_cells import award_in
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import other_formats as rules
from pbntools.records.source import Place
from pbntools.records.tables import Table
from pbntools.scoring.notation import DASHES, read_result

ASSIGNED = "assigned"
"""In the Award column: the score was given by the director, whatever the contract comes to."""
TABLE_ROLES = {
    "PairId_NS": "PairNS", "PairId_EW": "PairEW", "Contract": "Contract", "Declarer": "Declarer",
    "Result": "Result", "Score_NS": "score_ns", "Score_EW": "score_ew", "Multiplicity": "count",
}  # fmt: skip

_CODES = ("Contract", "Declarer", "Board", "PairNS", "PairEW", "Round", "Table", "count", "level",
          "score_ns", "score_ew", "tricks", "result", "overtricks", "made", "down")  # fmt: skip
_NOTHING = re.compile(r"(?i)-*|\?|n/?a|#n/a|null|nan")
_FORMULA_ERROR = re.compile(r"#[^\W\d][\w/ ]{1,15}[!?]|#{3,20}|#NV|Err: ?[0-9]{3}")
_PLACES = {"Board": "board", "PairNS": "North-South pair", "PairEW": "East-West pair"}
_WHOLE = re.compile(r"([-+]?[0-9]+)[.,]00?")
_THOUSANDS = re.compile(r"([-+]?[0-9])[.,'’\s]([0-9]{2}0)")
_EXPONENT = re.compile(r"(?i)[-+]?[0-9](?:[.,][0-9]+)?E\+0[0-3]")
_DEBIT = re.compile(r"\(([0-9]+)\)|([0-9]+)-")
_LABEL = re.compile(r"(?i)(?:Board|Bd\.?|#) *#?([0-9]+)")
_STRAIN_WORD = re.compile(r"(?i)(?<![a-z])(?:no[ -]?trump|spade|heart|diamond|club)s?\b")
_RISK_WORD = re.compile(r"(?i)\((?P<marks>xx?)\)|\b(?P<again>re)?doubled\b")
_BOTH_AWARDS = re.compile(r"/|% *-|^[Aa](?:[0-9]|[-+=]{2})")
_FOREIGN = re.compile(r"(?i)[1-7] *(?:P|K|T|R|Pik|Pique|Karo|Treff|C(?:oe|œ)ur)[ x*]*")


def tidied(cells: Mapping[str, str]) -> dict[str, str]:
    """A row's cells by role, without what a spreadsheet adds to a number, and with the contract's parts apart."""
    tidy = {role: _TIDY.get(role, _TEXT)[text] if text else "" for role, text in cells.items()}
    if label := _LABEL.fullmatch(tidy.get("Board", "")):
        tidy["Board"] = label[1]
    if "Contract" not in tidy:
        tidy["Contract"] = "".join(tidy.get(role, "") for role in ("level", "strain", "risk"))
    if tidy["Contract"] and not CONTRACT[tidy["Contract"]]:
        _split_contract(tidy)
    return tidy


def _split_contract(cells: dict[str, str]) -> None:
    """Move the declarer and the result out of a cell such as `4Sx by N -1`, unless another cell says otherwise."""
    written = read_result(_in_letters(cells["Contract"]))
    # On a scoresheet "4S 5" may mean eleven tricks, so a bare number is not taken for a total.
    if written is None or written.total is not None:
        return
    if written.margin is not None and cells.get("overtricks"):
        return
    if written.declarer and cells.get("Declarer"):
        stated = SEAT[cells["Declarer"]]
        if stated is None or stated.value is not written.declarer:
            return
    cells["Contract"] = written.contract_text
    if written.declarer:
        cells["Declarer"] = written.declarer.letter
    if written.margin is not None:
        cells["overtricks"] = written.contract.margin(written.contract.target + written.margin)


def _in_letters(contract: str) -> str:
    """`4 spades (x)` is `4 s x`."""
    letters = _STRAIN_WORD.sub(lambda word: word[0][0], contract.translate(DASHES))
    return _RISK_WORD.sub(_risk_letters, letters)


def _risk_letters(word: re.Match[str]) -> str:
    if word["marks"]:
        return word["marks"]
    return "xx" if word["again"] else "x"


def foreign_contract(contracts: Iterable[str]) -> str | None:
    """A contract whose suit is not in English, if the sheet never writes H for hearts. There, C may be cœur."""
    contracts = set(contracts)
    if any(re.match(r"(?i)[1-7] *[H♥]", contract) for contract in contracts):
        return None
    return min(filter(_FOREIGN.fullmatch, contracts), default=None)


def _text(cell: str) -> str:
    return "" if _NOTHING.fullmatch(cell.translate(DASHES)) else unicodedata.normalize("NFC", cell)


def _number(cell: str) -> str:
    """A cell without a spreadsheet's dress for a number: `420.00`, `1,430`, `4.2E+02`, or `(50)` for -50."""
    plain = unicodedata.normalize("NFKC", cell).translate(DASHES)
    if _EXPONENT.fullmatch(plain):
        plain = f"{float(plain.replace(',', '.')):.10g}"
    if found := _WHOLE.fullmatch(plain) or _THOUSANDS.fullmatch(plain):
        return "".join(found.groups())
    if found := _DEBIT.fullmatch(plain):
        return f"-{found[1] or found[2]}"
    return _text(plain if plain.isascii() else cell)


_TEXT = Memo(_text)
# A dash for the vulnerability is nobody.
_TIDY = dict.fromkeys(_CODES, Memo(_number)) | {"Vulnerable": Memo[str, str](lambda cell: cell.translate(DASHES))}


def parts_of(cells: dict[str, str], tricks: TricksReader, foreign: str | None) -> Parts:
    """The parts of the game in one row. A fault's place is named by its column's role.

    `cells` come from `tidied`, and `foreign` is the sheet's `foreign_contract`.
    """
    parts = Parts()
    _take_award(cells, parts)
    for role in _PLACES:
        if _FORMULA_ERROR.fullmatch(cells.get(role, "")):
            message = f"{cells[role]} is a spreadsheet's error, where the {_PLACES[role]} should be"
            parts.refuse(Fault(rules.CSV_ROW, message, Place(role)), "Result")
            cells[role] = ""
    reading = CONTRACT[cells["Contract"]] if cells["Contract"] else None
    contract = reading and reading.value
    if isinstance(contract, Strain):
        parts.refuse(
            Fault(rules.CSV_ROW, f"the contract {contract.letter} has no level", Place("Contract")), "Contract"
        )
    if foreign and "C" in cells["Contract"].upper() and contract:
        message = f"C may be clubs or cœur, since this sheet also has {shorten(foreign)}: write the suits as S, H, D, C"
        parts.refuse(Fault(rules.CSV_ROW, message, Place("Contract")), "Contract")
    try:
        if contract is not PASSED_OUT or cells.get("Declarer"):
            cells["Result"] = tricks.read(cells, contract if isinstance(contract, Contract) else None)
    except DoubtError as doubt:
        parts.refuse(Fault(rules.CSV_ROW, str(doubt), Place(doubt.role)), "Result")
        cells["Result"] = "?"
    if cells.get("reason") and all(map(cells.get, ("Contract", "Declarer", "Result", "Vulnerable"))):
        message = f"this result was in doubt: {shorten(cells['reason'], 200)[1:-1]}"
        parts.refuse(Fault(rules.CSV_ROW, message, Place("reason"), hint="To score it, empty this cell."), "Result")
    scores = [(side, cells.get(f"score_{side.lower()}", "")) for side in ("NS", "EW")]
    is_plain = all(points.lstrip("+-").isdigit() for _, points in scores if points)
    if not parts.unreadable and (not is_plain or cells.get("count", "") not in ("", "1")):
        # Only a row of a ScoreTable can hold an award or a count.
        row = [cells.pop(role, "") or None for role in TABLE_ROLES.values()]
        names = _names(cells) if any(row[:2]) else {}
        parts.tables["ScoreTable"] = Table.of([*TABLE_ROLES, *names], [[*row, *names.values()]])
    else:
        cells["Score"] = " ".join(f"{side} {points}" for side, points in scores if points)
    parts.tags.update((role, " ".join(text.split())) for role, text in cells.items() if text and role[0].isupper())
    return parts


def _names(cells: Mapping[str, str]) -> dict[str, str]:
    """The columns that name the pairs in a ScoreTable, for the sides whose players are known."""
    players = {side: [cells[str(seat)] for seat in side.seats if cells.get(str(seat))] for side in Side}
    return {f"Names_{side.value}": ";".join(names) for side, names in players.items() if names}


def _take_award(cells: dict[str, str], parts: Parts) -> None:
    """Move an award into the score's cells, from wherever it was written."""
    if cells.get("award", "").lower() == ASSIGNED:
        cells.update((role, "^" + cells[role]) for role in ("score_ns", "score_ew") if cells.get(role))
        return
    for role in ("award", "Contract", "result", "tricks", "score_ns"):
        text = cells.get(role, "")
        # One word in the score's cell is North-South's award alone.
        if text and (role != "score_ns" or _BOTH_AWARDS.search(text)) and (award := award_in(text)):
            cells[role] = ""
            cells["score_ns"], cells["score_ew"] = award
            return
    if cells.get("award"):
        message = f"{shorten(cells['award'])} is not an award, as in A+/A-, 60/40 or {ASSIGNED}"
        parts.refuse(Fault(rules.CSV_ROW, message, Place("award")), "Result")
