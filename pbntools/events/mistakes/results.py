"""Finds results that are missing, or that stand on the wrong board or under the wrong pair."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from pbntools.events.contestant import Contestant
from pbntools.events.mistakes.movement import Meeting, Movement, meeting_of
from pbntools.events.mistakes.slips import Slip, table_in_words
from pbntools.events.travellers import Board, Line
from pbntools.records.rules import across as rules

_SEVERAL_TABLES = 3


def misplaced_results(movement: Movement) -> list[Slip]:
    """Each gap in a session, with the line that would fill it if there is one, and each line that is one too many."""
    # A board with one result of many is itself the slip, and has no gaps.
    boards = [board for board, lines in movement.lines.items() if len(lines) > 1 or movement.usual_size == 2]
    gaps: list[tuple[Board, Meeting, Line | None]] = [
        (board, meeting, shown) for board in boards for meeting, shown in movement.absent(board).items()
    ]
    gaps += _whole_rounds_missing(movement)
    strays: dict[Meeting, list[Line]] = defaultdict(list)
    for board, lines in movement.lines.items():
        if _has_strays(movement, board):
            for line in lines:
                if _is_stray(movement, board, line):
                    strays[meeting_of(line)].append(line)
    explained: dict[Line, Slip] = {}
    missing = []
    for board, meeting, shown in gaps:
        # A stray line that is the only sign of a gap cannot also be what fills it.
        slip = None if strays[meeting] == [shown] else _wrong_board(movement, board, meeting, strays)
        if slip := slip or _wrong_pair(movement, board, meeting, shown):
            explained.setdefault(slip.line, slip)
        elif movement.plays[board].keys().isdisjoint(meeting):
            missing.append((board, meeting, shown))
    slips = list(explained.values())
    # A line that is misplaced is no sign that the rest of that board's set lacks its pairs.
    for board, meeting, shown in missing:
        if shown not in explained and not all(line in explained for line in movement.lines[board]):
            slips.append(_missing(movement, board, meeting, shown))
    slips += _played_once(movement, {slip.line for slip in slips})
    return [*slips, *_played_twice(movement, set(explained)), *_blank(movement)]


def _whole_rounds_missing(movement: Movement) -> Iterator[tuple[Board, Meeting, None]]:
    """Where just two pairs are short of results, and by the same number, the short boards that both lack are theirs."""
    most = max(movement.results.values(), default=0)
    short = frozenset(pair for pair, results in movement.results.items() if results < most)
    if len(short) != 2 or short in movement.boards_of or movement.usual_size < _SEVERAL_TABLES:
        return
    boards = [
        board
        for board, lines in movement.lines.items()
        if len(lines) == movement.usual_size - 1 and short.isdisjoint(movement.plays[board])
    ]
    if {movement.results[pair] + len(boards) for pair in short} == {most}:
        yield from ((board, short, None) for board in boards)


def _has_strays(movement: Movement, board: Board) -> bool:
    size = len(movement.lines[board])
    return size == 1 or size > movement.usual_size or max(movement.plays[board].values(), default=0) > 1


def _is_stray(movement: Movement, board: Board, line: Line) -> bool:
    """Whether a line is alone on its board, is a pair's second there, or is at a table that its set does not have."""
    meeting = meeting_of(line)
    if len(movement.lines[board]) == 1:
        return movement.usual_size > 1
    if any(movement.plays[board][pair] > 1 for pair in meeting):
        return True
    return not any(meeting in movement.meetings[other] for other in movement.travels_with(board))


def _wrong_board(movement: Movement, board: Board, meeting: Meeting, strays: dict[Meeting, list[Line]]) -> Slip | None:
    if not strays[meeting] or not movement.plays[board].keys().isdisjoint(meeting):
        return None
    line = strays[meeting][-1]
    if len(movement.lines[line.board.first_form]) == 1:
        sign = f"board {line.board.label} is played only once, by {table_in_words(line)}"
    elif sum(other.board is line.board for other in strays[meeting]) > 1:
        sign = f"{table_in_words(line)} have two results on board {line.board.label}"
    elif any(meeting in movement.meetings[other] for other in movement.travels_with(line.board.first_form)):
        return None
    else:
        sign = f"{table_in_words(line)} is a table too many on board {line.board.label}"
    strays[meeting].pop()
    return Slip.at(
        line, "Board", rules.WRONG_BOARD, f"{sign}; this may be board {board.label}, which lacks those pairs"
    )


