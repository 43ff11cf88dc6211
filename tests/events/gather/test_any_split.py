"""However an event is cut into files, and in whatever order they come, its ranking is the same."""

import random
from collections import Counter, defaultdict
from fractions import Fraction

import pytest

import pbntools as pbn
from tests.support.events import played, tags, traveller

RESULTS = {"1NT N 7": 90, "2S S 8": 110, "2S S 9": 140, "3C E 9": -110, "2H W 9": -140, "1NT E 8": -120, "Pass": 0}
"""Part-scores that make, which are the same at any vulnerability."""


def shuffled(seed):
    cards = random.Random(seed).sample([suit + rank for suit in "SHDC" for rank in "AKQJT98765432"], 52)
    hands = (cards[at::4] for at in range(4))
    text = " ".join(".".join("".join(card[1] for card in hand if card[0] == suit) for suit in "SHDC") for hand in hands)
    return str(pbn.parse_deal(f"N:{text}"))


DEALS = [shuffled(seed) for seed in range(30)]


def pairs_session(rng, people, day):
    """The rows and the list of names of a Mitchell, numbered in one of three ways."""
    tables, style = len(people) // 2, rng.choice(["shared", "own", "switched"])
    seated = rng.sample(people, len(people))
    numbers = {name: at % tables + 1 if style == "shared" else at + 1 for at, name in enumerate(seated)}
    rows = []
    for round_ in range(tables):
        for table in range(tables):
            both = [seated[table], seated[tables + (table - round_) % tables]]
            if style == "switched" and round_ == tables - 1:
                both.reverse()
            for board in (2 * ((table + round_) % tables) + 1, 2 * ((table + round_) % tables) + 2):
                row = {"Date": day, "Board": board, "NS": numbers[both[0]], "EW": numbers[both[1]]}
                rows.append(row | {"who": both, "result": rng.choice(list(RESULTS))})
    sides = {name: ("NS", "EW")[at >= tables] if style == "shared" else "" for at, name in enumerate(seated)}
    return rows, [f"{day},{numbers[name]},{sides[name]},{name}" for name in people]


def matchpoints(rows):
    boards, points = defaultdict(list), Counter()
    for row in rows:
        boards[row["Date"], row["Board"]].append(row)
    for board in boards.values():
        scores = [RESULTS[row["result"]] for row in board]
        for row, own in zip(board, scores):
            won = sum(2 * (own > other) + (own == other) for other in scores) - 1
            points[row["who"][0]] += won
            points[row["who"][1]] += 2 * (len(board) - 1) - won
    return points


def cut(rng, items, most, keys=()):
    """Some lots of the items, parted at random or by one of the keys."""
    key, count = rng.choice([None, *keys]), rng.randint(1, most)
    lots, lot_of = defaultdict(list), defaultdict(lambda: rng.randrange(count))
    for item in rng.sample(items, len(items)) if rng.random() < 0.5 else items:
        lots[lot_of[item[key]] if key else rng.randrange(count)].append(item)
    return list(lots.values())


def as_sheet(rows):
    columns = [name for name in rows[0] if name not in ("who", "result")]
    lines = [[*map(row.get, columns), *[*row["result"].split(), "", ""][:3]] for row in rows]
    return "".join(",".join(map(str, line)) + "\n" for line in [[*columns, "Contract", "Declarer", "Tricks"], *lines])


def as_games(rows):
    names = {"NS": "PairNS", "EW": "PairEW", "Home": "HomeTeam", "Away": "VisitTeam", "Room": "Room", "Date": "Date"}
    return "".join(
        played(row["Board"], row["result"], **{tag: row[name] for name, tag in names.items() if row.get(name)})
        for row in rows
    )


def as_travellers(rows):
    boards = defaultdict(list)
    for row in rows:
        boards[row["Date"], row["Board"]].append(f"{row['NS']} {row['EW']} {row['result'].replace('Pass', 'Pass - -')}")
    columns = "PairId_NS;PairId_EW;Contract;Declarer;Result"
    return "".join(traveller(board, "|".join(own), columns, Date=day) for (day, board), own in boards.items())


def hand_files(rng, rows):
    boards = sorted({(row["Date"], row["Board"]) for row in rows})
    hands = [tags(Date=day, Board=board, Deal=deal) + "\n" for (day, board), deal in zip(boards, DEALS)]
    return ["".join(lot) for lot in cut(rng, hands, 2)], dict(zip(boards, DEALS))


def score_files(rng, files):
    rng.shuffle(files)
    return pbn.score_event(game for text in files for game in pbn.loads(text))


@pytest.mark.parametrize("seed", range(60))
def test_pairs(seed):
    rng = random.Random(seed)
    people = [f"{letter}nn - {letter}ob" for letter in "ABCDEFGHIJ"[: rng.choice([6, 10])]]
    days = rng.choice([[""], ["2026.10.06"], ["2026.10.06", "2026.10.13"], ["2026.10.06", "2026.10.07", "2026.11.03"]])
    sessions = [pairs_session(rng, people, day) for day in days]
    rows, names = ([item for session in sessions for item in session[at]] for at in (0, 1))
    files, deals = hand_files(rng, rows)
    writers = [as_sheet, as_games, as_travellers]
    files += [rng.choice(writers)(lot) for lot in cut(rng, rows, 5, ["Board", "NS", "Date"])]
    files += ["\n".join(["Date,Pair,Direction,Names", *lot]) for lot in cut(rng, names, 2)]
    scores, expected = score_files(rng, files), matchpoints(rows)
    top = 2 * (len(people) // 2 - 1) * len(people) * len(days)
    assert {one.name: one.average for one in scores.ranking} == {
        name: Fraction(100 * points, top) for name, points in expected.items()
    }
    assert {
        (line.game.tag("Date") or "", int(line.board.label)): str(line.board.deal) for line in scores.results
    } == deals
    assert not [one for one in scores.mistakes if one.code not in ("unlikely-declarer", "wrong-hands")]


@pytest.mark.parametrize("seed", range(20))
def test_a_league(seed):
    rng = random.Random(seed)
    rows, margins = [], {}
    for day in ("2026.10.06", "2026.11.03", "2027.02.02"):
        teams = rng.sample(["Wrens", "Plovers", "Teals", "Smews"], 4)
        for home, away in (teams[:2], teams[2:]):
            margins[day, home] = 0
            for board in range(1, 5):
                results = rng.choices(list(RESULTS), k=2)
                margins[day, home] += pbn.imps(RESULTS[results[0]] - RESULTS[results[1]])
                margins[day, away] = -margins[day, home]
                row = {"Date": day, "Home": home, "Away": away, "Board": board}
                rows += [row | {"Room": room, "result": result} for room, result in zip(("Open", "Closed"), results)]
    files = hand_files(rng, rows)[0] if seed % 2 else []
    files += [rng.choice([as_sheet, as_games])(lot) for lot in cut(rng, rows, 4, ["Room", "Board", "Date", "Home"])]
    expected = Counter()
    for (_, team), margin in margins.items():
        expected[team] += pbn.victory_points(margin, boards=4)
    assert {one.name: one.total for one in score_files(rng, files).ranking} == dict(expected)
