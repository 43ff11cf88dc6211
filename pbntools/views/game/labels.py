"""Short labels: a game's title and facts, a move with its mark, a holding."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pbntools.checks.outcome import Outcome
from pbntools.engine.calls import PASS
from pbntools.engine.cards import SUITS, Suit
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.records.game import Game
from pbntools.records.sections import Irregularity
from pbntools.timeline.moves import Move, Timeline
from pbntools.views.game.commentary import one_line
from pbntools.views.text import harmless

BIDDING_ORDER = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)
"""The columns of an auction, as books print it."""
PASSED = "Passed out"
FACE_DOWN = "·"
"""What stands for a hidden card in a table of tricks."""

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
_WITHHELD = "a note that may give a hand away"
_CORRECTED = (13, 14)
"""PBN's glyphs `$13` and `$14`: a call or a card that was corrected by hand."""


def tag_text(game: Game, name: str) -> str:
    """A tag's value as one line that is safe to show; empty if the tag is absent."""
    return one_line((game.tag(name) or "")[:200])


def event_of(game: Game) -> str:
    """The event, round and room, as far as they are known: `Final, round 2, open room`."""
    round_ = tag_text(game, "Round")
    if round_.isdigit():
        round_ = f"round {round_}"
    return ", ".join(filter(None, (tag_text(game, "Event"), round_, room_of(game))))


def room_of(game: Game) -> str:
    """The Room tag in words: `open room`, `closed room`, or whatever else it says."""
    room = tag_text(game, "Room")
    return f"{room.lower()} room" if room.lower() in ("open", "closed") else room


def board_of(game: Game) -> str:
    """`Board 7`; or `Game 3`, by its place in the file, for a game with no board number."""
    return f"Board {harmless(game.board[:40])}" if game.board else f"Game {game.number}"


def with_file_name(game: Game, heading: str) -> str:
    """A heading after the name of the game's file, if it came from one."""
    if game.source and game.source.path:
        return f"{harmless(game.source.path)}: {heading}"
    return heading


def marks_of(timeline: Timeline) -> list[str]:
    """The dealer and the vulnerability, as far as they are known."""
    return facts_of(timeline.dealer, timeline.report.vulnerable)


def facts_of(dealer: Seat | None, vulnerable: Vulnerability | None) -> list[str]:
    """A dealer and a vulnerability in words, without one that is None."""
    facts = []
    if dealer is not None:
        facts.append(f"Dealer {dealer}")
    if vulnerable is not None:
        facts.append(f"Vul {vulnerable}")
    return facts


def suits_in(deal: Deal) -> list[Suit]:
    """The suits that a diagram draws: all four, or the one that a suit combination is about."""
    held = [suit for suit in SUITS if any(hand.holding(suit) for _, hand in deal.known())]
    is_combination = len(held) == 1 and all(len(hand) < HAND_SIZE for _, hand in deal.known())
    return held if is_combination else list(SUITS)


def holding_of(hand: Hand, suit: Suit) -> str:
    """A hand's cards in one suit, as in `♠ A Q 7`, with a dash for a void."""
    return f"{suit.symbol} {' '.join(hand.holding(suit)) or '—'}"


def in_a_line(hand: Hand) -> str:
    """A hand on one line, as in `♠AQ3 ♥KJ4 ♦K952 ♣A87`."""
    return " ".join(holding_of(hand, suit).replace(" ", "") for suit in SUITS)


def marked(move: Move) -> str:
    """A call or card with its `!` or `?`."""
    return move.action.symbol + move.annotation.suffix


def labelled_comments(timeline: Timeline, index: int) -> list[tuple[str, str]]:
    """A move's comments, the first with a label that names it."""
    comments = timeline.moves[index].comments
    return [(label_of(timeline, index) if at == 0 else "", comment) for at, comment in enumerate(comments)]


def label_of(timeline: Timeline, index: int, *, hidden: bool = False) -> str:
    """What stands before the commentary on a move, as in `East's ♦A: `. A `hidden` card is not named.

    What follows the final pass or the very last card is about the whole auction or play, and so has no label. Nor
    has a lesson's question.
    """
    move = timeline.moves[index]
    ends_auction = index == timeline.calls - 1 and move.action is PASS
    ends_play = index - timeline.calls == 4 * timeline.deal.size - 1
    asked = [question.step for question in timeline.script.questions if question.is_move]
    is_aside = ends_auction or ends_play or index + 1 in timeline.script.said
    if is_aside and index not in asked and not move.annotation.suffix:
        return ""
    return f"{move.seat}'s {'card' if hidden else marked(move)}: "


def remarks_on(move: Move, *, judged: bool = True) -> list[str]:
    """A move's notes, and its marks in words."""
    annotation = move.annotation
    kind = "call" if move.place.tag == "Auction" else "card"
    remarks = [one_line(note) for note in move.notes]
    if annotation.irregularity:
        remarks.append(_IRREGULARITIES[annotation.irregularity])
    if judged and annotation.suffix:
        remarks.append(f"a {_JUDGEMENTS[annotation.suffix]} {kind}")
    if any(glyph in _CORRECTED for glyph in annotation.glyphs):
        remarks.append("corrected by hand in the record")
    return remarks


def without_spoilers(move: Move, gives_away: Callable[[str], bool]) -> Move:
    """A move with a few words in place of each note that would give a hidden hand away."""
    if not any(map(gives_away, move.notes)):
        return move
    return replace(move, notes=tuple(_WITHHELD if gives_away(note) else note for note in move.notes))


def contract_by(contract: Contract, declarer: Seat | None) -> str:
    """A contract, and its declarer if that is known, as in `4♠X by South`."""
    return f"{contract.symbol} by {declarer}" if declarer else contract.symbol


def result_of(outcome: Outcome) -> str:
    """The contract, result and declarer, as in `4♠X-1 by South`; empty if there is no contract."""
    if outcome.contract is PASSED_OUT:
        return PASSED
    return f"{outcome.symbol} by {outcome.declarer}" if outcome.symbol and outcome.declarer else outcome.symbol


def is_in_doubt(timeline: Timeline) -> bool:
    """Whether an error keeps the record from being scored, so that its result is not to be shown as fact."""
    return bool(timeline.errors) and timeline.report.outcome.score_ns is None


def score_of(score_ns: int | None) -> str:
    """North-South's score, as in `NS +420`; empty if it is unknown."""
    if score_ns is None:
        return ""
    return f"NS {score_ns:+}" if score_ns else "NS 0"
