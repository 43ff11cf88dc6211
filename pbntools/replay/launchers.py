"""The commands that begin an activity, and the questions that they ask first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pbntools.analysis.tricks import PlayAnalysis
from pbntools.checks.report import Report
from pbntools.engine.calls import Call
from pbntools.engine.seats import SEATS, Seat
from pbntools.records.game import Game
from pbntools.replay.activities.base import Activity
from pbntools.replay.activities.card_retry import CardRetry
from pbntools.replay.activities.other_line import OtherLine
from pbntools.replay.activities.play_out import PlayOut
from pbntools.replay.activities.quiz import Quiz
from pbntools.replay.coach.problem import has_play
from pbntools.replay.move_input import example_contract, read_contract
from pbntools.replay.players import ComputerPlayer
from pbntools.replay.session import Question, Session
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_call
from pbntools.views.screen.scene import Button


def try_line(session: Session) -> None:
    """Let the user make every move from here on."""
    session.start(OtherLine)
    session.stage.cursor.leave_result()


def _ask_seat(session: Session, text: str, activity: Callable[[Stage, Seat], Activity], labels: list[str]) -> None:
    def start(letter: str) -> None:
        session.start(lambda stage: activity(stage, Seat.parse(letter)))

    buttons = tuple(Button(seat.letter.lower(), seat.letter.lower(), labels[seat]) for seat in SEATS)
    session.question = Question(text, start, buttons)


def quiz(session: Session) -> None:
    """Ask for a seat, and begin a quiz on its moves."""
    _ask_seat(session, "Whose calls and cards will you guess? n, e, s or w", Quiz, list(map(str, SEATS)))


def play_out(session: Session) -> None:
    """Ask for a seat, and first for a contract if there is none, and play the hand against the computer."""
    timeline = session.stage.cursor.timeline
    session.computer.require_playable(timeline)
    if not has_play(timeline):
        _ask_contract(session)
        return
    labels = [_role(seat, timeline.declarer) for seat in SEATS]
    _ask_seat(session, "Which seat will you play? n, e, s or w", partial(PlayOut, computer=session.computer), labels)


def _role(seat: Seat, declarer: Seat | None) -> str:
    if declarer is None:
        return str(seat)
    if seat is declarer:
        return f"{seat} declares"
    if seat is declarer.partner:
        return f"{seat}, dummy"
    return f"{seat} defends"


def _ask_contract(session: Session) -> None:
    """The question opens at once, and offers the contract that the computer bids when that is known."""
    stage, cursor = session.stage, session.stage.cursor
    bid_out = partial(_bid_by_computer, cursor.timeline, session.computer)
    text = f"Which contract, as in {example_contract(cursor.position)}?"

    def play(game: Game | None) -> None:
        if game is None:
            raise RefusedError("The computer would pass this deal out. Press y, and type a contract.")
        cursor.follow(game, by_user=False)
        play_out(session)

    def answer(typed: str) -> None:
        if typed or cursor.timeline.deal.is_ending:
            play(read_contract(typed, cursor.position))
        else:
            stage.ask_in_background(bid_out, play)

    def offer(game: Game | None) -> None:
        if session.question is asked and game and game.declarer:
            bid = f"{game.contract} by {game.declarer.letter}"
            session.question = Question(f"{text} (Enter for {bid}, as we bid it)", answer)

    session.question = asked = Question(text, answer)
    if not cursor.timeline.deal.is_ending:
        stage.ask_in_background(bid_out, offer)


def _bid_by_computer(timeline: Timeline, computer: ComputerPlayer) -> Game | None:
    """The game with its auction finished, or bid afresh if it was passed out. None if there is still no contract."""
    position = Position(timeline, timeline.calls)
    if not position.is_bidding:
        position = Position(timeline, 0)
    while position.is_bidding:
        call = computer.choose(position)
        assert isinstance(call, Call)
        timeline = Timeline(Report(with_call(position, call)))
        position = Position(timeline, timeline.calls)
    return timeline.game if has_play(timeline) else None


def next_costly(session: Session) -> None:
    """Set the next card that cost a trick as a problem; after the last, the first again."""
    stage, activity = session.stage, session.activity
    timeline, step = stage.cursor.timeline, stage.position.step
    first_step = step + 1 if activity.posed_step == step else step

    def jump(analysis: PlayAnalysis) -> None:
        # Dummy is face up at every card but the opening lead, which is never dummy's.
        dummy = timeline.declarer and timeline.declarer.partner
        costly = [card for card in analysis.costly if stage.sees(card.seat) or card.seat is dummy]
        later = [card for card in costly if timeline.calls + card.at >= first_step]
        whose = " in the hands that you can see" if stage.sight.hides_any(stage.position) else ""
        if not costly:
            stage.say(f"No card{whose} cost a trick.", "bold")
            return
        if not later:
            stage.say(f"No later card{whose} cost a trick. This is the first that did.")
        session.start(partial(CardRetry, costly=(later or costly)[0]))

    session.coach.answers.ask_analysis(jump)
