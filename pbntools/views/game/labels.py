"""Short labels: a game's title and facts, a move with its mark, a holding."""

from __future__ import annotations

from pbntools.checks.outcome import Outcome
from pbntools.engine.calls import PASS
from pbntools.engine.cards import Suit
from pbntools.engine.contract import PASSED_OUT
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat
from pbntools.records.game import Game
from pbntools.records.sections import Irregularity
from pbntools.timeline.moves import Move, Timeline
from pbntools.views.game.commentary import one_line
from pbntools.views.text import harmless

BIDDING_ORDER = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)
"""The columns of an auction, as books print it."""
PASSED = "Passed out"

_JUDGEMENTS = {
    "!": "good",
    "?": "poor",
    "!!": "very good",
    "??": "very poor",
    "!?": "speculative",
    "?!": "questionable",
}
_IRREGULARITIES = {
    Irregularity.INSUFFICIENT: "an insufficient bid, which was accepted",
    Irregularity.REVOKE: "a revoke, which stood",
    Irregularity.LEAD: "a lead out of turn, which was accepted",
}
_CORRECTED = (13, 14)


def tag_text(game: Game, name: str) -> str:
    return one_line((game.tag(name) or "")[:200])


def event_of(game: Game) -> str:
    round_ = tag_text(game, "Round")
    parts = tag_text(game, "Event"), f"round {round_}" if round_.isdigit() else round_, room_of(game)
    return ", ".join(filter(None, parts))


def room_of(game: Game) -> str:
    room = tag_text(game, "Room")
    return f"{room.lower()} room" if room.lower() in ("open", "closed") else room


def board_of(game: Game) -> str:
    return f"Board {harmless(game.board[:40])}" if game.board else f"Game {game.number}"


def marks_of(timeline: Timeline) -> list[str]:
    """The dealer and the vulnerability, as far as they are known."""
    dealer, vulnerable = timeline.dealer, timeline.report.vulnerable
    return [f"Dealer {dealer}"] * (dealer is not None) + [f"Vul {vulnerable}"] * (vulnerable is not None)


def holding_of(hand: Hand, suit: Suit) -> str:
    return f"{suit.symbol} {' '.join(hand.holding(suit)) or '—'}"


def marked(move: Move) -> str:
    """A call or card with its `!` or `?`."""
    return move.action.symbol + move.annotation.suffix


def labelled_comments(timeline: Timeline, index: int) -> list[tuple[str, str]]:
    """A move's comments, the first with a label that names it.

    What follows the final pass or the very last card is about the whole auction or play, and so has no label.
    """
    move = timeline.moves[index]
    ends_auction = index == timeline.calls - 1 and move.action is PASS
    ends_play = index - timeline.calls == 4 * timeline.deal.size - 1
    label = "" if (ends_auction or ends_play) and not move.annotation.suffix else f"{move.seat}'s {marked(move)}: "
    return [("" if at else label, comment) for at, comment in enumerate(move.comments)]


def remarks_on(move: Move, *, judged: bool = True) -> list[str]:
    """A move's notes, and its marks in words."""
    annotation, kind = move.annotation, "call" if move.place.tag == "Auction" else "card"
    remarks = [one_line(note) for note in move.notes]
    if annotation.irregularity:
        remarks.append(_IRREGULARITIES[annotation.irregularity])
    if judged and annotation.suffix:
        remarks.append(f"a {_JUDGEMENTS[annotation.suffix]} {kind}")
    if any(glyph in _CORRECTED for glyph in annotation.glyphs):
        remarks.append("corrected by hand in the record")
    return remarks


def result_of(outcome: Outcome) -> str:
    """As in `4♠X-1 by South`; empty if there is no contract."""
    if outcome.contract is PASSED_OUT:
        return PASSED
    return f"{outcome.symbol} by {outcome.declarer}" if outcome.symbol and outcome.declarer else outcome.symbol


def is_in_doubt(timeline: Timeline) -> bool:
    """Whether an error keeps the record from being scored, so that its result is not to be shown as fact."""
    return bool(timeline.errors) and timeline.report.outcome.score_ns is None


def score_of(score_ns: int | None) -> str:
    return "" if score_ns is None else f"NS {score_ns:+}" if score_ns else "NS 0"
