"""What the keys do, where that takes more than a line."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pbntools.analysis.optimum import Optimum
from pbntools.analysis.players import row_names
from pbntools.analysis.tricks import PlayAnalysis
from pbntools.checks.report import Report
from pbntools.engine.seats import SEATS, Seat
from pbntools.export.pbn import dump
from pbntools.replay import story
from pbntools.replay.activities.base import Activity, Trial
from pbntools.replay.activities.practice import PlayOut, Retry
from pbntools.replay.activities.quiz import Quiz
from pbntools.replay.coach import has_play, require_solvable
from pbntools.replay.move_input import example_contract, read_contract
from pbntools.replay.pages import GameList, TextPage
from pbntools.replay.session import PACES, Question, Session
from pbntools.replay.stage import RefusedError, Stage
from pbntools.views.game.labels import board_of
from pbntools.views.screen.listings import traveller
from pbntools.views.screen.palette import GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button

_ROUND_THE_TABLE = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST, None)


def to_lead(session: Session) -> None:
    cursor = session.stage.cursor
    cursor.go(cursor.timeline.calls + bool(cursor.timeline.cards))


def toggle_autoplay(session: Session) -> None:
    session.autoplay = not session.autoplay and not session.stage.position.is_last


def replay(session: Session) -> None:
    session.stage.cursor.go(0)
    session.autoplay = not session.stage.position.is_last


def change_speed(session: Session, by: int) -> None:
    session.speed = max(0, min(session.speed + by, len(PACES) - 1))
    session.stage.say(f"Speed {session.speed + 1} of {len(PACES)}: a step every {PACES[session.speed]:g} s.")


def turn_page(session: Session, by: int) -> None:
    if not session.shelf.has(session.index + by):
        raise RefusedError(f"This is the {'last' if by > 0 else 'first'} game.")
    session.open(session.index + by)


def list_games(session: Session) -> None:
    session.page = GameList(session.shelf, session.index, session.open)


def other_table(session: Session) -> None:
    session.shelf.read_around(session.index)
    tables = session.shelf.same_board(session.index)
    if len(tables) < 2:
        raise RefusedError("No other table in the file plays this board.")
    session.open(tables[(tables.index(session.index) + 1) % len(tables)])


def show_traveller(session: Session) -> None:
    own, shelf = session.stage.cursor.record.report, session.shelf
    shelf.read_around(session.index)
    tables = [session.index] if own.game.score_rows else shelf.same_board(session.index)
    if len(tables) < 2 and not own.game.score_rows:
        raise RefusedError("This board has no traveller.")
    reports = [own if index == session.index else Report(shelf.games[index]) for index in tables]
    players = row_names(own, map(Report, shelf.naming(session.index))) if own.game.score_rows else {}
    session.page = TextPage(f"{board_of(own.game)}: traveller", traveller(reports, own, players))


def show_commentary(session: Session) -> None:
    position = session.stage.position
    comments = story.comments_at(position)
    if not comments:
        raise RefusedError("There is no commentary at this point.")
    paragraphs = [part for comment in comments for part in (said(""), story.paragraph(comment))]
    session.page = TextPage(f"{board_of(position.timeline.game)}: commentary", paragraphs)


def select_call(session: Session, by: int) -> None:
    position, selected = session.stage.position, session.selected_call
    calls = min(position.step, position.timeline.calls)
    if not calls:
        raise RefusedError("No call has been made.")
    session.selected_call = (selected + by if selected is not None else min(by, 0)) % calls


def toggle_hands(session: Session) -> None:
    stage = session.stage
    sight = replace(stage.sight, all_hands=stage.sight.hides_any(stage.position))
    if not sight.all_hands and not sight.hides_any(stage.position):
        sight = replace(sight, viewer=sight.bottom_seat(stage.position))
    elif sight.all_hands and not session.activity.holds_cursor:
        sight = replace(sight, viewer=None)
    stage.sight = sight


def next_viewer(session: Session) -> None:
    stage = session.stage
    stage.sight = replace(stage.sight, all_hands=False, viewer=_after(stage.sight.viewer))


def turn_table(session: Session) -> None:
    stage = session.stage
    stage.sight = replace(stage.sight, bottom=_after(stage.sight.bottom))
    stage.say(f"{stage.sight.bottom or 'Declarer'} sits at the bottom.")


def _after(seat: Seat | None) -> Seat | None:
    return _ROUND_THE_TABLE[(_ROUND_THE_TABLE.index(seat) + 1) % len(_ROUND_THE_TABLE)]


def try_line(session: Session) -> None:
    session.start(Trial)
    cursor = session.stage.cursor
    cursor.go(min(cursor.position.step, len(cursor.timeline.moves)))


def escape(session: Session) -> None:
    if session.selected_call is not None:
        session.selected_call = None
    elif session.activity.badge:
        session.start(Activity)
    else:
        session.autoplay = False
        session.stage.cursor.return_to_record()


def swap_lines(session: Session) -> None:
    if not session.stage.cursor.swap_lines():
        raise RefusedError("You have not tried a line in this game. Enter starts one.")


def save(session: Session) -> None:
    game = session.stage.cursor.timeline.game
    stem = re.sub(r"[^a-z0-9]+", "-", board_of(game).lower()).strip("-") + "-line"
    names = (f"{stem}.pbn" if number == 1 else f"{stem}-{number}.pbn" for number in range(1, 1000))
    offered = next((name for name in names if not Path(name).exists()), f"{stem}.pbn")

    def write(name: str) -> None:
        try:
            path = Path(name or offered).expanduser()
            path = path if path.suffix else path.with_suffix(".pbn")
            if path.exists():
                raise RefusedError(f"Not saved: {path} exists already. Choose another name.")
            dump(game, path)
        except (OSError, ValueError, RuntimeError) as error:
            raise RefusedError(f"Not saved: {error.strerror if isinstance(error, OSError) else error}.") from None
        session.stage.cursor.note_saved()
        session.stage.say(f"Saved as {path}.", "bold", GOOD)

    session.question = Question(f"Save as (Enter for {offered})", write)


def finish(session: Session) -> None:
    index = session.unsaved_game()
    if index is None:
        session.finished = True
        return

    def answer(key: str) -> None:
        session.finished = key == "q"
        if key == "f":
            session.open(index)
            if session.stage.cursor.on_record:
                session.stage.cursor.swap_lines()
            save(session)

    text = f"Your line in {board_of(session.shelf.games[index])} is not saved. q quits, f saves it"
    session.question = Question(text, answer, (Button("q", "q", "quit"), Button("f", "f", "save")))


def _ask_seat(session: Session, text: str, activity: Callable[[Stage, Seat], Activity], labels: list[str]) -> None:
    def start(letter: str) -> None:
        session.start(lambda stage: activity(stage, Seat.parse(letter)))

    buttons = tuple(Button(seat.letter.lower(), seat.letter.lower(), labels[seat]) for seat in SEATS)
    session.question = Question(text, start, buttons)


def quiz(session: Session) -> None:
    _ask_seat(session, "Whose calls and cards will you guess? n, e, s or w", Quiz, list(map(str, SEATS)))


def play_out(session: Session) -> None:
    timeline = session.stage.cursor.timeline
    require_solvable(timeline)
    if not has_play(timeline):
        _ask_contract(session)
        return
    side = timeline.declarer and timeline.declarer.side
    labels = [f"{seat} {'declares' if seat.side is side else 'defends'}" if side else str(seat) for seat in SEATS]
    if timeline.declarer:
        labels[timeline.declarer.partner] = f"{timeline.declarer.partner}, dummy"
    _ask_seat(session, "Which seat will you play? n, e, s or w", PlayOut, labels)


def _ask_contract(session: Session) -> None:
    """The question opens at once, and offers par when the solver has found it."""
    cursor = session.stage.cursor

    def ask(par: str = "") -> Question:
        def answer(text: str) -> None:
            cursor.follow(read_contract(text or par, cursor.position), by_user=False)
            play_out(session)

        offer = f" (Enter for par, {par})" if par else ""
        return Question(f"Which contract, as in {example_contract(cursor.position)}?{offer}", answer)

    def offer_par(optimum: Optimum) -> None:
        if session.question is asked and optimum.par and optimum.par.contracts:
            contract, declarers, _ = optimum.par.contracts[0]
            session.question = ask(f"{contract} by {declarers[0].letter}")

    session.question = asked = ask()
    if not cursor.timeline.deal.is_ending:
        session.coach.solve_deal(offer_par)


def next_costly(session: Session) -> None:
    stage, activity = session.stage, session.activity
    timeline, step = stage.cursor.timeline, stage.position.step
    passed = step + (isinstance(activity, Retry) and activity.step == step)

    def jump(analysis: PlayAnalysis) -> None:
        # Dummy is face up at every card but the opening lead, which is never dummy's.
        dummy = timeline.declarer and timeline.declarer.partner
        costly = [card for card in analysis.costly if stage.sees(card.seat) or card.seat is dummy]
        later = [card for card in costly if timeline.calls + card.at >= passed]
        whose = " in the hands that you can see" if stage.sight.hides_any(stage.position) else ""
        if not costly:
            stage.say(f"No card{whose} cost a trick.", "bold")
            return
        if not later:
            stage.say(f"No later card{whose} cost a trick. This is the first that did.")
        session.start(partial(Retry, costly=(later or costly)[0]))

    session.coach.analyse(jump)
