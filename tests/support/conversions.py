"""Shorthand for the tests of the formats other than PBN."""

import io

import pbntools as pbn
from pbntools.export.convert import convert

HANDS = "SKJ963HA72DA5CKQ4,S87HJ64DT863CA973,SAQ52HK83DQ74CJ62,"
"""South, West and North as LIN writes them."""
DEAL = "N:AQ52.K83.Q74.J62 T4.QT95.KJ92.T85 KJ963.A72.A5.KQ4 87.J64.T863.A973"


def converted(games, format):
    """The text of some games in a format, and what was left out."""
    file = io.BytesIO()
    left_out = convert(pbn.loads(games) if isinstance(games, str) else games, file, format=format)
    return file.getvalue().decode("latin-1" if format == "pbn" else "utf-8"), left_out


def through(games, format):
    return list(pbn.loads(converted(games, format)[0]))


def one_game(text):
    (game,) = pbn.loads(text)
    return game


def findings(text):
    return list(pbn.validate(io.StringIO(text, newline="")))


def marked(text):
    """The code of each finding that is more than a note, with its line and the text that it points at."""
    return [
        (found.code, found.line, found.excerpt[slice(*found.marked)])
        for found in findings(text)
        if found.severity != "note"
    ]


def results(games):
    """Each result's board, contract, declarer, tricks and score, as plain values."""
    games = pbn.loads(games) if isinstance(games, str | bytes) else games
    return [
        (result.board, contract and str(contract), declarer and declarer.letter, tricks, score)
        for game in games
        for result in pbn.check(game).results
        for contract, declarer, tricks, score in [result.outcome[:4]]
    ]


def what_happened(game):
    """The board, the deal, each call and card with its seat, and the result."""
    report = pbn.check(game)
    calls, tricks = report.auction and report.auction.calls, report.play and report.play.tricks
    return game.board, report.dealer, report.vulnerable, game.deal, calls or [], tricks or [], report.outcome[:4]
