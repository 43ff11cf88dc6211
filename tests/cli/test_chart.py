import re

ROWS = [
    "1C D = 70 140 230 70 140 230",
    "4H S = 420 590 880 620 790 1080",
    "7NT = 1520 1790 2280 2220 2490 2980",
    "13 -650 -3500 -7000 -1300 -3800 -7600",
    "0 - 10 0 370 - 420 9 1750 - 1990 18",
]


def test_the_terminal_has_every_result(run):
    text = run("chart", "--ascii").stdout
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert [row for row in ROWS if row not in lines] == []
    assert len(re.findall(r" (?:=|\+\d) +\d", text)) == 3 * (7 + 6 + 5 + 4 + 3 + 2 + 1)
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 80


def test_the_page_stands_alone(run, tmp_path):
    assert run("chart", "-o", tmp_path / "chart.html").exit_code == 0
    page = (tmp_path / "chart.html").read_text(encoding="utf-8")
    assert ROWS[2] in " ".join(re.sub("<[^>]*>", " ", page).split())
    assert not re.search("http|<script", page)
