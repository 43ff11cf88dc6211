"""What is said of a game, and at which steps: its commentary, the meanings of its calls, and its result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pbntools.advice.computer_auction import SYSTEM
from pbntools.bidding.reading import Reading
from pbntools.engine.calls import PASS
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Move
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import Run, names_cards, plain, runs, spells_out
from pbntools.views.game.labels import marked, remarks_on
from pbntools.views.game.narration import ERRORS_SHOWN, ending
from pbntools.views.replay_page.steps import is_asked
from pbntools.views.text import harmless


class StepRemark(NamedTuple):
    """Some paragraphs that belong to a step."""

    kind: str
    """The classes by which the page styles it."""
    step: int
    until: int
    """The last step at which it is still news."""
    paragraphs: list[list[Run]]
    label: str = ""
    """The call or card that it is about."""
    needs: frozenset[Seat] = frozenset()
    """It is folded away while any of these hands is face down."""
    source: str = ""
    """Whose words they are, if not the record's."""


def meanings(positions: Sequence[Position]) -> Iterator[StepRemark]:
    """What each call means: the record's note, or else its meaning in our system."""
    timeline = positions[0].timeline
    if not timeline.calls:
        return
    ours = Reading.of(positions[timeline.calls].auction, timeline.report.vulnerable).meanings
    for step, (move, meaning) in enumerate(zip(timeline.moves, ours), 1):
        label, remarks = _label(move), remarks_on(move)
        if move.notes:
            needs = _listed(move.notes, positions[step])
            yield StepRemark("meaning", step, step, [[Run("; ".join(remarks))]], label, needs)
            continue
        kind = "meaning pass" if move.action is PASS else "meaning"
        # Where the pupil is asked for a call, what partner's means in our system would be a hint.
        until = step - 1 if is_asked(positions[step]) else step
        yield StepRemark(kind, step, until, [[Run(meaning.text)]], label, source=f"our system, {SYSTEM}")


def commentary(position: Position) -> Iterator[StepRemark]:
    """The record's words on a step. They stay news to the end of the trick, so that going by tricks misses none."""
    timeline, step, move = position.timeline, position.step, position.last_move
    until = next(stop for stop in timeline.stops if stop >= step)
    comments = [comment for comment in position.comments if plain(comment)]
    is_card, label = step > timeline.calls, ""
    if move and not position.question:
        label = f"Trick {(step - timeline.calls - 1) // 4 + 1}, {_label(move)}" if is_card else _label(move)
    # The notes on a call are its meaning, and are told with the others.
    if move and (is_card or not move.notes) and (remarks := remarks_on(move)):
        yield StepRemark("note", step, until, [[Run("; ".join(remarks))]], label, _listed(move.notes, position))
        label = ""
    if not (move and move.comments):
        label = ""
    # Commentary was written for someone who sees what the record shows, so it may tell of any of those hands.
    shown = frozenset(seat for seat in position.face_up if timeline.deal[seat])
    alike: dict[frozenset[Seat], list[list[Run]]] = {}
    for comment in comments:
        alike.setdefault(shown | _listed([comment], position, apart_from=shown), []).append(runs(comment))
    for needs, paragraphs in alike.items():
        yield StepRemark("comment", step, until, paragraphs, label, needs)


def result(last: Position) -> Iterator[StepRemark]:
    """The record's errors, and then the claim, the result and the score."""
    timeline, step = last.timeline, last.step
    for error in timeline.errors[:ERRORS_SHOWN]:
        message = harmless(error.message)
        needs = frozenset(seat for seat in SEATS if timeline.deal[seat] and names_cards(message))
        yield StepRemark(
            "error", step, step, [[Run(f"{message}.")]], f"Error in the record, at line {error.line}", needs
        )
    lines = ending(timeline) if timeline.errors or not (last.turn or timeline.awaits_call) else []
    if lines:
        yield StepRemark("result", step, step, [[_result_line(line)] for line in lines])


def _result_line(line: str) -> Run:
    return Run(line, ("bold",)) if line.startswith("Result") else Run(line)


def _label(move: Move) -> str:
    return f"{move.seat}'s {marked(move)}"


def _listed(texts: Iterable[str], position: Position, apart_from: frozenset[Seat] = frozenset()) -> frozenset[Seat]:
    """The hands that these texts list, as a diagram does."""
    hands = [(seat, hand) for seat, hand in position.timeline.deal.known() if seat not in apart_from]
    return frozenset(seat for text in texts for seat, hand in hands if spells_out(text, [hand]))
