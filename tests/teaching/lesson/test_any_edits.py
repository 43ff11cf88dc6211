"""Any sequence of edits saves a valid file that reads back the same, with untouched games as they were."""

import os
import random
from contextlib import suppress

import pytest

import pbntools as pbn
from pbntools.dealing.random_source import Chance
from pbntools.engine.cards import PACK
from pbntools.engine.seats import SEATS, Vulnerability
from pbntools.records.sections import SUFFIXES
from pbntools.teaching.lesson import board_edits, move_edits, remark_edits
from pbntools.teaching.lesson.change import ANSWER, INTRODUCTION, EditError
from pbntools.teaching.lesson.lesson import Lesson, Spot
from pbntools.teaching.lesson.lesson_file import LessonFile
from pbntools.teaching.lesson.typed_deal import deal_of
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position

WORDS = [
    "Łódź",
    "שלום",
    "♠K",
    "{",
    "}",
    '"',
    "\\",
    "\n",
    "\n\n",
    ";",
    "%",
    "#",
    "##",
    '[Deal "N:"]',
    "=1=",
    "word " * 30,
]
SEEDS = int(os.environ.get("PBN_EDIT_SEEDS", "4"))


def some_text(rng):
    return " ".join(rng.choices(WORDS, k=rng.randrange(5)))


def some_moves(position, rng):
    moves = []
    for _ in range(rng.choice([1, 1, 5, 52])):
        if position.play and position.play.legal_cards():
            moves.append(rng.choice(position.play.legal_cards()))
            position.play.play(moves[-1])
        elif position.is_bidding:
            legal = position.auction.legal_calls()
            moves.append(rng.choice(legal[:1] * 6 + legal[:5]))
            position.auction.call(moves[-1])
    return moves


def some_change(game, rng):
    """An edit that the editor would offer. Only a claim may be refused: it can give away sure tricks."""
    timeline = Timeline(pbn.check(game))
    step = rng.choice([rng.randint(0, len(timeline.moves)), len(timeline.moves)])
    position = Position(timeline, step)
    places = [move.place for move in timeline.moves]
    where = [INTRODUCTION, ANSWER, *places[:9], *places[-9:], *(comment for comment, _ in timeline.comment_steps)]
    edits = [lambda: move_edits.with_moves(game, step, some_moves(position, rng))] * 6 + [
        lambda: move_edits.cut_after(game, step),
        lambda: move_edits.without_result(game),
        lambda: move_edits.in_contract(game, pbn.parse_contract("2HX"), rng.choice(SEATS)),
        lambda: remark_edits.with_comment(game, rng.choice(where), some_text(rng)),
        lambda: remark_edits.with_comment(game, rng.choice(where), some_text(rng)),
        lambda: board_edits.with_deal(game, deal_of({}, Chance(str(rng.random())))),
        lambda: board_edits.with_dealer(game, rng.choice(SEATS)),
        lambda: board_edits.with_vulnerability(game, rng.choice(list(Vulnerability))),
        lambda: board_edits.with_hidden(game, rng.sample(SEATS, rng.randrange(4))),
        lambda: board_edits.with_tags(game, {"Event": some_text(rng)}),
    ]
    if places:
        edits.append(lambda: remark_edits.with_note(game, rng.choice(places), some_text(rng)))
        edits.append(lambda: remark_edits.with_mark(game, rng.choice(places), rng.choice(SUFFIXES)))
    one, other = rng.sample(PACK, 2)
    if game.deal and game.deal.holder(one) is not game.deal.holder(other):
        edits += [lambda: board_edits.with_cards_swapped(game, one, other)] * 2
    if position.play and not position.play.ended and rng.random() < 0.2:
        with suppress(EditError):
            tricks = rng.choice(position.play.possible_tricks(position.declarer.side))
            return move_edits.with_claim_at(game, step, tricks)
    return rng.choice(edits)()


def edit_at_random(lesson, rng):
    games, kind = list(lesson.games), rng.random()
    at = rng.randrange(len(games))
    if kind < 0.08:
        with suppress(EditError):
            rng.choice([lesson.undo, lesson.undo, lesson.redo])()
        return
    if kind < 0.12:
        games.insert(at, board_edits.new_board(board_edits.next_number(games), games[at]))
    elif kind < 0.15 and len(games) > 1:
        del games[at]
    elif kind < 0.2:
        games.insert(rng.randrange(len(games)), games.pop(at))
    else:
        games[at] = some_change(games[at], rng).game
    lesson.edit("an edit", games, Spot(0), Spot(0))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_edits_save_a_valid_file_that_reads_back_the_same(seed, examples, tmp_path):
    rng, path = random.Random(seed), tmp_path / "lesson.pbn"
    original = (examples / "lesson.pbn").read_text(encoding="utf-8")
    encoding, line_end = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")][seed % 4]
    path.write_text(original, encoding=encoding, newline=line_end)
    before, file = path.read_bytes(), LessonFile(path)
    lesson = Lesson(file.games)
    for _ in range(3):
        for _ in range(12):
            edit_at_random(lesson, rng)
        file.save(lesson.games)
        read = list(pbn.load(path))
        assert not any(pbn.check(game).has_errors for game in read)
        assert list(map(pbn.transcript, read)) == list(map(pbn.transcript, lesson.games))
        assert [game.tags for game in read] == [game.tags for game in lesson.games]
        text = path.read_text(encoding=encoding)
        assert all(old.source.text.strip() in text for old in file.games if any(old is new for new in lesson.games))
    with suppress(EditError):
        while True:
            lesson.undo()
    file.save(lesson.games)
    assert path.read_bytes() == before
