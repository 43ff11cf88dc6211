"""pbn bid"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import (
    ascii_option,
    format_option,
    may_read_games,
    output_option,
    seat_named,
    vulnerability_named,
)

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output
    from pbntools.engine.seats import Seat, Vulnerability


@click.command()
@may_read_games
@click.option("--hand", metavar="HAND", help="The hand to call with, from spades to clubs: AQ3.KJ4.K952.A87.")
@click.option("--auction", metavar="CALLS", help='The calls so far, from the dealer\'s on: "1NT Pass 2C Pass".')
@click.option(
    "--dealer", metavar="SEAT", default="N", callback=seat_named, help="Where no record gives one.  [default: N]"
)
@click.option(
    "--vulnerable",
    metavar="WHO",
    default="None",
    callback=vulnerability_named,
    help="None, NS, EW or All, where no record says.  [default: None]",
)
@click.option("--review", is_flag=True, help="List where a record's calls differ from the system's.")
@click.option("--seat", metavar="SEAT", callback=seat_named, help="With --review, only this seat's calls.")
@format_option("text", "json", writes_games=True)
@ascii_option
@output_option
def command(
    reading: CommandInputs | None,
    hand: str | None,
    auction: str | None,
    dealer: Seat,
    vulnerable: Vulnerability,
    review: bool,
    seat: Seat | None,
    form: str,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Bid in Standard American (the Yellow Card), and explain every call.

    With --auction, says what each call meant and what each next call would; with --hand, also which call to
    make, and why. With an input, the computer bids each deal and writes PBN, with the meanings as notes.

    \b
    Examples:
      pbn bid --auction "1NT Pass 2C Pass"
      pbn bid --hand AQ3.KJ4.K952.A87 --auction "1H Pass" --vulnerable NS
      pbn bid deals.pbn -o bid.pbn
      pbn bid evening.pbn --review --seat S
    """
    from pbntools.cli.bid_files import write_bid_games, write_bid_json, write_review
    from pbntools.cli.output import open_output

    if reading and (hand is not None or auction is not None):
        raise click.UsageError("--hand and --auction cannot be used with an input, which has its own.")
    if review and not reading:
        raise click.UsageError("--review needs an input, whose auctions it reviews.")
    if seat and not review:
        raise click.UsageError("--seat goes with --review. With --hand, the hand is that of the player on turn.")
    if reading and not review and form == "text":
        write_bid_games(reading, dealer, vulnerable, output)
        return
    with open_output(output, ascii_only=ascii_only) as out:
        if reading is None:
            _explain(auction or "", hand, dealer, vulnerable, out, as_json=form == "json")
        elif review:
            write_review(reading, seat, vulnerable, out, as_json=form == "json")
        else:
            write_bid_json(reading, dealer, vulnerable, out)


def _explain(
    calls: str, cards: str | None, dealer: Seat, vulnerable: Vulnerability, out: Output, *, as_json: bool
) -> None:
    from pbntools.bidding.public_functions import suggest_call
    from pbntools.engine.typed_in import read_auction, read_hand
    from pbntools.views.bidding.data import auction_data
    from pbntools.views.bidding.text import auction_text
    from pbntools.views.game.diagrams import coloured
    from pbntools.views.text import harmless

    hand = advice = None
    try:
        auction = read_auction(calls, dealer)
        if cards is not None:
            hand = read_hand(cards)
    except ValueError as error:
        raise click.UsageError(harmless(f"{error}.")) from None
    if hand is not None:
        if auction.ended:
            raise click.UsageError("the auction has ended, so there is no call for --hand to make.")
        advice = suggest_call(hand, auction, vulnerable)
    if as_json:
        out.write_json(auction_data(auction, vulnerable, advice))
    else:
        out.write(coloured(auction_text(auction, vulnerable, hand, advice)))
