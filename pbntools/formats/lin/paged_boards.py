"""Joins the pages of a lesson into boards. In a lesson, `qx` may be only a bookmark, and `md` may only add hands."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from pbntools.formats.lin.fields import MOVES, Field
from pbntools.formats.lin.hands import HIDDEN, KEPT, WrittenDeal, contradicts, merged, written_deal
from pbntools.formats.lin.pages import HEADER_KEYS, BoardFields
from pbntools.formats.lin.syntax import names_table, start_of_board

_LAST_PASSES = re.compile(r"(?i)(?:(?:p(?:ass)?\W*+){3}|ap\W*+)$")
_ON_A_PAGE = {"qx": "bookmark", "ah": "page heading"}
"""What these keys become on a page that starts no board."""


def join_pages(pages: Iterable[BoardFields]) -> Iterator[BoardFields]:
    """The fields of each board, with those of the pages that introduce it or go on with it."""
    board, in_match = None, False
    for page in pages:
        in_match = in_match or "rs" in page.keys
        if board is None:
            board = page
        elif _introduces(board, page, in_match=in_match):
            if "qx" in page.keys:
                board = board.renamed(_ON_A_PAGE)
            board.extend(page)
        elif _goes_on(board, page, in_match=in_match):
            board.extend(page.renamed(_ON_A_PAGE))
        else:
            yield board
            board = page
    if board:
        yield board


def _introduces(before: BoardFields, page: BoardFields, *, in_match: bool) -> bool:
    """Whether the fields before a page are no board of their own."""
    if before.deals or before.too_large or "vg" in page.keys:
        return False
    if before.has_content:
        return "qx" not in page.keys
    return not (in_match and names_table(before.start))


def _goes_on(board: BoardFields, page: BoardFields, *, in_match: bool) -> bool:
    """Whether a page belongs to the deal in progress."""
    if not board.has_content or page.too_large or not page.keys.isdisjoint(HEADER_KEYS):
        return False
    if page.deals and "0" not in page.deals[0]:  # as in any ordinary deal
        return False
    is_table = names_table(page.start)
    if is_table and (in_match or not board.deals or start_of_board(page.start)["ROOM"] in "cC"):
        return False
    if (is_table or page.deals) and _bids_afresh(board, page):
        return False
    if page.deals:
        return _adds_hands(board, page)
    # Names on a page of text are those of the next deal's players.
    return page.has_content or "pn" not in page.keys


def _bids_afresh(board: BoardFields, page: BoardFields) -> bool:
    if "ub" in page.keys or "ub" in board.keys or all(move.key != "mb" for move in _latest_moves(page)):
        return False
    last = list(islice(_latest_moves(board), 3))
    if any(move.key != "mb" for move in last):
        return True
    return bool(_LAST_PASSES.search("".join(move.value for move in reversed(last))[-40:]))


def _latest_moves(board: BoardFields) -> Iterator[Field]:
    """The calls, cards and claims, from the last back."""
    return (one for field in reversed(board.fields) for one in reversed(field.singly()) if one.key in MOVES)


def _adds_hands(board: BoardFields, page: BoardFields) -> bool:
    deal = written_deal(page.deals[0])
    if deal is None or (deal.dealer is not None and "qx" in page.keys):
        return False
    if KEPT in deal.hands:
        return True
    return deal.adds_hands and not _is_another(board, deal)


def _is_another(board: BoardFields, deal: WrittenDeal) -> bool:
    """Whether no hand stays as it was. Some programs write 0 for the dealer of every deal."""
    known = [HIDDEN] * 4
    for earlier in filter(None, map(written_deal, board.deals[-8:])):
        known = merged(known, earlier.hands)
    changes = [contradicts(new, old) for new, old in zip(deal.hands, known, strict=True) if old != HIDDEN]
    return any(changes) and (all(changes) or deal.hands.count(HIDDEN) <= 1 < changes.count(True) - 1)
