import json

import pytest


def calc(run, line):
    result = run("calc", *line.split(), "--format", "json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("4HX 11 --vul", 990),
        ("4Hx+1 --vul", 990),
        ("3N=", 400),
        ("4SD 10", 590),
        ("4DD 10", 510),
        ("4D 10", 130),
        ("4SR 10", 880),
        ("4S dbl -1", -100),
        ("3NT +1 --vul", 630),
        ("3nt+2", 460),
        ("4♥-2", -100),
        ("4SX -2 --vul", -500),
        ("5♦−2 --vul", -200),
        ("7NTXX 0 --vul", -7600),
    ],
)
def test_score(run, line, score):
    answer = calc(run, f"score {line}")
    assert answer["score"] == sum(part["points"] for part in answer["parts"]) == score


def test_a_score_is_explained(run):
    assert run("calc", "score", "4HX", "11", "--vul", "--ascii").stdout.splitlines() == [
        "4HX+1, vulnerable: 990",
        "    240  4 tricks bid and made, doubled",
        "    200  1 overtrick, doubled",
        "    500  game, vulnerable",
        "     50  making it doubled",
    ]


@pytest.mark.parametrize(
    ("line", "answer", "words"),
    [
        ("imps 420", {"imps": 9}, "9 IMPs"),
        ("imps -420", {"imps": -9}, "-9 IMPs"),
        ("imps 620 -100", {"imps": 12}, "720 points"),
        ("matchpoints 420 450 -50", {"matchpoints": [2, 4, 0], "top": 4}, "50.00%"),
        ("matchpoints 420 450 --expected 3", {"matchpoints": [0.5, 3.5], "top": 4}, "3.50"),
        ("vp 14 --boards 16", {"winner": 13.75, "loser": 6.25}, "13.75 to the winner"),
    ],
)
def test_the_other_sums(run, line, answer, words):
    assert calc(run, line) == answer
    assert words in run("calc", *line.split()).stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score 8H 11", "is not a contract"),
        ("score 4Z 10", "is not a contract"),
        ("score 4H", "give the result too"),
        ("score 7H+1", "14 tricks"),
        ("score 1H-8", "-1 tricks"),
        ("imps many", "not a valid integer"),
        ("matchpoints 1 2 3 --expected 2", "there are 3 results"),
        ("vp 14 --boards 0", "a match has from 1"),
    ],
)
def test_wrong_usage(run, line, message):
    result = run("calc", *line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
