"""A game from the deal to the score, as text or as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from pbntools.checks.given_games import OneGame, report_of
from pbntools.engine.calls import Call
from pbntools.engine.contract import Contract
from pbntools.engine.play import Trick
from pbntools.engine.seats import SEATS, Seat, Side
from pbntools.timeline.moves import Move, Timeline
from pbntools.timeline.position import Position, awaited_caller
from pbntools.views.findings import as_json as finding_as_json
from pbntools.views.game.commentary import one_line, plain
from pbntools.views.game.diagrams import LINE, auction_lines, comment_lines, deal_lines, wrapped
from pbntools.views.game.labels import FACE_DOWN, board_of, event_of, labelled_comments, marked, remarks_on
from pbntools.views.game.narration import claimed, ending
from pbntools.views.text import harmless, width

_UNDER_LEADER = " " * 7


def transcript(game: OneGame) -> str:
    """The hands, the auction with its notes, each trick, and the claim, the result and the score."""
    return as_text(Timeline(report_of(game)))


def as_text(timeline: Timeline) -> str:
    """A whole game as text: the hands, the auction, the play and the result, with commentary and errors."""
    errors = [line for error in timeline.errors for line in wrapped(harmless(str(error)))]
    return joined(
        title_lines(timeline),
        *map(comment_lines, timeline.opening),
        deal_lines(timeline),
        auction_lines(timeline.moves[: timeline.calls], awaited_caller(timeline)) if timeline.calls else [],
        list(_comments_on(timeline, range(timeline.calls))),
        list(_play_lines(timeline)),
        [line for sentence in ending(timeline) for line in wrapped(sentence)] + errors,
        *map(comment_lines, timeline.afterword),
    )


def joined(*blocks: Sequence[str]) -> str:
    """Blocks of lines, with a blank line between those that are not empty."""
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def title_lines(timeline: Timeline) -> list[str]:
    """A heading that names the board and the event, and a rule beneath it."""
    title = " · ".join(filter(None, (board_of(timeline.game), event_of(timeline.game))))
    return [title, "─" * min(width(title), LINE)]


def _play_lines(timeline: Timeline) -> Iterator[str]:
    for number, lines in enumerate(trick_lines(tricks_of(timeline))):
        first = timeline.calls + 4 * number
        yield from lines
        yield from _comments_on(timeline, range(first, min(first + 4, len(timeline.moves))), _UNDER_LEADER)


def trick_lines(tricks: Iterable[tuple[Trick, Sequence[Move | None]]]) -> Iterator[list[str]]:
    """Each trick as a row of a table, with the running count, and the notes on its cards. None is a hidden card."""
    won = dict.fromkeys(Side, 0)
    for number, (trick, moves) in enumerate(tricks, 1):
        lines = ["Trick  Leader  Cards as played          Winner  NS  EW"] if number == 1 else []
        cards = "".join(f"{marked(move) if move else FACE_DOWN:6}" for move in moves)
        row = f"{number:5}  {trick.leader:6}  {cards:25}"
        if trick.winner:
            won[trick.winner.side] += 1
            row += f"{trick.winner:6}  {won[Side.NS]:2}  {won[Side.EW]:2}"
        lines.append(row.rstrip())
        for move in filter(None, moves):
            if remarks := remarks_on(move, judged=False):
                lines += wrapped(f"{move.action.symbol}: {'; '.join(remarks)}", _UNDER_LEADER)
        yield lines


def _comments_on(timeline: Timeline, indexes: Iterable[int], indent: str = "") -> Iterator[str]:
    for index in indexes:
        for label, comment in labelled_comments(timeline, index):
            yield from comment_lines(comment, label, indent)


def tricks_of(timeline: Timeline, step: int | None = None) -> list[tuple[Trick, list[Move]]]:
    """Each trick up to a step, or to the end, with the moves that make it up."""
    moves = timeline.moves[:step]
    play, cards = Position(timeline, len(moves)).play, moves[timeline.calls :]
    return [(trick, cards[4 * at : 4 * at + 4]) for at, trick in enumerate(play.tricks if play else ())]


def as_json(timeline: Timeline) -> dict[str, object]:
    """A whole game as plain values for JSON: the hands, the calls, the tricks and the outcome."""
    report, deal = timeline.report, timeline.deal
    outcome = report.outcome
    return {
        "game": timeline.game.number,
        "board": timeline.game.board,
        "dealer": _letter(timeline.dealer),
        "vulnerable": report.vulnerable and report.vulnerable.value,
        "hands": {seat.letter: None if deal[seat] is None else str(deal[seat]) for seat in SEATS},
        "calls": [_move_as_json(move) for move in timeline.moves[: timeline.calls]],
        "tricks": [_trick_as_json(trick, moves) for trick, moves in tricks_of(timeline)],
        "contract": outcome.contract and str(outcome.contract),
        "declarer": _letter(outcome.declarer) if isinstance(outcome.contract, Contract) else None,
        "claimed": claimed(timeline),
        "result": outcome.tricks,
        "score_ns": outcome.score_ns,
        "reason": outcome.reason,
        "comments": [plain(comment) for comment in timeline.opening + timeline.afterword],
        "errors": [finding_as_json(error) for error in timeline.errors],
    }


def _trick_as_json(trick: Trick, moves: list[Move]) -> dict[str, object]:
    record: dict[str, object] = {
        "leader": trick.leader.letter,
        "cards": [card.text for card in trick.cards],
        "winner": _letter(trick.winner),
    }
    if annotated := [_move_as_json(move) for move in moves if _annotations_of(move)]:
        record["annotations"] = annotated
    return record


def _move_as_json(move: Move) -> dict[str, object]:
    kind = "call" if isinstance(move.action, Call) else "card"
    return {"seat": move.seat.letter, kind: move.action.text, **_annotations_of(move)}


def _annotations_of(move: Move) -> dict[str, object]:
    irregularity = move.annotation.irregularity
    said = {
        "mark": move.annotation.suffix,
        "notes": list(map(one_line, move.notes)),
        "comments": list(map(plain, move.comments)),
        "irregularity": irregularity and irregularity.name.lower(),
    }
    return {key: value for key, value in said.items() if value}


def _letter(seat: Seat | None) -> str | None:
    return None if seat is None else seat.letter
