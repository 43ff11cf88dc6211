"""Writes a Handviewer link for each game, in a form that the viewer opens."""

from __future__ import annotations

from dataclasses import replace
from urllib.parse import quote

from pbntools.engine.auction import closing_passes
from pbntools.engine.calls import PASS
from pbntools.engine.contract import PASSED_OUT, Contract, Risk
from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.record import TAGS_IN_FIELDS, Record, fields_of, lay_out, names_of
from pbntools.records.sections import RecordedAuction

_HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
_FROM_SOUTH = "swne"


def link_of(given: Record, left_out: LeftOut) -> str:
    """A game's Handviewer link.

    The viewer shows no closed room and no list of results, so a link has no header, and gives its contract itself.
    """
    record = _with_last_passes(given)
    game = record.game
    left_out.add_tags(game, TAGS_IN_FIELDS)
    if game.vulnerable is None and "Vulnerable" not in game.unreadable:
        left_out.add("that the vulnerability is unknown (nobody is shown as vulnerable)")
    keeps_calls = record.has_errors and record.calls
    if record.ending or (record.needs_list and isinstance(game.contract, Contract) and not keeps_calls):
        parameters = _in_parts(record, left_out)
    else:
        parameters = {"lin": _as_lin(record, left_out)}
    given_values = (f"{name}={quote(text, safe='', errors='replace')}" for name, text in parameters.items() if text)
    return _HANDVIEWER + "&".join(given_values)


def _with_last_passes(record: Record) -> Record:
    """The viewer starts the play only after the last pass. So they are added, where they give the stated contract."""
    game = record.game
    if not record.needs_list or record.has_errors or not (record.calls or game.contract is PASSED_OUT):
        return record
    auction = game.auction or RecordedAuction(game.dealer)
    calls = auction.calls + tuple(PASS for _ in range(closing_passes(auction.calls)))
    closed = record._replace(game=replace(game, auction=replace(auction, calls=calls)))
    return record if closed.needs_list else closed


def _as_lin(record: Record, left_out: LeftOut) -> str:
    # The viewer passes over a list of results. It is there so that a contract that is in doubt stays in doubt.
    listed = f"rs|{record.result},|qx|o1|" if record.needs_list else ""
    return f"{listed}pn|{names_of(record.game, left_out)}|st||{lay_out(record, left_out)}"


def _in_parts(record: Record, left_out: LeftOut) -> dict[str, str]:
    """The parameters for a game whose contract, or whose trumps, no auction gives."""
    game = record.game
    if record.calls:
        left_out.add("auctions that stop short of the contract")
    parameters = dict(zip((f"{seat}n" for seat in _FROM_SOUTH), names_of(game, left_out).split(","), strict=True))
    introduction, play = [], []
    for key, value in fields_of(record._replace(game=replace(game, auction=None)), left_out):
        if key == "md":
            parameters.update(zip(_FROM_SOUTH, value[1:].split(","), strict=True))
            parameters["d"] = _FROM_SOUTH[int(value[0]) - 1]
        elif key == "sv":
            parameters["v"] = value
        elif key == "pc":
            play.append(value)
        elif key == "nt" and play:
            play.append(_in_braces(value, left_out))
        elif key == "nt":
            introduction.append(value)
        elif key == "mc":
            parameters["c"] = value
    parameters |= {"b": game.board or "", "i": "\n".join(introduction), "a": f"-{record.ending}", "p": "".join(play)}
    if isinstance(contract := game.contract, Contract) and game.declarer:
        parameters["a"] = f"-{contract.level}{contract.strain.letter[0]}{game.declarer.letter}".lower()
        if contract.risk is not Risk.UNDOUBLED:
            # The viewer has no way to say this, and passes over a parameter that it does not know.
            parameters["risk"] = contract.risk.mark.lower()
            left_out.add("in the viewer, the double of a contract with no auction")
    return parameters


def _in_braces(comment: str, left_out: LeftOut) -> str:
    if "}" in comment:
        left_out.add("braces in comments")
    text = comment.replace("}", ")")
    # To the viewer, a plus at the start adds the comment to the one before.
    return "{ " + text + "}" if text.startswith("+") else "{" + text + "}"
