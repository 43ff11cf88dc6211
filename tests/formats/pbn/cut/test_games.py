"""A fault in one game never costs another."""

import gzip
import random

import pytest

import pbntools as pbn
from pbntools.formats.document import MAX_GAME, MAX_LINE
from pbntools.formats.pbn.cut import passage
from tests.support.games import as_file, random_games
from tests.support.mutations import mutated
from tests.support.records import GAME, codes, findings, results

GAMES = random_games(5, 30, passed_out=False)
BEFORE, AFTER = GAMES[0].text, GAMES[1].text


def between(text):
    return f"{BEFORE}\n{text}\n\n{AFTER}"


@pytest.mark.parametrize(
    "text",
    [
        '[Board "9"]\n{ never closed',
        '[Board "9"]\n{ never closed\n\nmore words',
        '[Board "9"]\n[Auction "N"]\n1C { never closed\n[Play "E"]',
        '[Board "9"]\n[Site "never closed',
        '[Board "9"]\n[Site "a { b"] ; c { d',
        '[Board "9"]\n[ScoreTable "Names_NS"]\n"never closed {',
        '[Board "9"]\n[',
        '[Bo\n[ScoreTable "Contract;Declarer;Result"]\n4S N',
    ],
)
@pytest.mark.parametrize("later", ["", "{ a later comment }\n"])
def test_what_is_left_open_ends_with_its_game(text, later):
    first, _, last = pbn.loads(between(text) + later)
    assert (pbn.check(first).findings, pbn.check(last).findings) == ([], [])
    assert (first.deal, last.deal) == tuple(pbn.parse_deal(game.deal) for game in GAMES[:2])


def test_a_game_that_is_commented_out_stays_out_with_a_warning():
    text = f"{BEFORE}{{\n\n{GAME}}}\n\n{AFTER}"
    assert (len(results(text)), codes(text)) == (2, ["tags-in-comment"])


@pytest.mark.parametrize("count", [3, 600])
def test_games_with_no_blank_lines_between_them(count):
    games = random_games(2, count)
    text = "".join(game.text for game in games)
    assert results(text) == results(as_file(games))
    starts = [number for number, line in enumerate(text.split("\n"), 1) if line.startswith("[Event")]
    assert [(found.code, found.line) for found in findings(text)] == [("lost-blank-line", at) for at in starts[1:]]


def test_one_repeated_tag_is_a_duplicate_and_not_a_new_game():
    text = GAME.replace("[Auction", '[Contract "6S"]\n[Auction')
    assert (codes(text), results(text)) == (["duplicate-tag"], [("4S", "S", 10, 420)])


@pytest.mark.parametrize(
    "make",
    [
        lambda: f'[Event "{"x" * MAX_LINE}"]',
        lambda: "{" * (MAX_GAME + 200_000),
        lambda: '[Board "9"]\n' + "{ a line of a comment\n" * (MAX_GAME // 20),
    ],
    ids=["line", "braces", "game"],
)
def test_what_is_too_large_is_refused_alone(make):
    text = between(make())
    (finding,) = findings(gzip.compress(text.encode(), 1))
    assert (finding.code, finding.game) == ("too-large", 2)
    last = list(pbn.loads(text))[-1]
    assert (last.number, last.source.line) == (3, text[: text.rindex("[Event")].count("\n") + 1)


def test_reading_stops_once_too_much_has_been_refused(monkeypatch):
    monkeypatch.setattr(passage, "_GIVE_UP", 2 * MAX_GAME)
    assert "the rest of the file is not read" in findings(between("x" * 3 * MAX_GAME))[-1].message


@pytest.mark.parametrize("seed", range(4))
def test_damage_raises_nothing_costs_no_neighbour_and_survives_formatting(seed):
    rng = random.Random(seed)
    expected = results(between(""))
    for _ in range(100):
        text = between(mutated(rng, rng.choice(GAMES[2:]).text))
        games = list(pbn.loads(text))
        found = results(games)
        assert [found[0], found[-1]] == expected, text
        assert all(1 <= finding.line <= text.count("\n") + text.count("\r") for finding in findings(text, export=True))
        formatted = pbn.dumps(games)
        again = list(pbn.loads(formatted))
        assert results(again) == found, text
        assert pbn.dumps(again) == formatted, text


def test_tags_that_are_only_said_again_do_not_start_a_game():
    text = GAME.replace("[Declarer", '[Board "1"]\n[Dealer "N"]\n[Declarer')
    assert (codes(text), results(text)) == (["duplicate-tag"] * 2, [("4S", "S", 10, 420)])
    assert results(GAME + GAME) == [("4S", "S", 10, 420)] * 2


def test_a_blank_line_among_the_rows_of_a_table_loses_none():
    table = '[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[ScoreTable "Contract;Declarer;Result"]\n'
    text = f"{table}4S S 10\n\n3NT N 9\n2H E 8\n\nThanks for playing\n\n{AFTER}"
    assert [score for *_, score in results(text)[:3]] == [420, 400, -110]
    assert codes(text) == ["stray-blank-line", "stray-text"]


def test_calls_and_cards_go_on_after_a_tag_among_them():
    text = GAME.replace("1S Pass\n", '1S =1= Pass\n[Note "1:four"]\n').replace(
        "4S Pass\n", '4S =2= Pass\n[Note "2:game"]\n'
    )
    text = text.replace('"W"]\nD3', '"W"]\n[Note "1:low"]\nD3 =1=')
    (game,) = pbn.loads(text)
    assert (game.auction.notes, game.play.notes) == ({1: "four", 2: "game"}, {1: "low"})
    assert (pbn.check(game).outcome.basis, codes(text)) == ("cards", ["misplaced-note"] * 3)
    assert codes(pbn.dumps(game), export=True) == []


def test_of_two_notes_at_the_end_with_one_number_the_first_is_the_auctions():
    (game,) = pbn.loads(GAME.replace("1C", "1C =1=").replace("D3", "D3 =1=") + '[Note "1:short"]\n[Note "1:low"]\n')
    assert (game.auction.notes, game.play.notes) == ({1: "short"}, {1: "low"})


@pytest.mark.parametrize(
    ("before", "inserted"),
    [("[Auction", '{A diagram}\n\n[Score "NS 420"]\n'), ("[Auction", "\n{A remark}\n\n"), ("S8 S2", "\n{A remark}\n")],
)
def test_a_comment_beside_a_stray_blank_line_does_not_make_two_games(before, inserted):
    (game,) = pbn.loads(GAME.replace(before, inserted + before))
    report = pbn.check(game)
    assert (report.outcome.basis, [finding.code for finding in report.findings]) == ("cards", ["stray-blank-line"])


def test_double_spacing_is_seen_after_a_long_comment():
    text = ("{\n" + "a line of a preface\n" * 400 + "}\n" + GAME).replace("\n", "\n\n")
    assert (codes(text), results(text)) == (["wrapped-text"], [("4S", "S", 10, 420)])
