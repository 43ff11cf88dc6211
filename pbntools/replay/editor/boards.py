"""Asking for a board's cards, dealer, vulnerability, hidden hands, student and names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pbntools.dealing.random_source import Chance
from pbntools.engine.cards import Card, card_either_way
from pbntools.engine.deal import HIDDEN_DEAL, Deal
from pbntools.engine.hand import NO_SPOTS, Hand
from pbntools.engine.seats import SEATS, Seat, Vulnerability
from pbntools.replay.editor.text_box import TextBox
from pbntools.replay.session import Question
from pbntools.replay.stage import RefusedError
from pbntools.teaching.lesson import board_edits
from pbntools.teaching.lesson.change import EditError
from pbntools.teaching.lesson.typed_deal import RareLimitsError, Wish, deal_of, given_hands, read_wish, whole_deal
from pbntools.views.screen.scene import Button

if TYPE_CHECKING:
    from pbntools.replay.editor.session import EditorSession

_HOW = (
    'Its cards, as in AQ3.KJ4.K952.A87 or "AQx KJx Kxxx Axx"; or limits, as in "15-17 balanced" or "8+ 4H". '
    "Enter alone deals any hand, = keeps this one, and - leaves it unknown."
)
_VULNERABLE = {"o": Vulnerability.NONE, "n": Vulnerability.NS, "e": Vulnerability.EW, "a": Vulnerability.ALL}


def take_whole_deal(session: EditorSession, text: str) -> bool:
    """Put a whole deal on the table, if the text is one. A record fills an empty board with its moves too."""
    found, game = whole_deal(text), session.game
    if found is None:
        return False
    if isinstance(found, Deal):
        change = board_edits.with_deal(game, found)
    elif game.deal is None and not (game.auction or game.comments):
        change = board_edits.filled_from(game, found)
    else:
        assert found.deal is not None
        change = board_edits.with_deal(game, found.deal)
    session.change("the deal", change, 0)
    if session.stage.position.timeline.moves and not game.auction:
        session.stage.say("The record's moves came with it: → steps through them.")
    return True


def ask_deal(session: EditorSession) -> None:
    """Ask for a whole deal, or for each hand in turn."""
    _ask_hand(session, Seat.NORTH, {})


def _ask_hand(session: EditorSession, seat: Seat, earlier: dict[Seat, Wish]) -> None:
    old = session.game.deal or HIDDEN_DEAL

    def take(text: str) -> None:
        if take_whole_deal(session, text):
            return
        wishes, chance = dict(earlier), Chance(None)
        if text.strip() == "=":
            wishes[seat] = old[seat] or None
        elif text.strip():
            wishes[seat] = read_wish(text)
            session.last_typed[seat] = text.strip()
        # Now, so that a clash is told at the hand that makes it. Three hands settle the fourth.
        given_hands(wishes, chance)
        exact = [wish for wish in wishes.values() if isinstance(wish, Hand) and wish.spots == NO_SPOTS]
        if len(exact) == len(SEATS) - 1 or seat is Seat.WEST:
            _deal(session, wishes, chance)
        else:
            _ask_hand(session, seat.lho, wishes)

    title = f"{seat}'s hand, or a whole deal" if seat is Seat.NORTH else f"{seat}'s hand"
    last = session.last_typed.get(seat, "")
    session.box = TextBox(title, take, help=f'{_HOW} Tab puts in "{last}".' if last else _HOW, suggestion=last)


def _deal(session: EditorSession, wishes: dict[Seat, Wish], chance: Chance) -> None:
    """Rare limits are searched for on the other thread, so that Esc can give up."""

    def put(deal: Deal) -> None:
        session.change("the deal", board_edits.with_deal(session.game, deal), 0)

    def search() -> Deal | EditError:
        try:
            return deal_of(wishes, chance)
        except EditError as error:
            return error

    def end(found: Deal | EditError) -> None:
        if session.question is waiting:
            session.question = None
            if isinstance(found, EditError):
                raise RefusedError(f"{found} d starts again, and Tab puts in what you typed.")
            put(found)

    def wait_on(_: str) -> None:
        session.question = waiting

    try:
        put(deal_of(wishes, chance, patient=False))
    except RareLimitsError:
        session.question = waiting = Question("Those limits are rare. Looking for a deal", wait_on)
        session.stage.ask_while(lambda: session.question is waiting, search, end)


def ask_swap(session: EditorSession) -> None:
    """Ask for two cards, and swap them."""

    def take(text: str) -> None:
        cards = [card_either_way(word) for word in text.replace(",", " ").split()]
        if len(cards) != 2 or cards[0] is None or cards[1] is None:
            raise RefusedError("Type two cards, as in SA H7.")
        swap(session, cards[0], cards[1])

    session.box = TextBox("Two cards to swap", take, help="As in SA H7. They change places in the play too.")


def swap(session: EditorSession, one: Card, other: Card) -> None:
    """Swap two cards between their hands."""
    change, name = board_edits.with_cards_swapped(session.game, one, other), f"{one.symbol} and {other.symbol}"
    session.stage.say(f"Swapped {name}.")
    session.change(f"swapping {name}", change)


def ask_dealer(session: EditorSession) -> None:
    """Ask for the dealer."""

    def take(key: str) -> None:
        session.change("the dealer", board_edits.with_dealer(session.game, Seat.parse(key)))

    buttons = tuple(Button(seat.letter.lower(), seat.letter.lower(), str(seat)) for seat in SEATS)
    session.question = Question("Who deals? n, e, s or w", take, buttons)


def ask_vulnerability(session: EditorSession) -> None:
    """Ask who is vulnerable."""

    def take(key: str) -> None:
        session.change("the vulnerability", board_edits.with_vulnerability(session.game, _VULNERABLE[key]))

    buttons = tuple(Button(key, key, vulnerable.value) for key, vulnerable in _VULNERABLE.items())
    session.question = Question("Who is vulnerable? o for none, n, e or a", take, buttons)


def ask_hidden(session: EditorSession) -> None:
    """Ask which hands the class should not see at first: on this board, or on all."""

    def take(text: str) -> None:
        letters = re.sub(r"[\s,*]|^NONE", "", text.upper())
        if not set(letters) <= set("NESW"):
            raise RefusedError("Type the seats' letters, as in EW, or nothing to hide none.")
        hide = partial(board_edits.with_hidden, seats=set(map(Seat.parse, letters)))
        session.change_boards("the hidden hands", _boards(session, is_all="*" in text), hide)

    now = "".join(seat.letter for seat in SEATS if seat in session.game.hidden)
    session.box = TextBox("Hidden hands", take, now, "As in EW, or nothing for none. EW* hides them on every board.")


def ask_student(session: EditorSession) -> None:
    """Ask whose seat the class takes: on this board, or on all."""

    def take(text: str) -> None:
        name = text.replace("*", "").strip()
        try:
            letter = Seat.parse(name).letter if name else ""
        except ValueError:
            raise RefusedError("Type one seat, as in S, or nothing for no student.") from None
        tag = partial(board_edits.with_tags, tags={"Student": letter})
        session.change_boards("the student", _boards(session, is_all="*" in text), tag)

    how = "As in S, or S* for every board. The class sees that hand, and is asked for each call that you comment on."
    session.box = TextBox("The student's seat", take, session.game.tag("Student") or "", how)


def ask_names(session: EditorSession) -> None:
    """Ask for the four players' names: on this board, or on all."""

    def take(text: str) -> None:
        # A name may have a slash of its own, which has no spaces around it.
        slash = " / " if text.count(" / ") == len(SEATS) - 1 else "/"
        names = re.sub(r"\*\s*$", "", text).split(slash)
        if len(names) > len(SEATS):
            raise RefusedError("Type up to four names, with / between them.")
        tags = dict(zip(map(str, SEATS), [*names, "", "", ""], strict=False))
        boards = _boards(session, is_all=text.strip().endswith("*"))
        session.change_boards("the names", boards, partial(board_edits.with_tags, tags=tags))

    names = [session.game.player(seat) or "" for seat in SEATS]
    how = "Put / between the names. A * at the end sets them on every board."
    session.box = TextBox("North / East / South / West", take, " / ".join(names) if any(names) else "", how)


def _boards(session: EditorSession, *, is_all: bool) -> Sequence[int]:
    return range(len(session.lesson.games)) if is_all else [session.index]
