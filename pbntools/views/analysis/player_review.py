"""One player's mistakes over a session, in words and as data. The transcript and the replayer both use them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from pbntools.advice.card_review import JudgedCard
from pbntools.advice.computer_auction import SYSTEM
from pbntools.analysis.errors import install_message
from pbntools.analysis.games import trusted_play
from pbntools.analysis.solver_input import play_before
from pbntools.engine.contract import Contract
from pbntools.engine.words import counted, listed
from pbntools.review.own_board import OwnBoard, OwnCall, OwnCard
from pbntools.review.player_review import PlayerReview
from pbntools.views.analysis import judgements
from pbntools.views.analysis.data import costly_data, judgement_data
from pbntools.views.analysis.games import name_among_files
from pbntools.views.bidding.data import difference_data
from pbntools.views.bidding.text import difference_lines
from pbntools.views.game.diagrams import wrapped
from pbntools.views.game.labels import in_a_line, result_of
from pbntools.views.game.transcript import joined
from pbntools.views.json_games import Data, identity_data
from pbntools.views.text import harmless, paint

OTHER_SYSTEM = f"A call that differs from our system ({SYSTEM}) may be right in the system that was played."
_NAMES_SHOWN, _CALLS_SHOWN = 3, 5


def who(review: PlayerReview) -> str:
    """The player's name; or the first few, if several people answer to it."""
    names = [harmless(name[:40]) for name in review.names[:_NAMES_SHOWN]]
    if others := review.names[_NAMES_SHOWN:]:
        names.append(counted(len(others), "other"))
    return listed(names)


def summary(review: PlayerReview) -> str:
    """What has been found, in one sentence."""
    found = []
    if review.with_solver and review.recorded > review.unsolved:
        found.append(f"{counted(len(review.mistakes), 'mistake')} in the play")
    if review.bad_luck:
        found.append(counted(len(review.bad_luck), "unlucky card"))
    if review.calls or any(board.report.auction for board in review.boards):
        found.append(f"{counted(len(review.calls), 'call')} unlike {SYSTEM}")
    heading = f"{who(review)}, {counted(len(review.boards), 'board')}"
    if not found:
        return f"{heading}."
    return f"{heading}{'' if review.is_complete else ', so far'}: {listed(found)}."


def progress(review: PlayerReview) -> str:
    """What is still being done; empty when all is done."""
    if review.looked < len(review.boards):
        return f"Looking through board {review.looked + 1:,} of {len(review.boards):,}…"
    if review.unjudged:
        return f"Mistake or bad luck? {counted(len(review.unjudged), 'costly card')} still to judge…"
    return ""


def limits(review: PlayerReview) -> Iterator[str]:
    """What could not be looked at, and why."""
    if not review.recorded:
        yield "These records do not give the play, so no card can be judged."
    elif not review.with_solver:
        yield f"Only the calls are compared, and no card is judged. {install_message()}"
    elif left_out := len(review.boards) - review.recorded + review.unsolved:
        yield f"No card is judged on {counted(left_out, 'board')}, where the play is missing or unusable."


def cost_of(card: OwnCard) -> str:
    """What a card cost, as in `1 trick, 720 points`."""
    tricks = counted(card.costly.cost, "trick")
    return tricks if card.points is None else f"{tricks}, {counted(card.points, 'point')}"


def contract_of(board: OwnBoard) -> str:
    """The contract and its declarer, without the result."""
    outcome = board.report.outcome
    if isinstance(outcome.contract, Contract) and outcome.declarer:
        return f"{outcome.contract.symbol} by {outcome.declarer.letter}"
    return ""


def when_called(call: OwnCall) -> str:
    """The last few calls before it, as in `after 1♥ Pass`."""
    after = [earlier.symbol for earlier in call.difference.after]
    if not after:
        return "as dealer"
    if len(after) > _CALLS_SHOWN:
        after = ["…", *after[-_CALLS_SHOWN:]]
    return f"after {' '.join(after)}"


def review_text(review: PlayerReview) -> str:
    """A finished review: the mistakes, the costliest first; then the bad luck; then the calls."""
    blocks = [[line for text in (summary(review), *limits(review)) for line in wrapped(text)]]
    if review.mistakes:
        blocks.append([paint("Mistakes, the costliest first", "bold")])
    for number, card in enumerate(review.mistakes, 1):
        judged = review.judged(card)
        assert judged is not None
        blocks.append([*wrapped(f"{number}. {_headline(review, card)}"), *_mistake_lines(card, judged)])
    if review.bad_luck:
        heading = paint("Bad luck: on what could be seen, no card was clearly better", "bold")
        blocks.append([heading, *(line for card in review.bad_luck for line in wrapped(_headline(review, card)))])
    if review.calls:
        blocks.append([paint(f"Calls unlike {SYSTEM}", "bold"), *wrapped(OTHER_SYSTEM)])
    for place, calls in groupby(review.calls, lambda call: call.board.place):
        lines = [line for call in calls for line in difference_lines(call.difference)]
        blocks.append([_name(review, review.boards[place]), *lines])
    return joined(*blocks)


def _name(review: PlayerReview, board: OwnBoard) -> str:
    return name_among_files(board.report, several=review.has_several_files)


def _headline(review: PlayerReview, card: OwnCard) -> str:
    report, costly = card.board.report, card.costly
    game = ", ".join(filter(None, (_name(review, card.board), result_of(report.outcome))))
    return f"{game}: {costly.card.symbol} at trick {costly.trick} cost {cost_of(card)}"


def _mistake_lines(card: OwnCard, judged: JudgedCard) -> Iterator[str]:
    """The cards that the player could see, and then the lesson."""
    report, costly = card.board.report, card.costly
    assert report.play is not None
    play, declarer = play_before(report.play, costly.at), report.outcome.declarer
    labels = {card.seat: str(card.seat)}
    if declarer and (play.cards or play.deal.is_ending):
        labels[declarer.partner] = "Dummy"
    for seat, label in labels.items():
        if hand := play.hand(seat):
            yield f"   {label:6} {in_a_line(hand)}"
    turn = f"{costly.seat} to lead."
    if costly.at % 4:
        trick = ", ".join(f"{seat} {played.symbol}" for seat, played in play.tricks[-1].plays())
        turn = f"{trick}, and {costly.seat} to play."
    for text in (turn, judgements.better_card(judged), judgements.punishment(judged)):
        yield from wrapped(text, "   ")


def review_data(review: PlayerReview) -> Data:
    """A finished review, as plain values for JSON. Without the solver, the cards are unknown."""
    mistakes = bad_luck = None
    if review.with_solver:
        mistakes = [_card_data(review, card) for card in review.mistakes]
        bad_luck = [_card_data(review, card) for card in review.bad_luck]
    return {
        "names": review.names,
        "boards": len(review.boards),
        "boards_judged": review.recorded - review.unsolved if review.with_solver else 0,
        "mistakes": mistakes,
        "bad_luck": bad_luck,
        "calls": [identity_data(call.board.report) | difference_data(call.difference) for call in review.calls],
        "notes": list(limits(review)),
    }


def _card_data(review: PlayerReview, card: OwnCard) -> Data:
    report, judged = card.board.report, review.judged(card)
    assert judged is not None
    declarer = trusted_play(report)[1]
    costly = costly_data(card.costly, report, declarer)
    return {**identity_data(report), **costly, "points": card.points, "fair": judgement_data(judged)}
