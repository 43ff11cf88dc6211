"""The results page, and the same tables in a terminal."""

import re
from html.parser import HTMLParser

import pytest

import pbntools as pbn
from pbntools.views.scores.grid import Grid, GridColumn, GridRow, number
from pbntools.views.scores.terminal import grid_text
from pbntools.views.text import width
from tests.support.events import DEAL, played, rooms, score, traveller

MARKUP = "<b onclick='x'>&amp;"


class Page(HTMLParser):
    def __init__(self, scores):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(pbn.results_page(scores))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.elements if name in attributes]


@pytest.mark.parametrize(
    ("name", "cards", "boards"), [("pairs.pbn", 10, 18), ("teams.pbn", 1, 12), ("rubber.pbn", 0, 6)]
)
def test_the_page_is_whole_and_links_only_to_itself(examples, name, cards, boards):
    page = Page(pbn.score_event(pbn.load(examples / name)))
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    assert set(page.values("href")) == {"data:,", *(f"#{id_}" for id_ in ids)}
    assert sum(id_.startswith("card-") for id_ in ids) == cards
    assert page.values("class").count("diagram") == boards
    assert not page.values("src")
    assert "url(" not in page.text


@pytest.mark.parametrize(
    "text",
    [
        traveller(
            MARKUP,
            f'1 2 "{MARKUP} - Bo" "{MARKUP}" 420|3 4 a b 450',
            "PairId_NS;PairId_EW;Names_NS;Lead;Score_NS",
            Event=MARKUP,
            Site=MARKUP,
            Scoring=f"MP;{MARKUP}",
        ),
        rooms(1, "4S N 10", "4S N 9", HomeTeam=MARKUP, VisitTeam="<b>", Round=MARKUP, Deal=DEAL),
        played(MARKUP, "4S N 10", Scoring="Rubber"),
    ],
    ids=["pairs", "teams", "rubber"],
)
def test_a_files_text_stays_text(text):
    page = Page(score(text))
    assert MARKUP in page.text
    assert not page.values("onclick")
    assert "b" not in {tag for tag, _ in page.elements}


def bold_cells(page):
    return re.findall(r'<td class="[^"]*decides">(?:<a [^>]*>)?([^<]*)', page)


def test_the_figure_that_decides_a_league_is_the_bold_one():
    text = rooms(1, "3NT N 9", "3NT N 8", HomeTeam="A", VisitTeam="B")
    text += rooms(2, "3NT N 9", "3NT N 9", HomeTeam="A", VisitTeam="C")
    assert bold_cells(pbn.results_page(score(text, match_boards=8)))[:3] == ["23.78", "10.00", "6.22"]
    assert bold_cells(pbn.results_page(score(text, rank_by="imps")))[:3] == ["+10", "0", "-10"]


def test_a_match_with_a_carry_over_is_headed_by_the_whole_score():
    text = rooms(1, "3NT N 9", "3NT N 8", HomeTeam="A", VisitTeam="B", HomeCarryOver=20, VisitCarryOver=45)
    assert bold_cells(pbn.results_page(score(text))) == ["30 – 45"]


def test_a_penalty_has_its_names_and_its_reason(examples):
    page = Page(pbn.score_event(pbn.load(examples / "pairs.pbn"), rulings=examples / "rulings.toml"))
    text = " ".join(page.text.split())
    assert re.search(r"6 ?Kit Avocet - Lea Pipit ?2 MP Slow play", text)
    assert re.search(r"Penalty ?-2\S* Slow play", text)


def test_a_chosen_pair_has_the_first_card_and_its_rows_marked(run, examples):
    page = run("score", examples / "pairs.pbn", "--pair", 7, "--format", "html").stdout
    assert re.search(r'id="card-1">\s*<h3>7: Max Curlew', page)
    # Its row of the ranking, and one on each of the 18 boards.
    assert page.count('<tr class="mine') == 19
    scores = pbn.score_event(pbn.load(examples / "pairs.pbn"))
    assert pbn.results_page(scores, pair="Curlew").count('<tr class="mine') == 19
    with pytest.raises(pbn.ScoringError, match="no pair 70"):
        pbn.results_page(scores, pair="70")


def test_emphasis_in_an_events_name_is_not_printed():
    page = pbn.results_page(score(traveller(1, "1 2 420|3 4 450", Event="<u>Pairs & Pie</u>")))
    assert "<title>Pairs &amp; Pie</title>" in page


def test_a_terminal_obeys_nothing_in_a_name(run):
    result = run("score", "-", stdin=rooms(1, "4S N 10", "4S N 9", HomeTeam="Ow\x1b[2Jls", VisitTeam="Larks"))
    assert "\x1b" not in result.stdout
    assert "Larks" in result.stdout


def test_a_narrow_terminal_cuts_names_and_never_figures():
    rows = [GridRow(["橋" * 30, 1337]), GridRow(["Wren", 9])]
    *_, long, short = "".join(grid_text(Grid("", [GridColumn("Names"), number("MPs")], rows), 30)).splitlines()
    assert width(long) == width(short) == 30
    assert long.endswith("1337")


def test_a_score_sheet_has_bonuses_above_the_line_and_tricks_below(run):
    printed = run(
        "score", "-", "--method", "rubber", "--ascii", stdin=played(1, "4S N 11") + played(2, "2H E 8")
    ).stdout
    head, above, first_game, second_game, total, *_ = (" ".join(part.split()) for part in re.split("-{9,}", printed))
    assert head.endswith("North-South We They East-West")
    assert (
        above == "the only game, rubber unfinished 300 1 overtrick (deal 1) 30 100 the only part-score, game unfinished"
    )
    assert (first_game, second_game) == ("4S+1 by N (deal 1) 120", "60 2H= by E (deal 2)")
    assert total.startswith("Total 450 160")
