"""An event's results as a sheet that can be scored again: each with its award, and the tags that place it."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.checks.outcome import Basis
from pbntools.engine.seats import Side
from pbntools.events.awards import Award
from pbntools.events.methods import Method
from pbntools.events.rulings.listed_rulings import FOULED_GROUP
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line, Share
from pbntools.events.written.ruled_cells import cells_of_contestants, cells_of_line, fields_to_state, needs_directions
from pbntools.formats.csv.results import ASSIGNED
from pbntools.formats.csv.writer import csv_blocks
from pbntools.scoring.exact import rounded
from pbntools.views.scores.data import Record, results

_TAGS = ("Event", "Stage", "Round")
_RULED_COLUMNS = {"Weighted_NS": "weighted_ns", "Weighted_EW": "weighted_ew", FOULED_GROUP: "ruled_group"}
_NOT_PLAYED = "NP"
_AFTER_POINTS = ("reason", "award", "score_ew", "vulnerable", "scoring", "competition")


def results_sheet(scores: Scores) -> Iterator[bytes]:
    """Every result as CSV. The columns of JSON come first, and of the rest only those that any result fills."""
    lines = scores.results
    records = list(results(scores, lines, several=len(scores.event.files) > 1))
    names = [name for record in records[:1] for name in record if name != "reason"]
    scoring = scores.scoring or scores.event.tag("Scoring")
    matches = {line: match for match in scores.matches for swing in match.swings for line in swing.lines}
    fields, directions = fields_to_state(scores), needs_directions(scores)
    allowances = {} if scores.event.individual else cells_of_contestants(scores)
    for line, record in zip(lines, records, strict=True):
        record |= _award(scores, line) | _place(scores, line) | {"scoring": scoring, "fields": fields}
        record |= {_RULED_COLUMNS[name]: value for name, value in cells_of_line(line).items()}
        for share in (share for share in (line.ns, line.ew) if share.contestants):
            who, side = share.contestants[0], share.side.value.lower()
            if directions:
                record[side] = who.label
            # A penalty stands once, in its pair's first row.
            if cells := allowances.pop(who, None):
                record[f"ruled_{side}"] = " ".join(f"{name}={size}" for name, size in cells.items())
        if match := matches.get(line):
            record |= {"home_team": match.home.name, "visit_team": match.away.name}
    more = dict.fromkeys(_AFTER_POINTS, False) | {"reason": True}
    for record in records:
        more.update((name, True) for name, value in record.items() if value is not None and name not in names)
    names += [name for name, is_filled in more.items() if is_filled]
    return csv_blocks([names, *([record.get(name) for name in names] for record in records)] if records else [[]])


def not_in_sheet(scores: Scores) -> list[str]:
    """What had a say in the points, and has a place in PBN but none in a sheet."""
    shares = (share for line in scores.results if not line.is_left_out for share in (line.ns, line.ew))
    dues = [share.due for share in shares if isinstance(share.due, Award)]
    lost = {
        "the totals of matches": scores.has_only_totals,
        "a board replayed with the hands turned": bool(scores.event.turned),
        "an InstantScoreTable": scores.method is Method.INSTANT,
        "the experts' datums": "experts" in (scores.scoring or scores.event.tag("Scoring") or "").lower(),
        "the players of an adjusted result": scores.event.individual
        and any(line.is_adjusted for line in scores.results),
        "a player's penalty or its like": scores.event.individual and bool(scores.allowances),
        "an award of so many IMPs": any(due.imps is not None for due in dues) and scores.unit == "IMP",
    }
    return [what for what in lost if lost[what]]


def _place(scores: Scores, line: Line) -> Record:
    board = line.board
    record: Record = {"vulnerable": board.vulnerable and board.vulnerable.value}
    record |= {name.lower(): line.stated(name) for name in _TAGS}
    # A session may run over several days, but in a sheet each date is a session.
    record["date"] = next(iter(scores.event.days[line.session - 1]), None)
    if board.groups or scores.sheets:
        # The cards tell a fouled board's groups apart, and give a rubber its honours.
        record |= {"dealer": board.dealer and board.dealer.letter, "hands": board.deal and str(board.deal)}
    if scores.event.individual:
        record["competition"] = "Individuals"
        for side in Side:
            players = zip(side.seats, line.share(side).contestants, strict=False)
            record |= {str(seat).lower(): player.id for seat, player in players}
    elif scores.is_swiss_pairs:
        record["competition"] = "Swiss Pairs"
    elif scores.unit and not scores.method.is_teams:
        for share in (share for share in (line.ns, line.ew) if share.contestants):
            record |= _players(share)
    return record


def _players(share: Share) -> Record:
    names = (share.contestants[0].name or "").split(" - ", 1)
    return {str(seat).lower(): name or None for seat, name in zip(share.side.seats, names, strict=False)}


def _award(scores: Scores, line: Line) -> Record:
    """The cells by which a reader gives each side what it has here, whatever the contract comes to."""
    outcome, ns, ew = line.outcome, line.ns.score, line.ew.score
    if line.is_left_out:
        is_blank = not (outcome.contract or ns is not None or _is_said_unplayed(line))
        return {"award": None if is_blank else _NOT_PLAYED}
    if scores.sheets:
        return {}
    if ns is not None and ew is not None:
        is_plain = ns == -ew == outcome.score_ns and not (outcome.contract and outcome.basis is Basis.SCORE)
        if is_plain:
            return {}
        return {"award": ASSIGNED, "score_ew": None if ns == -ew else ew}
    if ns is None and ew is None:
        return {"award": f"{_word(line.ns)}/{_word(line.ew)}"}
    return {"score_ns": _word(line.ns), "score_ew": _word(line.ew)}


def _is_said_unplayed(line: Line) -> bool:
    """Whether a ruling or its row left the line out. Written blank, it would be taken for a missing result."""
    row = line.result.row
    return line.ruling is not None or (row is not None and bool(line.game.score_rows[row].award))


def _word(share: Share) -> str | int:
    """One side's score or award. A weighted score is the percentage that it came to, and has its weights apart."""
    due = share.due
    if share.score is not None:
        return share.score
    if isinstance(due, Award) and (due.percent is not None or due.imps is None):
        return due.label
    return _NOT_PLAYED if share.percentage is None else f"{float(rounded(share.percentage, 4)):g}%"
