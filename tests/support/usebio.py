"""Builds USEBIO by hand, without the writer."""

from tests.support.records import HANDS

SEATS = ("North", "East", "South", "West")
SUITS = ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")


def tags(**values):
    return "".join(f"<{name}>{value}</{name}>" for name, value in values.items() if value is not None)


def line(ns, ew, contract, by=None, tricks=None, score=None, **more):
    cells = tags(NS_PAIR_NUMBER=ns, EW_PAIR_NUMBER=ew, CONTRACT=contract, PLAYED_BY=by, TRICKS=tricks, SCORE=score)
    return f"<TRAVELLER_LINE>{cells}{tags(**more)}</TRAVELLER_LINE>\n"


def board(number, *lines):
    return f"<BOARD><BOARD_NUMBER>{number}</BOARD_NUMBER>\n{''.join(lines)}</BOARD>\n"


def pair(number, *players, **more):
    people = "".join(tags(PLAYER=tags(PLAYER_NAME=name, NATIONAL_ID_NUMBER=id_)) for name, id_ in players)
    return tags(PAIR=tags(PAIR_NUMBER=number, **more) + people) + "\n"


def hands(number, deal=HANDS):
    held = [
        tags(HAND=tags(DIRECTION=seat, **dict(zip(SUITS, hand.split("."), strict=True)))) + "\n"
        for seat, hand in zip(SEATS, deal.split(), strict=True)
    ]
    return tags(HANDSET=tags(BOARD=tags(BOARD_NUMBER=number) + "\n" + "".join(reversed(held))))


def usebio(*parts, kind="MP_PAIRS", after=""):
    club = tags(CLUB=tags(CLUB_NAME="Marsh Lane", CLUB_ID_NUMBER="0420"))
    return f'<USEBIO Version="1.2">{club}<EVENT EVENT_TYPE="{kind}">\n{"".join(parts)}</EVENT>\n{after}</USEBIO>\n'
