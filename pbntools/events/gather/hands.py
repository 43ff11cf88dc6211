"""Tells hand records and lists of names from results, and puts each deal on the board that was played with it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import islice

from pbntools.checks.report import Report
from pbntools.engine.words import listed
from pbntools.events.event import Event
from pbntools.events.gather.boards import number_of
from pbntools.events.gather.dates import day_of
from pbntools.events.gather.lines import dues, note_faults
from pbntools.events.gather.stated_sessions import StatedSessions
from pbntools.events.stated_awards import take_stated_awards
from pbntools.events.travellers import Board, Line
from pbntools.records.game import Game
from pbntools.records.source import Place

_OF_A_TABLE = ("PairNS", "PairEW", "Room", "North", "East", "South", "West")


def sort_games(event: Event) -> list[Line]:
    """Part the games that were read into the event's `games` and its `hands`, and return the lists of names.

    Where no file has a result, hands have nothing to be joined to, and stay among the games.
    """
    with_results = {lines[0].file for lines in event.read if _has_result(lines)}
    undealt = {number_of(lines[0].board) for lines in event.read if not lines[0].game.deal and _has_result(lines)}
    lists = []
    for lines in event.read:
        line, game = lines[0], lines[0].game
        if line.file in with_results:
            if undealt and game.deal and game.board and number_of(line.board) in undealt and _is_bare(lines):
                event.hands.append(line)
            else:
                event.games.append(lines)
        elif (game.deal and not with_results) or not _may_be_joined(game):
            event.games.append(lines)
        else:
            if game.deal:
                event.hands.append(line)
            if _has_names(game):
                lists.append(line)
    return lists


def _may_be_joined(game: Game) -> bool:
    """Whether a game in a file of no results is a hand record or a list of names, and not a table yet to play."""
    return bool(game.deal or _has_names(game)) and not (game.tag("PairNS") or game.tag("Room"))


def _has_result(lines: list[Line]) -> bool:
    return lines[0].result.row is not None or lines[0].ns.due is not None or lines[0].outcome.tricks is not None


def _is_bare(lines: list[Line]) -> bool:
    game = lines[0].game
    return not (_has_result(lines) or lines[0].outcome.contract or _has_names(game) or any(map(game.tag, _OF_A_TABLE)))


def _has_names(game: Game) -> bool:
    return "TotalScoreTable" in game.tables


def deal_boards(event: Event) -> None:
    """Give each board that has no deal the hand record of its number. A hand's line then has that for its board."""
    hands: dict[str, list[Line]] = defaultdict(list)
    for hand in event.hands:
        if hand.board.label:
            hands[number_of(hand.board)].append(hand)
    if not hands:
        return
    played: dict[str, list[Board]] = defaultdict(list)
    for board in event.boards:
        played[number_of(board)].append(board)
    in_order, unplaced, stated = [], [], StatedSessions(event)
    for number, all_hands in hands.items():
        left, bare = _place_the_certain(event, all_hands, played[number], stated)
        if len(left) == len(bare):
            for hand, boards in zip(left, bare, strict=True):
                _deal(event, hand, boards)
            if len(left) > 1:
                in_order += left
        elif bare:
            unplaced += left
    if in_order:
        event.doubt(
            f"the hands in {_files(event, in_order)} go to the sessions in the order given; "
            "a Date on the hands and on the results settles it"
        )
    if unplaced:
        event.doubt(
            f"hands in {_files(event, unplaced)} are not used, as nothing tells in which session they were played; "
            "a Date on the hands and on the results settles it"
        )


def _place_the_certain(
    event: Event, hands: list[Line], boards: list[Board], stated: StatedSessions
) -> tuple[list[Line], list[list[Board]]]:
    """Place the hands of one number that a deal, a date or a file ties to a session.

    Returns the other hands, and each session's boards that still have no deal.
    """
    known = {board.deal: board for board in boards if board.deal}
    bare: dict[int, list[Board]] = defaultdict(list)
    for board in boards:
        if not board.deal:
            bare[board.session].append(board)
    left = []
    # Of a deal that is given twice, one is enough.
    for hand in {(hand.game.deal, day_of(hand.game)): hand for hand in hands}.values():
        if hand.game.deal in known:
            hand.board = known[hand.game.deal]
        else:
            left.append(hand)
    left = _place_the_tied(event, {hand: stated.of(hand.game) for hand in left}, bare)
    in_file: dict[int, set[int]] = defaultdict(set)
    for session, own in bare.items():
        for line in own[0].lines:
            in_file[line.file].add(session)
    left = _place_the_tied(event, {hand: in_file[hand.file] for hand in left}, bare)
    # Hands that are dated for one session are not another's.
    taken = {day for session, days in enumerate(event.days, 1) if session not in bare for day in days}
    taken -= {day for session in bare for day in event.days[session - 1]}
    return [hand for hand in left if day_of(hand.game) not in taken], [bare[session] for session in sorted(bare)]


def _place_the_tied(event: Event, ties: Mapping[Line, Collection[int]], bare: dict[int, list[Board]]) -> list[Line]:
    """Place each hand that is tied to one of the `bare` sessions, to which no other is. Returns the other hands."""
    claims = Counter(session for sessions in ties.values() for session in sessions)
    left = []
    for hand, tied in ties.items():
        sessions = [session for session in tied if session in bare]
        if len(sessions) == 1 and claims[sessions[0]] == 1:
            _deal(event, hand, bare.pop(sessions[0]))
        else:
            left.append(hand)
    return left


def _deal(event: Event, hand: Line, boards: list[Board]) -> None:
    """A board's own marks win over those that its number gives (Law 2), but not over those that the results state."""
    marked = hand.game.vulnerable
    board = next((board for board in boards if board.vulnerable is marked), boards[0])
    if marked and board.vulnerable is not marked:
        said = f"board {board.label} has Vulnerable {marked} in {event.files[hand.file - 1]}"
        if all(map(_assumes_vulnerability, board.lines)):
            event.warnings.append(f"{said}, which its number does not give; its results are scored so")
            board.vulnerable = marked
            event.marked_by_hands.append(board)
            _score_again(event, board)
        else:
            event.warnings.append(f"{said}, but {board.vulnerable} in the results, which is how it is scored")
    board.deal, board.dealer = hand.game.deal, hand.game.dealer or board.dealer
    hand.board = board


def _assumes_vulnerability(line: Line) -> bool:
    source = line.game.source
    if source is None:
        return False
    # A sheet's reader fills in the tag, which then has no cell.
    return line.game.vulnerable is None or (source.format == "csv" and not source.spans.get(Place("Vulnerable")))


def _score_again(event: Event, board: Board) -> None:
    """What was found wrong with the board's scores rested on the other vulnerability too."""
    event.misscored = [line for line in event.misscored if line.board is not board]
    event.slips = [slip for slip in event.slips if slip.line.board is not board]
    waiting = iter(board.lines)
    for first in waiting:
        report = Report(replace(first.game, vulnerable=board.vulnerable))
        lines = [first, *islice(waiting, len(report.results) - 1)]
        note_faults(event, lines, report)
        for line, result in zip(lines, report.results, strict=True):
            if not line.is_left_out:
                line.result = line.recorded = result
                line.ns.due, line.ew.due = dues(line.game, result)
    take_stated_awards(board)


def _files(event: Event, lines: list[Line]) -> str:
    return listed([event.files[file - 1] for file in sorted({line.file for line in lines})])
