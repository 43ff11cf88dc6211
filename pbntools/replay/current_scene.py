"""The Scene that a session's state calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pbntools.engine.calls import Call
from pbntools.replay import caption
from pbntools.replay.coach import meanings
from pbntools.replay.move_input import move_prompt
from pbntools.replay.players import is_call_next
from pbntools.replay.suggested_keys import offers
from pbntools.views.screen.scene import Button, Paragraph, Scene

if TYPE_CHECKING:
    from pbntools.replay.session import Session

_CANCEL = Button("escape", "Esc", "cancel")


def current_scene(session: Session, scroll: int) -> Scene:
    """All that the next frame of the table shows, with the caption scrolled down by `scroll` lines."""
    stage, activity, asked = session.stage, session.activity, session.question
    position, prompt = stage.position, _prompt(session)
    is_text_alone = prompt is None and caption.is_text_alone(position)
    suggested = []
    if activity.is_browsing and not asked:
        suggested = offers(session.games, session.index, stage.cursor.record)
    in_mind = []
    if session.previews_calls:
        in_mind = meanings.calls_in_mind(position, session.typed, session.pointed_call)
    shown = stage.sight.shown(position)
    face_up = [seat for seat in shown if position.timeline.deal[seat]]
    return Scene(
        position=position,
        shown=shown,
        bottom=stage.sight.bottom_seat(position),
        counter=_counter(session),
        badge=activity.badge(),
        status=_status(session),
        caption=_caption(session, in_mind, is_text_alone=is_text_alone),
        has_commentary=bool(position.comments),
        scroll=scroll,
        buttons=[*asked.buttons, _CANCEL] if asked else activity.buttons(),
        offers=suggested,
        prompt=prompt,
        selected_call=session.selected_call,
        bidding_box=activity.asks_for_moves and is_call_next(position),
        call_in_mind=in_mind[-1] if in_mind else None,
        shown_by_calls=meanings.shown_by_calls(position, face_up),
        best_cards=session.coach.best_cards(),
        is_text_alone=is_text_alone,
    )


def _prompt(session: Session) -> tuple[str, str] | None:
    if session.question:
        return session.question.text, session.typed
    if session.activity.asks_for_moves:
        return move_prompt(session.stage), session.typed
    return None


def _counter(session: Session) -> str:
    counter = f"game {session.index + 1:,}/{len(session.games.read):,}"
    return counter if session.games.all_read else f"{counter}+"


def _caption(session: Session, in_mind: list[Call], *, is_text_alone: bool) -> list[Paragraph]:
    position, sight = session.stage.position, session.stage.sight
    paragraphs = [meanings.preview(position, in_mind)] if in_mind else []
    paragraphs += session.stage.remarks
    if session.selected_call is not None:
        paragraphs.append(caption.explanation(position, session.selected_call, sight))
    paragraphs += session.activity.caption()
    paragraphs += caption.events(position, sight)
    paragraphs += session.coach.caption()
    paragraphs += caption.commentary(position, sight)
    if session.previews_calls and not (in_mind or session.stage.remarks):
        paragraphs.append(meanings.HOW_TO_ASK)
    if is_text_alone:
        paragraphs += caption.way_on(position, has_next_game=session.games.has(session.index + 1))
    return paragraphs


def _status(session: Session) -> str:
    """The solver's view is labelled first, so that no activity's words can push the label off the screen."""
    sight, states = session.stage.sight, []
    if session.coach.solver_view:
        states.append("solver's view, with all four hands known")
    if own := session.activity.status():
        return " · ".join([*states, own])
    if sight.viewer and not sight.all_hands:
        states.append(f"as {sight.viewer} saw it")
    if session.autoplay:
        states.append(f"autoplay, speed {session.speed + 1}")
    return " · ".join(states)