def _wrong_pair(movement: Movement, board: Board, meeting: Meeting, shown: Line | None) -> Slip | None:
    """A line on the board that would be the absent meeting, if one number were changed or the two changed places."""
    plays = movement.plays[board]
    for line in movement.lines[board]:
        others = meeting_of(line) - meeting
        if not shown or not all(_may_be_mistyped(movement, board, pair) for pair in others):
            continue
        if len(others) == 2 and (line.ns.who, line.ew.who) == (shown.ew.who, shown.ns.who):
            message = (
                f"{table_in_words(line)} on board {board.label} gives both pairs a second result; they may have sat "
                f"the wrong way round, or be {table_in_words(shown)}, as on board {shown.board.label}"
            )
            return Slip.at(line, "PairNS", rules.WRONG_WAY_ROUND, message)
        lacking = meeting - meeting_of(line)
        if len(others) == len(lacking) == 1 and plays.keys().isdisjoint(lacking):
            (wrong,), (right,) = others, lacking
            sign = "has two results on" if plays[wrong] > 1 else "plays nothing but"
            message = (
                f"pair {wrong.label} {sign} board {board.label}; this may be pair {right.label}, "
                f"who sat at this table for board {shown.board.label}"
            )
            return Slip.at(line, "PairNS" if wrong in line.ns.contestants else "PairEW", rules.WRONG_PAIR, message)
    return None


def _may_be_mistyped(movement: Movement, board: Board, pair: Contestant) -> bool:
    """A number that is met only once is likely a slip, but a name that is may be a substitute's."""
    return movement.plays[board][pair] > 1 or (movement.results[pair] == 1 and pair.number is not None)


def _missing(movement: Movement, board: Board, meeting: Meeting, shown: Line | None) -> Slip:
    if shown:
        pairs = f"{table_in_words(shown)}, who met on board {shown.board.label}"
    else:
        pairs = " and ".join(sorted(pair.label for pair in meeting)) + ", who have fewer results than all others"
    message = f"board {board.label} has no result for {pairs}; add it, or an award or NP if it was not played"
    return Slip.at(movement.lines[board][-1], "Board", rules.MISSING_RESULT, message)


def _played_once(movement: Movement, told: set[Line]) -> Iterator[Slip]:
    lone = [lines[0] for lines in movement.lines.values() if len(lines) == 1]
    if movement.usual_size < _SEVERAL_TABLES or 4 * len(lone) > len(movement.lines):
        return
    for line in lone:
        if line not in told and not line.is_left_out and line.result.multiplicity == 1:
            message = (
                f"board {line.board.label} is played only once, by {table_in_words(line)}, where most are played "
                f"{movement.usual_size} times; its number may be wrong"
            )
            yield Slip.at(line, "Board", rules.BOARD_PLAYED_ONCE, message)


def _played_twice(movement: Movement, told: set[Line]) -> Iterator[Slip]:
    """One warning for each pair, however many boards it has twice."""
    again: dict[Contestant, list[Line]] = defaultdict(list)
    for board, lines in movement.lines.items():
        if max(movement.plays[board].values(), default=0) < 2:
            continue
        seen = Counter[Contestant]()
        for line in lines:
            if line not in told and not (line.is_left_out or line.is_sit_out):
                seen.update(meeting_of(line))
                for pair in line.ns.contestants + line.ew.contestants:
                    if seen[pair] == 2:
                        again[pair].append(line)
    for line, pair in {lines[0]: pair for pair, lines in reversed(again.items())}.items():
        more, mend = "", "take one out, or correct its pair or its board"
        if len(again[pair]) > 1:
            more, mend = f" and on {len(again[pair]) - 1} more", "if these are two sessions, give each its own Date"
        message = f"{pair.label} has more than one result on board {line.board.name}{more}, and all count; {mend}"
        yield Slip.at(line, "PairNS" if pair in line.ns.contestants else "PairEW", rules.BOARD_PLAYED_TWICE, message)


def _blank(movement: Movement) -> Iterator[Slip]:
    """Lines that name two pairs and nothing else, in a session where nearly all have their results."""
    lines = [line for lines in movement.lines.values() for line in lines]
    blank = [line for line in lines if line.is_left_out and len(meeting_of(line)) == 2 and _is_blank(line)]
    if 4 * len(blank) <= len(lines):
        for line in blank:
            message = (
                f"board {line.board.label} has a line for {table_in_words(line)}, but no result; "
                "fill it in, or give an award or NP if it was not played"
            )
            yield Slip.at(line, "PairNS", rules.MISSING_RESULT, message)


def _is_blank(line: Line) -> bool:
    if line.ruling is not None or line.outcome.contract or line.game.unreadable:
        return False
    if line.result.row is None:
        return line.game.score is None
    row = line.game.score_rows[line.result.row]
    return not (row.award or row.problem or row.score or row.contract)
