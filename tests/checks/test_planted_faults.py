"""Legal games are clean; and one planted fault gives one error, in that game alone."""

import random

import pytest

from tests.support.games import BIDS, as_file, random_game, random_games
from tests.support.records import findings, results


def duplicate_card(rng, game):
    taker, giver = rng.sample(range(4), 2)
    game.hands[taker][rng.randrange(13)] = rng.choice(game.hands[giver])


def short_hand(rng, game):
    rng.choice(game.hands).pop()


def rotated_deal(rng, game):
    game.first_hand = rng.randint(1, 3)


def insufficient_bid(rng, game):
    bids = [at for at, call in enumerate(game.calls) if call in BIDS]
    if len(bids) < 2:
        return False
    which = rng.randrange(1, len(bids))
    game.calls[bids[which]] = rng.choice(BIDS[: BIDS.index(game.calls[bids[which - 1]]) + 1])
    return True


def bad_double(rng, game):
    """The second of the three closing passes belongs to the partner of whoever last acted."""
    game.calls[-2] = "X"


def bad_redouble(rng, game):
    game.calls[-2] = "XX"


def call_after_end(rng, game):
    game.calls.append(rng.choice(["7NT", "X"]))


def wrong_dealer(rng, game):
    game.dealer = (game.dealer + rng.randint(1, 3)) % 4


def wrong_declarer(rng, game):
    game.declarer = (game.declarer + rng.randint(1, 3)) % 4


def wrong_contract(rng, game):
    game.contract = rng.choice([bid + risk for bid in BIDS for risk in ("", "X") if bid + risk != game.contract])


def wrong_result(rng, game):
    game.tricks = rng.choice([tricks for tricks in range(14) if tricks != game.tricks])


def card_not_held(rng, game):
    column, other = rng.sample(range(4), 2)
    rng.choice(game.rows)[column] = rng.choice(game.rows)[other]


def card_played_twice(rng, game):
    column, (earlier, later) = rng.randrange(4), sorted(rng.sample(range(len(game.rows)), 2))
    game.rows[later][column] = game.rows[earlier][column]


def revoke(rng, game):
    """A player who followed suit changes that card for a later one of another suit."""
    trick = rng.randrange(10)
    lead = (game.leaders[trick] - game.first_column) % 4
    row, column, later = game.rows[trick], (lead + rng.randint(1, 3)) % 4, rng.choice(game.rows[trick + 1 :])
    if not row[column][0] == row[lead][0] != later[column][0]:
        return False
    row[column], later[column] = later[column], row[column]
    return True


FAULTS = {
    duplicate_card: "duplicate-card",
    short_hand: "hand-size",
    rotated_deal: "rotated-deal",
    insufficient_bid: "insufficient-bid",
    bad_double: "bad-double",
    bad_redouble: "bad-redouble",
    call_after_end: "call-after-end",
    wrong_dealer: "dealer-mismatch",
    wrong_declarer: "declarer-mismatch",
    wrong_contract: "contract-mismatch",
    wrong_result: "result-mismatch",
    card_not_held: "card-not-held",
    card_played_twice: "card-played-twice",
    revoke: "revoke",
}


def test_legal_games_are_clean_and_give_their_results():
    games = random_games(1, 500)
    assert findings(as_file(games), strict=True) == []
    expected = [(game.contract, None if game.tricks is None else "NESW"[game.declarer], game.tricks) for game in games]
    assert [result[:3] for result in results(as_file(games))] == expected


@pytest.mark.parametrize("plant", FAULTS, ids=FAULTS.values())
def test_one_fault_gives_one_error_and_no_score(plant):
    rng = random.Random(plant.__name__)
    games = [random_game(rng, board, claims=False, passed_out=False) for board in range(1, 161)]
    planted = [number for number, game in enumerate(games, 1) if number % 2 and plant(rng, game) is not False]
    assert len(planted) > 20
    text = as_file(games)
    errors = [(error.game, error.code) for error in findings(text) if error.severity == "error"]
    assert errors == [(number, FAULTS[plant]) for number in planted]
    assert [number for number, result in enumerate(results(text), 1) if result[3] is None] == planted
