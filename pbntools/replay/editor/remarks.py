"""Asking for comments, alerts and marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pbntools.engine.calls import Call
from pbntools.records.sections import Comment
from pbntools.records.source import Place
from pbntools.replay.coach.meanings import meaning_of_call
from pbntools.replay.editor.moves import move_in_hand
from pbntools.replay.editor.text_box import TextBox
from pbntools.teaching.lesson.change import ANSWER, INTRODUCTION
from pbntools.teaching.lesson.remark_edits import with_comment, with_mark, with_note, with_symbols
from pbntools.timeline.lesson_marks import has_marks
from pbntools.views.game.commentary import with_meant_breaks

if TYPE_CHECKING:
    from pbntools.replay.editor.session import EditorSession

_MARKUP = r"\S \H \D \C make ♠ ♥ ♦ ♣, and <b>this</b> is bold. No text removes it."
_END = 1 << 30
"""A step beyond any game's last."""


def ask_comment(session: EditorSession) -> None:
    """Ask for the comment on this step: at the start that is the introduction, and at the result the answer."""
    position = session.stage.position
    marked = [(each.place, at) for each, at in position.timeline.comment_steps if has_marks(each.text)]
    if marked and position.comments and not _comments_at(session, position.step):
        place, step = marked[0]  # one comment with marks such as [BID 2S] speaks at many steps
        _ask(session, "The lesson's words", step, place)
    elif position.last_move or session.selected_call is not None:
        move = move_in_hand(session)
        _ask(session, f"Comment on {move.seat}'s {move.action.symbol}", session.stage.position.step, move.place)
    elif position.step == 0:
        ask_introduction(session)
    else:
        ask_answer(session)


def ask_introduction(session: EditorSession) -> None:
    """Ask for what is read before the first move."""
    _ask(session, "Introduction, shown at the start", 0, INTRODUCTION)


def ask_answer(session: EditorSession) -> None:
    """Ask for what is read at the end."""
    _ask(session, "Answer, shown at the end", None, ANSWER)


def _comments_at(session: EditorSession, step: int | None) -> list[Comment]:
    return [comment for comment, at in session.stage.cursor.record.comment_steps if at == step]


def _ask(session: EditorSession, title: str, step: int | None, place: Place, left: int | None = None) -> None:
    """Where the step has several comments, each is offered in turn. `left` is how many are still to come."""
    comments = _comments_at(session, step)
    left = left or len(comments)
    old = comments[-left] if comments else None

    def take(text: str) -> None:
        if text != box.first_text:
            change = with_comment(session.game, old or place, text)
            session.change("the comment", change, _END if step is None else step)
        if left > 1:
            _ask(session, title, step, place, left - 1)

    heading = title
    if len(comments) > 1:
        heading += f" ({len(comments) - left + 1} of {len(comments)})"
    written = with_symbols(with_meant_breaks(old.text)) if old else ""
    session.box = box = TextBox(heading, take, written, _MARKUP, has_lines=True)


def ask_note(session: EditorSession) -> None:
    """Ask for the alert on the call just made, or the note on the card. Our system's meaning is a Tab away."""
    move = move_in_hand(session)
    position = session.stage.position

    def take(text: str) -> None:
        if text != box.first_text:
            session.change("the note", with_note(session.game, move.place, text))

    box = TextBox(f"Note on {move.seat}'s {move.action.symbol}", take, with_symbols("; ".join(move.notes)))
    if isinstance(move.action, Call):
        box.title = f"Alert on {move.seat}'s {move.action.symbol}"
        box.suggestion = meaning_of_call(position, position.step - 1)
        box.help = f"Tab puts in our system's meaning: {box.suggestion}"
    session.box = box


def ask_mark(session: EditorSession) -> None:
    """Ask for the judgement on the move just made."""
    move = move_in_hand(session)

    def take(text: str) -> None:
        if text.strip() != move.annotation.suffix:
            session.change("the mark", with_mark(session.game, move.place, text.strip()))

    how = "! good   ? poor   !! very good   ?? very poor   !? speculative   ?! questionable. No text removes it."
    session.box = TextBox(f"Mark on {move.seat}'s {move.action.symbol}", take, move.annotation.suffix, how)
