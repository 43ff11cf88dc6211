import json

import pytest

import pbntools as pbn

NOTRUMP = "AQ3.KJ4.K952.K87"  # 16 points, 4-3-3-3
DEAL = "N:AQ3.KJ4.K952.K87 J98.T987.JT8.QJT K42.AQ3.A43.6432 T765.652.Q76.A95"


def data(run, *arguments, **keywords):
    result = run("bid", *arguments, "--format", "json", **keywords)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_an_auction_is_explained_with_every_legal_next_call(run):
    found = data(run, "--auction", "1NT Pass", "--dealer", "w")
    first = found["calls"][0]
    assert (first["seat"], first["call"], first["hcp"], first["lengths"]["D"]) == ("W", "1NT", [15, 17], [2, 5])
    assert (first["forcing"], first["artificial"], found["suggestion"]) == (False, False, None)
    assert [(each["seat"], each["call"]) for each in found["next"][:2]] == [("E", "Pass"), ("E", "2C")]
    assert len(found["next"]) == 31  # a pass, and the bids from 2♣ up
    assert all(each["meaning"] for each in found["next"])


@pytest.mark.parametrize(
    "hand", [NOTRUMP, "aqx kjx kxxx kxx", "♠AQ3 ♥KJ4 ♦K1052 ♣K87", "S A Q 3 H K J 4 D K 9 5 2 C K 8 7"]
)
def test_a_hand_gets_its_call_and_a_reason_in_its_own_terms(run, hand):
    suggestion = data(run, "--hand", hand)["suggestion"]
    assert (suggestion["call"], "16" in suggestion["reason"]) == ("1NT", True)
    assert "Call 1NT" in run("bid", "--hand", hand).stdout


@pytest.mark.parametrize("calls", ["1S P 4S AP", "1♠-(P)-4♠-(all pass)", "1 s, pass, 4 s, p, p, p"])
def test_a_finished_auction_has_a_contract_and_no_next_call(run, calls):
    found = data(run, "--auction", calls)
    assert (found["contract"], found["declarer"], found["next"]) == ("4S", "N", [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--hand", "AQ3.KJ4.K952.K8"], "12 cards"),
        (["--hand", "AA3.KJ4.K952.K87"], "♠A twice"),
        (["--hand", "AQ3.KJ4.K952K87"], "3 suits"),
        (["--hand", "AQ1.KJ4.K952.K87"], "'1' in the hand is not a rank"),
        (["--auction", "1NT 1S"], "not higher"),
        (["--auction", "8S"], "not a call"),
        (["--auction", "AP", "--hand", NOTRUMP], "has ended"),
        (["--vulnerable", "us"], "not a vulnerability"),
        (["--review"], "needs an input"),
    ],
)
def test_wrong_usage_names_the_cause(run, arguments, message):
    result = run("bid", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_file_is_bid_with_notes_and_stays_in_the_export_format(run, tmp_path):
    pbn.dump(pbn.deal_boards(12, seed=1, event="Owls"), tmp_path / "deals.pbn")
    result = run("bid", tmp_path / "deals.pbn", "-o", tmp_path / "bid.pbn")
    assert (result.exit_code, result.stderr, list(pbn.validate(tmp_path / "bid.pbn", export=True))) == (0, "", [])
    for dealt, game in zip(pbn.load(tmp_path / "deals.pbn"), pbn.load(tmp_path / "bid.pbn"), strict=True):
        assert (game.deal, game.tag("Event"), pbn.check(game).auction.ended) == (dealt.deal, "Owls", True)
        bids = {index for index, call in enumerate(game.auction.calls) if str(call) != "Pass"}
        assert bids == set(game.auction.annotations)
    totals = data(run, tmp_path / "bid.pbn", "--review")["totals"]
    assert (totals["games"], totals["differing"]) == (12, 0)


def test_the_computers_auction_is_never_put_under_other_peoples_names_or_results(run, examples):
    result = run("bid", examples / "match.lin", examples / "pairs.pbn", "--board", "1")
    games = list(pbn.loads(result.stdout))
    assert (len(games), "the record's own players" in result.stderr) == (3, True)
    for game in games:
        assert (game.player("S"), game.result, game.play, "ScoreTable" in game.tables) == (
            "Computer",
            None,
            None,
            False,
        )


def test_a_deal_that_cannot_be_bid_is_kept_and_named(run):
    result = run("bid", "-", stdin=f'[Board "1"]\n[Deal "N:{NOTRUMP} - - -"]\n\n[Deal "{DEAL}"]\n')
    kept, bid = pbn.loads(result.stdout)
    assert (kept.auction, str(bid.auction.calls[0]), bid.dealer) == (None, "1NT", pbn.Seat.NORTH)
    assert "Board 1 is not bid" in result.stderr
    assert "North deals in 1 game" in result.stderr


def test_a_review_gives_the_systems_call_and_says_that_systems_differ(run):
    record = f'[Board "1"]\n[North "Wren"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1C Pass 3NT AP\n'
    (difference,) = data(run, "-", "--review", "--seat", "N", stdin=record)["games"][0]["differences"][:1]
    assert (difference["call"], difference["after"], difference["suggestion"]["call"]) == ("1C", [], "1NT")
    text = run("bid", "-", "--review", stdin=record).stdout
    assert "may have used another system" in text
    assert "North (Wren): 1♣, where the system calls 1NT" in text


def test_a_review_of_several_files_names_each(run, tmp_path):
    paths = [tmp_path / "monday.pbn", tmp_path / "friday.pbn"]
    for path in paths:
        path.write_text(f'[Board "1"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1C AP\n')
    assert all(f"{path}: Board 1" in run("bid", *map(str, paths), "--review").stdout for path in paths)
    assert "monday" not in run("bid", str(paths[0]), "--review").stdout


def test_a_redouble_outside_the_system_is_not_called_natural(run):
    assert "Not part of the system: XX 4♣" in run("bid", "--auction", "1NT Pass 3NT X").stdout


@pytest.mark.parametrize("flags", [[], ["--review"]])
def test_json_names_the_file_of_each_game(run, tmp_path, flags):
    paths = [tmp_path / "one.pbn", tmp_path / "two.pbn"]
    for path in paths:
        path.write_text(f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1NT AP\n')
    games = data(run, *flags, *paths)["games"]
    assert [(game["path"], game["game"]) for game in games] == [(str(path), 1) for path in paths]
