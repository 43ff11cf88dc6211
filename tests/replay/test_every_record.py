"""Any record opens, and any keys may be pressed on it."""

import os
import random

import pytest

import pbntools as pbn
from pbntools.replay.keys import COMMANDS, KEYS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.session import Session
from pbntools.views.screen.canvas import Canvas
from tests.support.replaying import BID, HEAD, lines_of, replaying, session_of

PLAY = BID + '[Play "W"]\n'
RECORDS = {
    "passed out": (HEAD + '[Auction "N"]\nAP\n', "The board is passed out"),
    "deal only": (HEAD, "no auction and no play"),
    "auction only": ('[Dealer "N"]\n[Auction "N"]\n1S AP\n', "The contract is 1♠ by North"),
    "unknown hands": (
        PLAY.replace("T62.J975.A6.QJ54", "-").replace("KQJ95.T83.72.T97", "-") + "SK S4 S2 S3\n*\n",
        "not recorded",
    ),
    "ending": (
        '[Deal "N:A... K... 4... .2.."]\n[Contract "H"]\n[Play "N"]\nSA SK S4 H2\n',
        "West ruffs with ♥2. West wins.",
    ),
    "claim in a trick": ('[Result "9"]\n' + PLAY + "SK S4 S2 SA\nD2 - - DQ\n*\n", "declarer takes 8 of the last 12"),
    "to be continued": (PLAY + "SK S4 +\n", "East to play"),
    "insufficient bid": (HEAD + '[Auction "N"]\n1NT ^I 1H\n*\n', "1♥: an insufficient bid, which was accepted"),
    "call out of rotation": (HEAD + '[Auction "N"]\nPass ^S 1NT\n*\n', "South opens 1NT"),
    "revoke": (PLAY + "SK ^R H2 - -\n*\n", "♥2: a revoke, which stood"),
    "lead out of turn": (PLAY + "SK S4 S2 S3\n- - ^L CQ -\n*\n", "East leads ♣Q"),
    "bad card": (PLAY + "SK H2 S2 S3\n*\n", "error[revoke] at line 11: North plays ♥2"),
    "bad call": (HEAD + '[Auction "N"]\n1NT 1H AP\n', "error[insufficient-bid]"),
    "bad deal": (HEAD.replace("84.Q62", "A4.Q62"), "♠A"),
    "wide names": (f'[North "山田太郎 山田花子 山田"]\n[Event "\x1b[2J{"橋" * 60}"]\n{HEAD}', "山田太郎"),
}


def drawn(session, size=(80, 24), **options):
    canvas = Canvas(*size, **options)
    session.draw(canvas)
    assert all(sum(part.cell_length for part in canvas.segments(y)) == size[0] for y in range(size[1]))
    return canvas


@pytest.mark.parametrize("name", RECORDS)
def test_every_kind_of_record_opens(name):
    text, expected = RECORDS[name]
    with replaying(text) as screen:
        seen = [screen.words, screen.press("end"), screen.press("left")]
        assert any(expected in words for words in seen)
        assert "\x1b" not in screen.text


def test_a_record_that_is_not_scored_shows_no_result():
    with replaying('[Result "9"]\n' + PLAY + "SK H2 S2 S3\n*\n") as screen:
        assert "not scored" in screen.press("end")
        assert "Tricks in all" not in screen.words
        assert "3NT=" not in screen.words


def test_an_error_does_not_name_hidden_cards():
    with replaying('[Hidden "E"]\n' + PLAY + "SK S4 H5 S3\n*\n") as screen:
        assert "error[revoke]" in screen.press("end")
        assert "♠T 6 2" not in screen.words
        assert "while holding ♠T 6 2" in screen.press("h")


def test_ascii_and_no_colour_lose_nothing(lesson):
    session = session_of(lesson, game=2)
    for key in ("l", "down", "right", "right"):
        session.press(key)
    canvas = drawn(session, ascii_only=True, colour=False)
    text = "\n".join(lines_of(canvas))
    assert text.isascii()
    assert "?" not in text.replace("? help", "")
    for shown in (">N", "dummy", "Vul NS", "H Q J 9 8 5", "SA*", "4H by South, needs 9", "2S*"):
        assert shown in text
    assert not any(part.style.color or part.style.bgcolor for y in range(24) for part in canvas.segments(y))


def test_a_suit_of_thirteen_and_a_long_auction_fit():
    hands = " ".join("." * at + "AKQJT98765432" + "." * (3 - at) for at in range(4))
    calls = " ".join(f"{level}{strain} X XX" for level in "1234567" for strain in ("C", "D", "H", "S", "NT"))
    session = session_of(f'[Dealer "N"]\n[Deal "N:{hands}"]\n[Auction "N"]\n{calls} AP\n')
    session.press("end")
    text = "\n".join(lines_of(drawn(session)))
    assert text.count("AKQJT98765432") == 4
    assert "7NTXX by" in text
    session.press("]")
    assert "1♣" in lines_of(drawn(session))[9]


def test_the_manual_lists_every_key(examples):
    manual = (examples.parent / "docs" / "replaying.md").read_text(encoding="utf-8")
    symbols = {symbol for keys in KEYS.values() for key in keys for symbol in key.symbol.split()}
    assert not {symbol for symbol in symbols if f"`{symbol}`" not in manual}


def test_only_the_games_that_are_wanted_are_read():
    games = LazyGames(pbn.loads((BID + "\n") * 50))
    drawn(Session(games, games.find(lambda game: game.number == 3), COMMANDS))
    assert len(games.read) == 3


def rummage(session, rng, steps):
    """Press and click at random. Whatever line that makes must be a sound record."""
    # The solver's keys have their own tests, and `f` writes a file.
    keys = [*(set(COMMANDS) - set("dxiwymfq")), "escape", "enter", "pagedown", "backspace", *"s1"]
    for _ in range(steps):
        canvas = drawn(session, rng.choice([(80, 24), (100, 30), (133, 41), (120, 43)]))
        position = session.stage.position
        if rng.random() < 0.3:
            session.click(
                rng.choice((position.play and position.play.legal_cards()) or position.auction.legal_calls() or ["u"])
            )
        elif (target := canvas.target_at(rng.randrange(80), rng.randrange(23))) is not None:
            session.click(target)
        else:
            session.press(rng.choice(sorted(keys)))
        cursor = session.stage.cursor
        assert cursor.record.errors or not cursor.timeline.errors


@pytest.mark.parametrize("name", RECORDS)
def test_no_keys_or_clicks_break_it(name):
    rummage(session_of(RECORDS[name][0]), random.Random(name), 40)


def test_real_games_draw_at_every_step(corpus):
    """The first game of each file; or every game, where PBN_EVERY_GAME is set."""
    files = sorted(path for path in corpus.rglob("*") if path.suffix.lower() in (".pbn", ".lin"))
    frames = 0
    for path in files:
        games = LazyGames(pbn.load(path))
        index = 0
        while games.has(index) and (index == 0 or os.environ.get("PBN_EVERY_GAME")):
            session = Session(games, index, COMMANDS)
            session.press("home")  # a lesson opens at its question
            for step in range(session.stage.cursor.record.last_step + 1):
                assert session.stage.position.step == step
                drawn(session)
                session.press("right")
                frames += 1
            index += 1
    assert frames > len(files)
