"""The whole file, and what a director should know before sending it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import chain
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pbntools import __version__
from pbntools.engine.words import listed
from pbntools.events.contestant import Contestant
from pbntools.events.errors import ScoringError
from pbntools.events.methods import Method
from pbntools.events.score_event import score_event
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line
from pbntools.formats.loader import loads
from pbntools.views.usebio.boards import POINTS, add_board, add_hands
from pbntools.views.usebio.markup import add_settings, add_values, decimal
from pbntools.views.usebio.participants import add_participants, pair_numbers

_EVENT_TYPES = {Method.MATCHPOINTS: "MP_PAIRS", Method.BUTLER: "BUTLER_PAIRS", Method.CROSS_IMPS: "CROSS_IMP"}
_BOARD_SCORINGS = {Method.MATCHPOINTS: "MATCH_POINTS", Method.BUTLER: "BUTLER_IMPS", Method.CROSS_IMPS: "CROSS_IMPS"}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_NEAR = 0.001


def as_usebio(scores: Scores) -> bytes:
    """The file's bytes. Raises ScoringError unless the event ranks pairs at matchpoints, Butler or cross-IMPs."""
    if scores.method not in POINTS or scores.event.individual:
        kind = "is for individuals" if scores.event.individual else f"is scored by the method {scores.method}"
        raise ScoringError(f"USEBIO is written only for pairs at matchpoints, butler or cross-imps; this event {kind}")
    if not scores.ranking:
        raise ScoringError("USEBIO needs a ranking, but the results do not say which pairs played them")
    root, numbers = Element("USEBIO", Version="1.2"), pair_numbers(scores)
    club = {"CLUB_NAME": scores.event.heading("Site") or "", "CLUB_ID_NUMBER": scores.event.heading("ClubID") or ""}
    add_values(SubElement(root, "CLUB"), **club)
    counted = [line for line in scores.results if line.ns.points is not None or line.ew.points is not None]
    sessions = _grouped((line.session, line) for line in counted)
    event = _add_event(root, scores, len(sessions))
    add_participants(event, scores, numbers)
    for number, lines in enumerate(sessions, 1):
        results, hands = event, root
        if len(sessions) > 1:
            results = hands = SubElement(event, "SESSION", SESSION_ID=str(number))
            add_values(results, DATE=_date(lines, scores))
        _add_results(results, scores, lines, numbers)
        add_hands(hands, [board[0].board.first_form for board in _by_board(lines)])
    indent(root)
    return (_DECLARATION + tostring(root, encoding="unicode") + "\n").encode()


def _add_event(root: Element, scores: Scores, sessions: int) -> Element:
    kind = "SWISS_PAIRS" if scores.is_swiss_pairs else _EVENT_TYPES[scores.method]
    event = add_values(
        SubElement(root, "EVENT", EVENT_TYPE=kind),
        PROGRAM_NAME="pbntools",
        PROGRAM_VERSION=__version__,
        EVENT_DESCRIPTION=scores.event.heading("Event") or "",
        DATE=_date(scores.results, scores),
        WINNER_TYPE=2 if any(standing.field for standing in scores.ranking) else 1,
        BOARD_SCORING_METHOD=_BOARD_SCORINGS[scores.method] if scores.is_swiss_pairs else None,
        SESSION_COUNT=sessions,
        MPS_AWARDED_FLAG="N",
    )
    add_settings(event, {"Scoring": scores.scoring or scores.event.tag("Scoring") or ""})
    return event


def _add_results(parent: Element, scores: Scores, lines: list[Line], numbers: dict[Contestant, str]) -> None:
    remaining = dict.fromkeys(lines)
    for match in scores.matches:
        played = [line for line in match.lines if line in remaining]
        if not played:
            continue
        element = add_values(
            SubElement(parent, "MATCH"),
            ROUND_NUMBER=match.round,
            NS_PAIR_NUMBER=numbers.get(match.home.team),
            EW_PAIR_NUMBER=numbers.get(match.away.team),
            NS_SCORE=decimal(match.home.vps),
            EW_SCORE=decimal(match.away.vps),
        )
        for line in played:
            add_board(element, [line], scores.method, numbers)
            del remaining[line]
    for board in _by_board(remaining):
        add_board(parent, board, scores.method, numbers)


def _by_board(lines: Iterable[Line]) -> list[list[Line]]:
    """The groups of a fouled board are one board."""
    boards = _grouped((line.board.first_form, line) for line in lines)
    return sorted(boards, key=lambda board: (len(board[0].board.label or ""), board[0].board.label or ""))


def _grouped(keyed: Iterable[tuple[Hashable, Line]]) -> list[list[Line]]:
    groups: dict[Hashable, list[Line]] = {}
    for key, line in keyed:
        groups.setdefault(key, []).append(line)
    return list(groups.values())


def _date(lines: list[Line], scores: Scores) -> str | None:
    """The day on which these results were played, from their own records or else from their boards' hand records."""
    boards = {line.board for line in lines}
    for line in chain(lines, (hands for hands in scores.event.hands if hands.board in boards)):
        if (date := line.game.date) and all(date):
            return f"{date.day:02}/{date.month:02}/{date.year}"
    return None


def remarks_on(written: bytes, scores: Scores) -> list[str]:
    """What the file lacks that a federation may ask for, and whether it gives the same ranking when scored again."""
    remarks = []
    lacking = [f"no {tag}" for tag in ("Event", "Site", "ClubID") if not scores.event.heading(tag)]
    if not _date(scores.results, scores):
        lacking.append("no Date")
    if b"<NATIONAL_ID_NUMBER>" not in written:
        lacking.append("no member numbers")
    if lacking:
        remarks.append(f"The input has {listed(lacking, 'and')}, which a federation may ask for.")
    if not _ranks_alike(written, scores):
        remarks.append(
            "USEBIO cannot hold all that had a say in the ranking. The points and places are written, but to score "
            "or audit the event again, use the same files, rulings and options."
        )
    return remarks


def _ranks_alike(written: bytes, scores: Scores) -> bool:
    """Pairs may have been numbered afresh, so the places and the totals are compared in order."""
    try:
        again = score_event(loads(written))
    except ScoringError:  # it needs an option, such as a scale for long matches
        return False
    return len(scores.ranking) == len(again.ranking) and all(
        one.rank == other.rank and abs(float(one.total or 0) - float(other.total or 0)) < _NEAR
        for one, other in zip(scores.ranking, again.ranking, strict=True)
    )
