"""Joins pieces of results into sessions, so that it does not matter how they were spread over files.

Nobody plays a board twice in a session. So pieces in which the same people play the same numbers are sessions apart,
and others are one session unless their dates, names or deals show otherwise.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import combinations

from pbntools.engine.words import listed
from pbntools.events.event import Event
from pbntools.events.gather.copies import warn_of_copies
from pbntools.events.gather.pieces import Piece, cut_into_pieces
from pbntools.events.gather.register import Overlap
from pbntools.events.gather.restarts import cut_at_restarts

# Only so many earlier sessions are tried, so that an archive is no slower, file for file, than an event.
_LOOK_BACK = 20
_Fits = Callable[[Piece, Piece], bool]


def find_sessions(event: Event, rule: str | None) -> None:
    """Give each line its session, numbered in the order of the files. `rule` is `one`, `files` or `dates`, if any."""
    pieces = cut_into_pieces(event.games)
    if rule is None:
        pieces = [part for piece in pieces for part in cut_at_restarts(event, piece)]
    if len(pieces) > 1:
        warn_of_copies(event)
        pieces = _by_rule(pieces, rule) if rule else _Joiner(event, pieces).sessions()
        order = {lines[0]: at for at, lines in enumerate(event.games)}
        pieces.sort(key=lambda piece: min(order[lines[0]] for lines in piece.games))
    event.days = [sorted(piece.days) for piece in pieces]
    event.labels = [piece.labels for piece in pieces]
    for session, piece in enumerate(pieces, 1):
        for lines in piece.games:
            lines[0].board.session = session
            for line in lines:
                line.session = session


def _by_rule(pieces: list[Piece], rule: str) -> list[Piece]:
    sessions: dict[Hashable, Piece] = {}
    for piece in pieces:
        key = {"one": None, "files": frozenset(piece.files), "dates": frozenset(piece.days)}[rule]
        if sessions.setdefault(key, piece) is not piece:
            sessions[key].absorb(piece)
    return list(sessions.values())


class _Joiner:
    """Joins the pieces of each day, then places those with no date, and last looks for a session of several days."""

    def __init__(self, event: Event, pieces: list[Piece]) -> None:
        self._event, self._pieces = event, pieces
        self._shared_numbers = any(piece.register.shares_numbers for piece in pieces)

    def sessions(self) -> list[Piece]:
        by_day: dict[frozenset[str], list[Piece]] = defaultdict(list)
        for piece in self._pieces:
            by_day[frozenset(piece.days)].append(piece)
        undated = by_day.pop(frozenset(), [])
        dated = [session for pieces in by_day.values() for session in _joined([], pieces, self._fit_on_one_day)]
        sessions = _joined(dated, undated, self._fit_on_one_day)
        if len(by_day) > 1:
            sessions = _joined([], sessions, self._fit_across_days)
        self._tell_doubts(sessions[:_LOOK_BACK])
        return sessions

    def _overlap(self, one: Piece, other: Piece) -> Overlap:
        return one.register.overlap(other.register, shared_numbers=self._shared_numbers)

    def _fit_on_one_day(self, one: Piece, other: Piece) -> bool:
        if _differ(one.days, other.days) or _differ(one.labels, other.labels):
            return False
        overlap, one_file = self._overlap(one, other), not one.files.isdisjoint(other.files)
        if overlap.played_again:
            return False
        if overlap.same_deals:
            return True
        if _differ(one.events, other.events) or _differ(one.stages, other.stages):
            return one_file and (overlap.entrants or not overlap.boards)
        if overlap.renumbered:
            return False
        if overlap.entrants or one_file or _differ(one.sections, other.sections):
            return True
        # They are strangers, and with no deals to compare, a board 1 is like any other.
        at_once = bool(one.days & other.days or one.labels & other.labels or one.events & other.events)
        if overlap.other_deals:
            return False
        return at_once or (overlap.boards > 0 and not (one.stands_alone and other.stands_alone))

    def _fit_across_days(self, one: Piece, other: Piece) -> bool:
        """Play may run past midnight, or the tables may play the same deals each in their own time."""
        if len(one.days | other.days) < 2 or _differ(one.labels, other.labels):
            return False
        if one.register.has_other_deals(other.register):  # as most are, and that is quick to see
            return False
        overlap = self._overlap(one, other)
        if not overlap.boards or overlap.played_again:
            return False
        if overlap.same_deals:
            return True
        if overlap.any_replay or overlap.renumbered or _differ(one.events, other.events):
            return False
        return overlap.entrants or not (one.stands_alone or other.stands_alone)

    def _tell_doubts(self, sessions: list[Piece]) -> None:
        event = self._event
        for session in (session for session in sessions if not session.has_teams):
            if len(session.days) > 1:
                event.doubt(
                    f"the results from {min(session.days)} to {max(session.days)} are compared together, as they are "
                    "on the same boards; --sessions dates makes each date a session",
                    sessions="dates",
                )
            elif not session.days and _has_fields_of_two_sizes(session):
                event.doubt(
                    f"{self._named(session)} are taken as one session, though their boards were played by different "
                    "numbers of tables; --sessions files makes each a session",
                    sessions="files",
                )
        for one, other in combinations(sessions, 2):
            if one.register.has_other_deals(other.register):
                continue
            overlap = self._overlap(one, other)
            if overlap.same_deals and overlap.any_replay:
                event.doubt(
                    f"the same pairs play the same deals again in {self._named(other)}, which is scored as another "
                    "session; if it is another section, give each file a Section tag"
                )
            elif _may_be_sections(overlap, one, other):
                event.doubt(
                    f"{self._named(one, other)} have the same board numbers and no pair in common, and are scored "
                    "apart; if they played the same deals, --sessions one compares them together",
                    sessions="one",
                )

    def _named(self, *pieces: Piece) -> str:
        files = sorted({file for piece in pieces for file in piece.files})
        return listed([self._event.files[file - 1] for file in files])


def _joined(sessions: list[Piece], pieces: Iterable[Piece], fits: _Fits) -> list[Piece]:
    """Add pieces to the sessions. A piece may be what links two that were apart."""
    for piece in pieces:
        while found := next((session for session in sessions[-_LOOK_BACK:] if fits(session, piece)), None):
            del sessions[sessions.index(found, max(0, len(sessions) - _LOOK_BACK))]
            found.absorb(piece)
            piece = found
        sessions.append(piece)
    return sessions


def _differ(one: set[str], other: set[str]) -> bool:
    return bool(one and other) and one.isdisjoint(other)


def _may_be_sections(overlap: Overlap, one: Piece, other: Piece) -> bool:
    apart = overlap.other_deals or overlap.entrants or overlap.any_replay or _differ(one.days, other.days)
    apart = apart or _differ(one.labels, other.labels)
    return overlap.boards > 0 and not (apart or one.has_teams or one.files & other.files)


def _has_fields_of_two_sizes(session: Piece) -> bool:
    """Whether its files have boards of their own, with more results on each in one file than in another."""
    if len(session.files) < 2:
        return False
    sizes: dict[int, dict[str | None, int]] = defaultdict(lambda: defaultdict(int))
    for lines in session.games:
        sizes[lines[0].file][lines[0].board.label] += len(lines)
    apart = sum(map(len, sizes.values())) == len(set().union(*sizes.values()))
    return apart and len({max(boards.values()) for boards in sizes.values()}) > 1
