import pytest

from pbntools import duplicate_score, parse_contract

# Law 77, made exactly, as minor, major and notrump: not vulnerable, vulnerable, then both doubled.
CHART = """
1    70   80   90     70   80   90    140  160  180    140  160  180
2    90  110  120     90  110  120    180  470  490    180  670  690
3   110  140  400    110  140  600    470  530  550    670  730  750
4   130  420  430    130  620  630    510  590  610    710  790  810
5   400  450  460    600  650  660    550  650  670    750  850  870
6   920  980  990   1370 1430 1440   1090 1210 1230   1540 1660 1680
7  1440 1510 1520   2140 2210 2220   1630 1770 1790   2330 2470 2490
"""


def score(contract, tricks, vulnerable, **options):
    return duplicate_score(parse_contract(contract), tricks, vulnerable, **options).total


@pytest.mark.parametrize("line", CHART.strip().splitlines())
@pytest.mark.parametrize("strains", [("C", "H", "NT"), ("D", "S", "NT")])
def test_the_chart(line, strains):
    level, *expected = map(int, line.split())
    columns = [(strain + risk, vulnerable) for risk in ("", "X") for vulnerable in (False, True) for strain in strains]
    assert [score(f"{level}{rest}", level + 6, vulnerable) for rest, vulnerable in columns] == expected


@pytest.mark.parametrize(
    ("contract", "tricks", "vulnerable", "expected"),
    [
        ("3NT", 10, True, 630),
        ("3NT", 11, False, 460),
        ("4HX", 11, True, 990),
        ("4SX", 8, True, -500),
        ("5D", 9, True, -200),
        ("1CXX", 7, False, 230),
        ("1NTXX", 13, True, 3160),
        ("2CX", 10, False, 380),
        ("7NTXX", 13, True, 2980),
        ("7NTXX", 0, True, -7600),
        ("7NT", 0, False, -650),
    ],
)
def test_known_scores(contract, tricks, vulnerable, expected):
    assert score(contract, tricks, vulnerable) == expected


def test_doubled_undertricks_now_and_under_old_mp():
    assert [score("7CX", 13 - down, False) for down in range(1, 6)] == [-100, -300, -500, -800, -1100]
    assert [score("7CX", 13 - down, True) for down in range(1, 6)] == [-200, -500, -800, -1100, -1400]
    assert [score("7CX", 13 - down, False, old_penalties=True) for down in (3, 4, 5)] == [-500, -700, -900]


def test_the_score_is_itemised():
    parts = duplicate_score(parse_contract("6HX"), 13, True).parts
    assert [(part.kind.value, part.points) for part in parts] == [
        ("tricks", 360), ("overtricks", 200), ("game", 500), ("slam", 750), ("doubled", 50),
    ]  # fmt: skip


def test_fourteen_tricks_are_refused():
    with pytest.raises(ValueError, match="0 to 13"):
        score("7NT", 14, False)
