"""A small model of what the Handviewer shows for a link. It shares no code with the product."""

import re
from urllib.parse import unquote

SEATS = "SWNE"


def opened(link):
    """The hands by seat, the dealer, the vulnerability, the contract or ending, and the cards that the viewer shows."""
    given = {name: unquote(text) for name, text in re.findall(r"[?&](\w+)=([^&#]*)", link)}
    if "lin" not in given:
        dealer = given.get("d", "n").upper()
        hands = [given.get(seat.lower(), "") for seat in SEATS]
        cards = re.findall("..", re.sub(r"\{[^}]*\}", "", given.get("p", "")))
        assert re.fullmatch("-([1-7][shdcn][nesw]|[nesw][shdcn])", given["a"])
        return _shown(hands, dealer, given.get("v", ""), given["a"][1:].upper(), cards)
    fields = re.findall(r"(\w\w)\|([^|]*)\|", given["lin"])
    values = dict(fields)
    if "vg" in values and not values["qx"].startswith("o"):
        return None  # only the open room is loaded
    # The first character is skipped, whatever it is; and rs is never read.
    dealer = dict(zip("1234", SEATS, strict=True)).get(values["md"][0])
    calls = [value.rstrip("!").upper() for key, value in fields if key == "mb"]
    cards = [value for key, value in fields if key == "pc"]
    return _shown(values["md"][1:].split(","), dealer, values.get("sv", ""), _contract(calls, dealer), cards)


def _shown(hands, dealer, vulnerable, contract, cards):
    dotted = [".".join(re.split("[SHDC]", hand)[1:]) for hand in hands]
    return {
        "hands": dict(zip(SEATS, dotted, strict=True)),
        "dealer": dealer,
        "vulnerable": {"n": "NS", "e": "EW", "b": "All"}.get(vulnerable[:1], "None"),
        "contract": contract,
        "cards": cards,
    }


def _contract(calls, dealer):
    """As in 4SN, with no double. None until the auction has ended."""
    if len(calls) < 4 or calls[-3:] != ["P"] * 3:
        return None
    bids = [((SEATS.index(dealer) + turn) % 4, call) for turn, call in enumerate(calls) if call[0].isdigit()]
    if not bids:
        return "Pass"
    bidder, last = bids[-1]
    return last + next(SEATS[seat] for seat, bid in bids if bid[1] == last[1] and seat % 2 == bidder % 2)
