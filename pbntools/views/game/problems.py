"""A game as a problem and its answer: where the question falls, and what waits until the back of the hand-out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import plain
from pbntools.views.game.composer_flags import ComposerFlag, is_switched_off
from pbntools.views.game.labels import marked
from pbntools.views.game.question_step import question_step
from pbntools.views.game.sheet import Remark, Sheet, remarks_of

_KEY_HEADING = re.compile(r"(?:[^\n.?:]{0,40} )?(?:answers?|solutions?)(?: key| to [^\n.?]{0,40})?:?\s*(?:\n|$)", re.I)
_LONGEST_QUESTION = 120


def without_answer(sheet: Sheet) -> Sheet:
    """A sheet that stops at the question, if its author set one. Any other is returned as it is."""
    timeline = sheet.timeline
    if timeline.script.questions:
        return _posed(sheet, timeline.script.questions[0].step)
    is_exercise = timeline.student is not None or is_switched_off(timeline.game, ComposerFlag.FINAL_COMMENTARY)
    answer = frozenset(each for each in remarks_of(timeline) if each.step > len(timeline.moves) and not _asks(each))
    return replace(sheet, left_out=answer) if is_exercise and answer else sheet


def _asks(remark: Remark) -> bool:
    """An explanation too may end in a question, but it is longer."""
    words = plain(remark.text)
    return words.endswith("?") and len(words) <= _LONGEST_QUESTION


def problems_and_answers(sheets: Iterable[Sheet], *, keep_hands: bool) -> tuple[Iterator[Sheet], list[Sheet]]:
    """The problems, and a list that has their answers once they have all been taken.

    With `keep_hands`, each problem hides just what its sheet does.
    """
    answers: list[Sheet] = []

    def problems() -> Iterator[Sheet]:
        for sheet, is_key in _with_authors_key(sheets):
            if is_key:
                if not sheet.is_blank:
                    answers[:] = [each for each in answers if not _is_superseded(each, sheet)]
                    answers.append(sheet)
                continue
            problem = _problem(sheet, keep_hands=keep_hands)
            if answer := _answer(sheet, problem):
                answers.append(answer)
            yield problem

    return problems(), answers


def _is_superseded(answer: Sheet, key: Sheet) -> bool:
    """Whether an answer is a note that its author does not print, for an exercise that the author's key covers."""
    game, keyed = answer.timeline.game, key.timeline.game
    is_unprinted = answer.is_answer and is_switched_off(game, ComposerFlag.FINAL_COMMENTARY)
    if not (is_unprinted and game.source and keyed.source and game.source.path == keyed.source.path):
        return False
    return game.board is not None and game.board == keyed.board


def _with_authors_key(sheets: Iterable[Sheet]) -> Iterator[tuple[Sheet, bool]]:
    """Each sheet, and whether it is in its author's key: from a heading such as `Answers` to the next new board."""
    exercises: set[str] = set()
    is_key = False
    for sheet in sheets:
        timeline = sheet.timeline
        if timeline.game.number == 1:
            exercises, is_key = set(), False
        exercise = re.split(r"\D", timeline.game.board or "")[0]
        words = plain("\n".join(timeline.opening + timeline.closing))
        if not sheet.shown and _KEY_HEADING.match(words):
            is_key = True
        elif exercise not in exercises and (exercise or sheet.shown):
            is_key = False
        if exercise and not is_key:
            exercises.add(exercise)
        yield sheet, is_key


def _problem(sheet: Sheet, *, keep_hands: bool) -> Sheet:
    timeline = sheet.timeline
    if not any(timeline.deal.hands):
        # Words alone are a heading or an instruction, wherever in the game they stand.
        return without_answer(sheet)
    step, caller = question_step(timeline, sheet.shown)
    if not keep_hands:
        sheet = replace(sheet, hidden=_hidden_in_problem(sheet, step, caller))
    problem = _posed(sheet, step)
    if problem.opening or timeline.script.questions or any("?" in text for _, text in problem.later_comments):
        return problem
    return replace(problem, headline=_our_question(problem, step))


def _hidden_in_problem(sheet: Sheet, step: int, caller: Seat | None) -> frozenset[Seat]:
    """A caller sees one hand. A whole deal that hides nothing is declarer's problem. Dummy is up after the lead."""
    timeline = sheet.timeline
    if caller:
        return frozenset(SEATS) - {caller}
    is_open = not sheet.hidden and timeline.deal.is_complete and not timeline.script.questions
    if is_open and timeline.awaits_call:
        return frozenset(SEATS) - {Position(timeline, step).turn}
    if is_open and timeline.declarer:
        return frozenset((timeline.declarer.lho, timeline.declarer.lho.partner))
    return sheet.hidden - {Position(timeline, step).dummy}


def _posed(sheet: Sheet, step: int) -> Sheet:
    timeline = sheet.timeline
    hidden = sheet.hidden
    if hidden == timeline.hidden and timeline.script.shows:
        hidden = hidden.difference(*(seats for at, seats in timeline.script.shows if at <= step))
    with_play = timeline.cards > 1 and step > timeline.calls + 1
    answer = frozenset(remark for remark in remarks_of(timeline) if _is_answer(remark, timeline, step))
    return replace(
        sheet, hidden=hidden, stops_at=step, left_out=answer, with_play=with_play, with_result=False, optimum=None
    )


def _is_answer(remark: Remark, timeline: Timeline, step: int) -> bool:
    """Without marks to say, what follows the last move shown is the answer, unless it ends in a question."""
    if timeline.script.questions:
        return remark.step > step
    if remark.step == 0 or remark.step < step:
        return False
    is_next = remark.step == step or step >= len(timeline.moves)
    return not (is_next and _asks(remark))


def _our_question(problem: Sheet, step: int) -> str:
    timeline = problem.timeline
    if problem.next_caller:
        return "What is your call?"
    if timeline.leader is None or step < timeline.calls:
        return ""
    if problem.shown == [timeline.leader] and step == timeline.calls:
        return "What do you lead?"
    declarer = timeline.declarer
    if declarer is None or not problem.shown:
        return ""
    return "Plan the play." if declarer in problem.shown else "Plan the defence."


def _answer(sheet: Sheet, problem: Sheet) -> Sheet | None:
    """All that a problem has held back, or None if that is nothing."""
    timeline, step = sheet.timeline, problem.stops_at
    told = frozenset(remarks_of(timeline)) - problem.left_out
    answer = replace(sheet, hidden=frozenset(), left_out=told, with_result=True, is_answer=True)
    has_more_hands = answer.shown != problem.shown
    has_more_moves = answer.calls != problem.calls or answer.summary != problem.summary or bool(answer.tricks)
    answer = replace(
        answer,
        with_deal=has_more_hands or sheet.optimum is not None,
        with_auction=sheet.with_auction and (has_more_hands or has_more_moves),
        headline="" if step is None else _our_answer(problem, step),
    )
    return None if answer.is_blank else answer


def _our_answer(problem: Sheet, step: int) -> str:
    timeline = problem.timeline
    if timeline.script.questions:
        asked = timeline.script.questions[0]
        return f"Answer: {' or '.join(each.symbol for each in asked.answers)}" if asked.is_move else ""
    is_lead = step == timeline.calls and problem.shown == [timeline.leader]
    if step < timeline.calls or (is_lead and timeline.cards):
        return f"Answer: {marked(timeline.moves[step])}"
    return ""
