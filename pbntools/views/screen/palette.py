"""The colours. Those with no background of their own are mid-tones, which show on dark and light terminals alike.

No colour is the only sign of anything, so the screen reads the same without them.
"""

from rich.style import Style

from pbntools.engine.cards import SUITS

BAR = Style.parse("color(255) on color(236)")
BAR_KEY = Style.parse("bold color(222)")
BAR_QUIET = Style.parse("color(250)")
BADGE = Style.parse("bold color(16) on color(222)")

TABLE = Style.parse("color(255) on color(22)")
TABLE_QUIET = Style.parse("color(151)")
TABLE_LINE = Style.parse("color(71)")

FACE = Style.parse("color(16) on color(231)")
FACE_ON_TURN = Style.parse("color(16) on color(230)")
WINNER = Style.parse("bold color(16) on color(222)")
BACK = Style.parse("color(153) on color(24)")
SEAT = Style.parse("color(231) on color(239)")
VULNERABLE = Style.parse("bold color(231) on color(124)")
BEST_CARD = Style.parse("bold underline on color(157)")
COSTLY_CARD = Style.parse("on color(224)")

BOLD = Style(bold=True)
CHOSEN = Style(reverse=True, bold=True)

QUIET, GOOD, BAD, ACCENT = "color(244)", "color(29)", "color(167)", "color(32)"
"""Words for a Run's emphasis."""
FAINT = Style.parse(QUIET)
OFFER_KEY = Style.parse(f"bold {ACCENT}")


def _by_suit(*colours: str) -> dict[str, Style]:
    return {suit.symbol: Style.parse(colour) for suit, colour in zip(SUITS, colours, strict=True)}


SUIT_ON_FACE = _by_suit("color(16)", "color(160)", "color(166)", "color(22)")
SUIT_ON_PAGE = _by_suit(ACCENT, BAD, "color(166)", GOOD)
