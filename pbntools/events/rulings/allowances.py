"""Applies the rulings that change a total and no board: a penalty, a bonus, a handicap or a carry-over."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from pbntools.events.contestant import Contestant
from pbntools.events.rulings.event_index import EventIndex
from pbntools.events.rulings.ruling import SIZES, Ruling
from pbntools.scoring.exact import Points, ratio, total

if TYPE_CHECKING:
    from pbntools.events.teams.matches import Match

KINDS = ("carry_over", "handicap", "bonus", "penalty")
"""A carry-over comes first, as a handicap in percent covers its boards too."""
_KEYS = {"MP": ("matchpoints", "percent"), "%": ("percent",), "IMP": ("imps",), "VP": ("vps",)}


class Allowance(NamedTuple):
    """What a ruling gave to one contestant or took off, with the director's note."""

    kind: str
    """`penalty`, `bonus`, `handicap` or `carry_over`."""
    contestant: Contestant
    points: Points
    """What is added; for a penalty, what is taken off."""
    unit: str
    note: str | None
    boards: int = 0
    """For a carry-over, how many boards it stands for."""
    percent: Points | None = None
    """The size as the ruling gave it, if that was in percent."""
    match: Match | None = None
    """The match whose IMPs it changed, if it was not the total."""

    @property
    def gain(self) -> Points:
        """The change to the total."""
        return -self.points if self.kind == "penalty" else self.points


def top_of(contestant: Contestant) -> Points:
    """The highest top of the boards that a contestant played; 0 at IMPs."""
    return max((share.line.board.top or 0 for share in contestant.shares), default=0)


def allow(
    index: EventIndex, rulings: list[Ruling], unit: str, matches: list[Match], *, at_imps: bool
) -> list[Allowance]:
    """Apply each such ruling to its contestant's total, which is in `unit`, or to one of the `matches` at IMPs."""
    keys = _KEYS[unit] + (("imps",) if unit == "VP" and at_imps else ())
    met: dict[Contestant, list[Match]] = defaultdict(list)
    for match in matches:
        for tab in match.tabs:
            met[tab.team].append(match)
    allowances = []
    carried: dict[Contestant, int] = defaultdict(int)
    for ruling in (ruling for kind in KINDS for ruling in rulings if ruling.kind == kind):
        who = index.contestant(ruling, ruling.who)
        key, points = _size(ruling, keys)
        boards = _carried_boards(ruling, key, in_matches=bool(matches))
        carried[who] += boards
        percent = None
        if key == "percent":
            percent, points = points, ratio(points * _whole(ruling, who, boards, carried[who]), 100)
        one = Allowance(ruling.kind, who, points, "IMP" if key == "imps" else unit, ruling.note, boards, percent)
        if key == "imps" and matches and (unit == "VP" or "against" in ruling.fields or len(met[who]) == 1):
            one = one._replace(match=_apply_to_match(index, ruling, one, met[who]))
        elif "against" in ruling.fields and key == "imps":
            ruling.refuse("against is for one match of several, and this event has none")
        elif not boards:
            who.penalty -= one.gain
        allowances.append(one)
    return allowances


def _size(ruling: Ruling, keys: tuple[str, ...]) -> tuple[str, Points]:
    given = ruling.fields.keys() & SIZES
    if len(given) != 1 or not given.issubset(keys):
        ruling.refuse(f"give the size of a {ruling.kind.replace('_', '-')} in this event as {' or '.join(keys)}")
    key = given.pop()
    points = ruling.number(key)
    if points <= 0 and ruling.kind in ("penalty", "bonus"):
        ruling.refuse(f"{key} is what is {'added' if ruling.kind == 'bonus' else 'taken off'}, so it must be above 0")
    if key == "percent" and ruling.kind == "carry_over" and not 0 <= points <= 100:
        ruling.refuse("percent is what was scored on the earlier boards, so it runs from 0 to 100")
    return key, points


def _carried_boards(ruling: Ruling, key: str, *, in_matches: bool) -> int:
    if ruling.kind != "carry_over":
        return 0
    if in_matches:
        if "boards" in ruling.fields or key == "percent":
            ruling.refuse("in an event of matches, a carry-over is a number of points, with no boards")
        return 0
    if "boards" not in ruling.fields:
        if key == "percent":
            ruling.refuse("say with boards on how many the percentage was scored")
        return 0
    boards = ruling.number("boards")
    if type(boards) is not int or boards <= 0:
        ruling.refuse("boards must be a whole number above 0")
    return boards


def _whole(ruling: Ruling, who: Contestant, boards: int, carried: int) -> Points:
    """The points that a ruling's percentage is a part of."""
    if ruling.kind == "carry_over":
        return top_of(who) * boards
    if ruling.kind != "handicap":
        return top_of(who)
    # A team has a share at both tables of a board, so only one of them counts.
    shares = (share for share in who.shares if share.points is not None and share.line.room != "Closed")
    return total(share.line.board.top or 0 for share in shares) + top_of(who) * carried


def _apply_to_match(index: EventIndex, ruling: Ruling, allowance: Allowance, matches: list[Match]) -> Match:
    """A penalty or a bonus changes one side's margin alone. A carry-over or a handicap is a lead over the other."""
    who = allowance.contestant
    against = index.contestant(ruling, ruling.text("against")) if "against" in ruling.fields else who
    fitting = [match for match in matches if against in (match.home.team, match.away.team)]
    if len(fitting) != 1:
        ruling.refuse(f"this fits {len(fitting)} matches; name the opponents with against, or give the size in vps")
    own, other = fitting[0].tabs if fitting[0].home.team is who else fitting[0].tabs[::-1]
    if allowance.kind in ("penalty", "bonus"):
        own.penalty -= allowance.gain
    else:
        own.head_start += allowance.gain
        other.conceded += allowance.gain
    if allowance.kind == "carry_over":
        # The ruling replaces what the file carries over.
        own.carry_over = other.carry_over = 0
    return fitting[0]
