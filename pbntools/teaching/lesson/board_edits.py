"""Edits of the board itself: its cards, dealer, vulnerability, hidden hands and names."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pbntools.checks.report import Report
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.cards import Card
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat, Vulnerability
from pbntools.formats.pbn.double_dummy import SCORE, TABLE_TAGS
from pbntools.records.game import Game
from pbntools.teaching.lesson.change import Change, EditError, settled, without_stale
from pbntools.teaching.lesson.revision import Revision

_OF_THE_MARKS = ("Score", "InstantScore", "ParContract", "Minimax", SCORE)
_OF_THE_CARDS = (*_OF_THE_MARKS, *TABLE_TAGS, "Generator", "DealId")
_OF_THE_LESSON = ("Event", "Site", "Date", "Scoring", "Hidden", "Student")


def next_number(games: Sequence[Game]) -> int:
    """The board number that follows the highest among these games."""
    return max((game.board_number or 0 for game in games), default=0) + 1


def fixed_dealer(games: Sequence[Game]) -> Seat | None:
    """The one dealer of all these boards, if that is not just what their numbers give."""
    boards = [game for game in games if game.deal and game.board_number]
    dealers = {game.dealer for game in boards}
    by_number = {board_dealer(game.board_number or 1) for game in boards}
    return dealers.pop() if len(dealers) == 1 and dealers != by_number else None


def new_board(number: int, like: Game | None = None, dealer: Seat | None = None) -> Game:
    """A board with no cards, the marks of its number, and the title and hidden hands of a game that it is `like`."""
    dealer = dealer or board_dealer(number)
    tags = {name: like.tags[name] for name in _OF_THE_LESSON if like and like.tag(name)}
    game = Game(tags=tags, board=str(number), dealer=dealer, vulnerable=board_vulnerability(number))
    return settled(game, game).game


def copy_of(game: Game, number: int) -> Change:
    """The same game under another board number."""
    # A Revision spells out the dealer, which the old number may have implied.
    return settled(game, replace(Revision(game).game, board=str(number)))


def with_deal(game: Game, deal: Deal) -> Change:
    """The game with other hands. The auction stays, and so do the cards that can still be played."""
    if not deal.is_playable:
        raise EditError("Those hands do not make a deal: each needs as many cards, and no card may be in two.")
    return _dealt(Revision(game), deal)


def _dealt(revision: Revision, deal: Deal) -> Change:
    if deal != revision.game.deal:
        revision.game = replace(without_stale(revision.game, _OF_THE_CARDS, revision.effects), deal=deal)
    return revision.finish()


def with_cards_swapped(game: Game, one: Card, other: Card) -> Change:
    """The game with two cards in each other's hands, and in each other's place in the play."""
    deal = game.deal
    if deal is None or not (deal.holder(one) or deal.holder(other)):
        raise EditError(f"Nobody holds {one.symbol} or {other.symbol}.")
    if deal.holder(one) is deal.holder(other):
        raise EditError(f"{deal.holder(one)} holds both {one.symbol} and {other.symbol}.")
    swap, revision = {one: other, other: one}, Revision(game)
    hands = (hand and Hand(Hand.of(swap.get(card, card) for card in hand).bits, hand.spots) for hand in deal.hands)
    revision.cards = {turn: swap.get(card, card) for turn, card in revision.cards.items()}
    return _dealt(revision, Deal(tuple(hands)))


def with_dealer(game: Game, dealer: Seat) -> Change:
    """The game with another dealer, from whom the same calls now start."""
    revision = Revision(game)
    if dealer is revision.game.dealer:
        return Change(game)
    revision.game = replace(without_stale(revision.game, _OF_THE_MARKS, revision.effects), dealer=dealer)
    if revision.calls:
        revision.effects.append(f"The same calls now start with {dealer}.")
    else:
        revision.game = replace(revision.game, auction=None)
    return revision.finish()


def with_vulnerability(game: Game, vulnerable: Vulnerability) -> Change:
    """The game with another vulnerability, and without the scores that rested on the old one."""
    if vulnerable is game.vulnerable:
        return Change(game)
    effects: list[str] = []
    return settled(game, replace(without_stale(game, _OF_THE_MARKS, effects), vulnerable=vulnerable), effects)


def with_hidden(game: Game, seats: Collection[Seat]) -> Change:
    """The game with these hands face down at first."""
    if frozenset(seats) == game.hidden:
        return Change(game)
    return with_tags(game, {"Hidden": "".join(seat.letter for seat in SEATS if seat in seats)})


def with_tags(game: Game, tags: Mapping[str, str]) -> Change:
    """The game with new text for some tags, such as its Event or its players. An empty one is removed."""
    new = {name: " ".join(text.split()) for name, text in tags.items()}
    if all(text == (game.tag(name) or "") for name, text in new.items()):
        return Change(game)
    kept = {name: text for name, text in {**game.tags, **new}.items() if text or name not in new}
    return settled(game, replace(game, tags=kept))


def filled_from(board: Game, record: Game) -> Change:
    """A whole record in the place of an empty board, whose number, title and hidden hands it takes."""
    tags = {**record.tags, **{name: board.tags[name] for name in _OF_THE_LESSON if board.tag(name)}}
    report = Report(record)
    dealer, vulnerable = report.dealer or board.dealer, report.vulnerable or board.vulnerable
    comments = tuple(comment for comment in record.comments if comment.style != "%")
    whole = replace(record, tags=tags, board=board.board, dealer=dealer, vulnerable=vulnerable, comments=comments)
    return settled(board, whole)
