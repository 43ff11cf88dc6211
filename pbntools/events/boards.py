"""Settles which results are compared: across the files of several sections, and apart on a fouled board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from pbntools.events.gathering import Event, form_of, move, number_of
from pbntools.events.travellers import Board, Contestant


def join_sections(event: Event) -> None:
    """Make one board of those that other people played, in another file, with the same number and deal."""
    if len(event.files) < 2:
        return
    earlier: dict[Hashable, tuple[Board, set[Contestant]]] = {}
    replayed = None
    for board in event.boards:
        form, here = form_of(board), _players(board)
        same, there = earlier.setdefault(form or _undealt(board), (board, here))
        if same is board:
            continue
        if _same_people(here, there):
            replayed = replayed or (board if form else None)
        else:
            move(board.lines, same)
            there |= here
            board.lines = []
    event.boards = [board for board in event.boards if board.lines]
    if replayed:
        event.warnings.append(
            f"the same pairs play the same deals again in {event.files[replayed.session - 1]}, which is scored as "
            "another session; if it is another section, give each file a Section tag"
        )


def _undealt(board: Board) -> Hashable:
    """With no deal to go by, sections that play one number on one day are taken to play one board."""
    game = board.lines[0].game
    return (number_of(board), game.tag("Date"), game.tag("Stage")) if board.label and game.tag("Section") else board


def find_fouled(event: Event) -> None:
    """A board is fouled if different people played it in different forms, in one section of one session."""
    forms: dict[Hashable, list[Board]] = {}
    for board in event.boards:
        if board.label:
            game = board.lines[0].game
            forms.setdefault((board.session, number_of(board), game.tag("Section"), game.tag("Stage")), []).append(
                board
            )
    for groups in forms.values():
        plays = Counter(player for group in groups for player in _players(group)) if len(groups) > 1 else None
        if plays is not None and max(plays.values(), default=1) == 1:
            for group in groups:
                group.groups = groups
            event.warnings.append(
                f"board {groups[0].label} was played in {len(groups)} different forms, so each group is scored apart"
            )


def find_replays(event: Event) -> None:
    """Warn of anyone who has two results on one board. Both count, since either may be the true one."""
    for contestant in event.contestants:
        boards = [share.line.board for share in contestant.shares if share.points is not None]
        if len(set(boards)) < len(boards):
            again = [board.name for board, plays in Counter(boards).items() if plays > 1]
            more = f" and on {len(again) - 1} more" if len(again) > 1 else ""
            event.warnings.append(f"{contestant.label} has more than one result on board {again[0]}{more}; all count")


def _players(board: Board) -> set[Contestant]:
    return {player for line in board.lines for player in line.ns.contestants + line.ew.contestants}


def _same_people(one: set[Contestant], other: set[Contestant]) -> bool:
    return 2 * len(one & other) > min(len(one), len(other))
