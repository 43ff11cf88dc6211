"""The table itself: four hands, the trick between them, and the facts in the corners."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len
from rich.style import Style

from pbntools.engine.calls import Call
from pbntools.engine.cards import SUITS, Card
from pbntools.engine.hand import Hand
from pbntools.engine.play import Play
from pbntools.engine.seats import SEATS, Seat, Side
from pbntools.engine.words import counted
from pbntools.timeline.position import Position
from pbntools.views.game.labels import board_of, tag_text
from pbntools.views.game.narration import tricks_in_all
from pbntools.views.screen import palette
from pbntools.views.screen.canvas import NO_STYLE, Box, Canvas
from pbntools.views.screen.prose import put_suited
from pbntools.views.screen.scene import HAND_HEIGHT, Layout, Scene

_ARROWS = "↓←↑→"
"""Towards each hand, clockwise from the bottom."""


def draw_table(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    """Draw the green table, with its hands, the trick or the latest calls, and the facts in its corners."""
    canvas.fill(layout.table, palette.TABLE)
    for turns, box in enumerate(layout.hands):
        _draw_seat(canvas, box, scene, scene.bottom.after(turns))
    near, left, far, right = layout.hands
    _draw_facts(canvas, left._replace(y=far.y), scene.position)
    _draw_points(canvas, left._replace(y=near.y), scene)
    _draw_centre(canvas, layout.centre, scene, roomy=near.height > HAND_HEIGHT)
    if play := scene.position.play:
        _draw_last_trick(canvas, right._replace(y=far.y), play, scene.bottom)
        _draw_count(canvas, right._replace(y=near.y), play, scene.position)


def _draw_seat(canvas: Canvas, box: Box, scene: Scene, seat: Seat) -> None:
    position = scene.position
    _draw_name(canvas, box._replace(height=1), scene, seat)
    cards = Box(box.x, box.y + 1, box.width, box.height - 1)
    # Once the last card has gone, the whole deal is laid out again to be talked over.
    as_dealt = scene.hands_as_dealt or (position.play and position.play.ended)
    hand = position.timeline.deal[seat] if as_dealt else position.hand(seat)
    if hand is not None and seat in scene.shown:
        canvas.fill(cards, palette.FACE_ON_TURN if seat is position.turn else palette.FACE)
        _draw_hand(canvas, cards, hand, scene)
        return
    canvas.fill(cards, palette.BACK)
    words = ["not recorded"] if hand is None else ["hidden", counted(len(hand), "card")]
    if shown := scene.shown_by_calls.get(seat):
        points, _, suits = shown.partition(", ")
        words = [" ".join(reversed(words)), "SAYC shows", points, suits.replace(",", "")]
    for y, text in enumerate(words, cards.y + (cards.height - len(words)) // 2):
        canvas.put(cards.x + max(0, cards.width - len(text)) // 2, y, text, right=cards.right)


def _draw_name(canvas: Canvas, box: Box, scene: Scene, seat: Seat) -> None:
    position, timeline = scene.position, scene.position.timeline
    vulnerable = timeline.report.vulnerable is not None and seat in timeline.report.vulnerable
    style = palette.VULNERABLE if vulnerable else palette.SEAT
    canvas.fill(box, style if canvas.colour else Style(reverse=vulnerable, underline=not vulnerable))
    name = tag_text(timeline.game, str(seat)) if scene.names is None else scene.names.get(seat, "")
    has_room = box.width > max(20, cell_len(name) + len("►N  declarer"))
    role = ""
    if seat is position.dummy:
        role = "dummy"
    elif seat is position.declarer and has_room:
        role = "declarer"
    marker, emphasis = ("►", palette.BADGE) if seat is position.turn else (" ", palette.BOLD)
    x = canvas.put(box.x, box.y, f"{marker}{seat.letter if name else seat}", emphasis)
    margin = 1 if box.width > 17 else 0
    role_x = box.right - margin - len(role)
    canvas.put(x + 1, box.y, name, right=role_x - 1 if role else role_x)
    canvas.put(role_x, box.y, role, Style(italic=True))


def _draw_hand(canvas: Canvas, box: Box, hand: Hand, scene: Scene) -> None:
    if box.height > HAND_HEIGHT:
        gap, plain = 1, palette.BOLD
    else:
        gap, plain = 0, NO_STYLE
    for row, suit in enumerate(SUITS):
        y, ranks = box.y + gap + row * (1 + gap), hand.holding(suit)
        canvas.put(box.x + 1 + gap, y, suit.symbol, palette.SUIT_ON_FACE[suit.symbol] + palette.BOLD)
        left = box.x + 3 + 2 * gap
        room = box.right - left
        if not ranks:
            canvas.put(left, y, "—")
        # A long suit closes up to fit.
        pitch = min(2 + gap, max(1, (room - 1) // max(1, len(ranks) - 1)))
        # A rank that is not known has no card, and cannot be clicked.
        for at, (rank, card) in enumerate(zip_longest(ranks[:room], hand.cards(suit)[:room])):
            style = plain
            if card in scene.best_cards:
                style = palette.BEST_CARD if scene.best_cards[card] else palette.COSTLY_CARD
            elif card and card is scene.card_in_mind:
                style = palette.CHOSEN
            elif card in scene.barred_cards:
                style = palette.FAINT
            canvas.put(left + pitch * at, y, rank, style)
            if card:
                canvas.link(Box(left + pitch * at, y, pitch, 1 + gap), card)


def _draw_facts(canvas: Canvas, box: Box, position: Position) -> None:
    timeline = position.timeline
    canvas.put(box.x, box.y + 1, board_of(timeline.game), palette.BOLD, right=box.right)
    for y, (label, fact) in enumerate((("Dealer", timeline.dealer), ("Vul", timeline.report.vulnerable)), box.y + 2):
        if fact is not None:
            canvas.put(canvas.put(box.x, y, label + " ", palette.TABLE_QUIET), y, str(fact))


def _draw_points(canvas: Canvas, box: Box, scene: Scene) -> None:
    """Each hand as it was dealt."""
    deal = scene.position.timeline.deal
    hands = [(seat, hand) for seat in SEATS if seat in scene.shown and (hand := deal[seat]) is not None]
    if hands:
        canvas.put(box.x, box.y, " HCP  " + " ".join(suit.symbol for suit in SUITS), palette.TABLE_QUIET)
    for y, (seat, hand) in enumerate(hands, box.y + 1):
        canvas.put(box.x, y, seat.letter, palette.TABLE_QUIET)
        canvas.put(box.x + 2, y, f"{hand.hcp:2}  {'-'.join(map(str, hand.shape))}", right=box.right)


def _draw_centre(canvas: Canvas, box: Box, scene: Scene, *, roomy: bool) -> None:
    position, tall = scene.position, box.height > HAND_HEIGHT
    if box.height > 7 and not roomy:
        box = Box(box.x, box.y + 1, box.width, box.height - 2)
    if not tall:
        _draw_border(canvas, box, palette.TABLE_LINE)
        box = Box(box.x + 1, box.y + 1, box.width - 2, box.height - 2)
    made, winner = _on_the_table(position)
    if roomy:
        size = 8, 5
    elif tall:
        size = 6, 3
    else:
        size = 4, 1
    for seat, spot in _spots(box, scene.bottom, Box(0, 0, *size)):
        action = made.get(seat)
        if isinstance(action, Card):
            _draw_card(canvas, spot, action, seat is winner)
        elif action and seat is not position.turn:
            spot = Box(spot.x, spot.y + spot.height // 2, spot.width, 1)
            canvas.fill(spot, palette.FACE)
            x = spot.x + (spot.width - len(action.symbol)) // 2
            put_suited(canvas, x, spot.y, action.symbol, colours=palette.SUIT_ON_FACE)
        elif seat is position.turn:
            arrow = _ARROWS[(seat - scene.bottom) % 4]
            canvas.put(spot.x + (spot.width - 1) // 2, spot.y + spot.height // 2, arrow, palette.BAR_KEY)


def _on_the_table(position: Position) -> tuple[dict[Seat, Call | Card], Seat | None]:
    """The latest trick and its winner; or, during the auction, each player's latest call."""
    if position.play is None:
        return dict(position.auction.calls), None
    if not position.play.cards:
        return {}, None
    trick = position.play.tricks[-1]
    return dict(trick.plays()), trick.winner


