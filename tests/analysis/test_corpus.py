"""The solver against the answers that other programs have published."""

from dataclasses import replace

import pytest

import pbntools as pbn
from pbntools.analysis.games import analyze
from pbntools.analysis.optimum import optimums
from pbntools.formats.pbn.double_dummy import TABLE, stated_par, stated_table
from tests.support.minimax import needs_solver

pytestmark = needs_solver


def without_answers(game):
    return pbn.check(pbn.Game(board=game.board, dealer=game.dealer, vulnerable=game.vulnerable, deal=game.deal))


def assert_as_published(game, optimum):
    solved = {(seat, strain): tricks for seat, row in optimum.table.items() for strain, tricks in row.items()}
    assert solved == stated_table(game, TABLE)
    assert optimum.par.score_ns == stated_par(game)


@pytest.mark.parametrize("name", ["ruter/sm1.pbn", "dealing/LBC-2026-01-26.pbn"])
def test_the_first_twenty_deals(corpus, name):
    games = [game for game in pbn.load(corpus / name) if game.number <= 20]
    assert len({game.deal for game in games}) == 20
    for game, (_, optimum) in zip(games, optimums(map(without_answers, games)), strict=True):
        assert_as_published(game, optimum)
        if contracts := game.tag("ParContract"):
            ours = {
                f"{''.join(s.letter for s in par.declarers)} {par.contract}{par.contract.margin(par.tricks)}"
                for par in optimum.par.contracts
            }
            assert ours == {
                text.replace("N=", "NT=").replace("N+", "NT+").replace("NX", "NTX") for text in contracts.split("; ")
            }


def test_every_deal_and_every_full_play_of_an_online_match(corpus):
    """The file has fewer than twenty deals."""
    games = [game for path in (corpus / "realbridge").iterdir() for game in pbn.load(path)]
    full = [game for game in games if game.play and sum(map(bool, game.play.cards)) == 52]
    chosen = [*{game.deal: replace(game, play=None) for game in games}.values(), *full]
    hidden = [replace(game, tags={}, tables={}) for game in chosen]
    assert len(full) > 10
    for game, analysis in zip(chosen, analyze(hidden), strict=True):
        assert_as_published(game, analysis.optimum)
        if game.play:
            by_declarer = sum(card.cost for card in analysis.costly_cards if card.seat.side is game.declarer.side)
            by_defenders = sum(card.cost for card in analysis.costly_cards) - by_declarer
            table = stated_table(game, TABLE)[game.declarer, game.contract.strain]
            assert table + by_defenders - by_declarer == int(game.tags["Result"])
            assert analysis.split.parts["other"] == 0