def _spots(box: Box, bottom: Seat, card: Box) -> Iterator[tuple[Seat, Box]]:
    """Where each seat's card lies."""
    middle, level = box.x + (box.width - card.width) // 2, box.y + (box.height - card.height) // 2
    reach = min(middle - box.x, card.width + 1)
    corners = ((middle, box.bottom - card.height), (middle - reach, level), (middle, box.y), (middle + reach, level))
    return ((bottom.after(turns), card._replace(x=x, y=y)) for turns, (x, y) in enumerate(corners))


def _draw_card(canvas: Canvas, box: Box, card: Card, won: bool) -> None:
    face = palette.WINNER if won else palette.FACE
    x, y = box.x + (box.width - 2) // 2, box.y + box.height // 2
    if box.height == 1:
        canvas.fill(box, face)
    elif canvas.colour and not canvas.ascii_only:
        canvas.fill(box._replace(y=box.y + 1, height=box.height - 2), face)
        # Half blocks leave a strip of green between the card and the hand beside it.
        canvas.put(box.x, box.y, "▄" * box.width, Style(color=face.bgcolor))
        canvas.put(box.x, box.bottom - 1, "▀" * box.width, Style(color=face.bgcolor))
    else:
        canvas.fill(box, face)
        _draw_border(canvas, box, palette.FAINT)
    text = f"{card.symbol}*" if won else card.symbol
    put_suited(canvas, x, y, text, palette.BOLD, colours=palette.SUIT_ON_FACE)


def _draw_border(canvas: Canvas, box: Box, style: Style) -> None:
    rule = "─" * (box.width - 2)
    canvas.put(box.x, box.y, f"╭{rule}╮", style)
    canvas.put(box.x, box.bottom - 1, f"╰{rule}╯", style)
    for y in range(box.y + 1, box.bottom - 1):
        canvas.put(box.x, y, "│", style)
        canvas.put(box.right - 1, y, "│", style)


def _draw_last_trick(canvas: Canvas, box: Box, play: Play, bottom: Seat) -> None:
    tricks = play.tricks
    if len(tricks) < 2:
        return
    cards = dict(tricks[-2].plays())
    canvas.put(box.x + (box.width - 10) // 2, box.y, "Last trick", palette.TABLE_QUIET)
    for seat, spot in _spots(Box(box.x + (box.width - 12) // 2, box.y + 1, 12, 3), bottom, Box(0, 0, 4, 1)):
        _draw_card(canvas, spot, cards[seat], seat is tricks[-2].winner)


def _draw_count(canvas: Canvas, box: Box, play: Play, position: Position) -> None:
    """The tricks won so far; or, at a result that the cards do not reach, those of the result."""
    heading = f"Trick {max(1, len(play.tricks))} of {play.deal.size}"
    won = {side: play.tricks_won(side) for side in Side}
    if in_all := tricks_in_all(position):
        heading, won = "Tricks in all", in_all
    x = box.x + (box.width - 13) // 2
    canvas.put(x, box.y + 2, heading, palette.TABLE_QUIET)
    canvas.put(x, box.y + 3, "   ".join(f"{side.value} {tricks}" for side, tricks in won.items()), palette.BOLD)
