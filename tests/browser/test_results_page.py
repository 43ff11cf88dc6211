"""The results page at 375 pixels, and the chart on paper."""

import re

import pytest

import pbntools as pbn
from tests.support.events import rooms, score

LONG = "Wolfeschlegelsteinhausenbergerdorff"
HIDDEN = """() => [document.documentElement, ...document.querySelectorAll('.scroll, td, td *')]
    .filter(box => box.clientWidth && box.scrollWidth > box.clientWidth + 3).map(box => box.innerText)"""


def test_a_long_name_hides_nothing_and_a_link_marks_its_row(open_page, examples):
    phone = open_page(pbn.results_page(score((examples / "pairs.pbn").read_text("utf-8").replace("Wren", LONG))), 375)
    assert phone.evaluate(HIDDEN) == []
    assert phone.locator("#card-1 th", has_text="Sat").is_visible()
    link = phone.locator('#card-1 a[href^="#board"]').first
    box = link.bounding_box()
    assert (box["width"] >= 36, box["height"] >= 44) == (True, True)
    link.click()
    assert phone.locator("#board-1 :target").inner_text().split()[:2] == ["10", "1"]


def test_teams_with_like_names_are_told_apart(open_page):
    teams = {"HomeTeam": "Fredrikstad 1", "VisitTeam": "Fredrikstad 2"}
    phone = open_page(pbn.results_page(score(rooms(1, "4SX N 10", "7NTXX S 1", **teams))), 375)
    assert phone.evaluate(HIDDEN) == []
    assert "Closed Fredrikstad 2 Fredrikstad 1 7NTXX-12 S" in " ".join(phone.inner_text(".traveller").split())


@pytest.mark.parametrize("name", ["ruter/team.pbn", "championship/Cap98bu1.pbn", "online/bridgeclublive-swiss.pbn"])
def test_real_events_fit(open_page, corpus, name):
    phone = open_page(pbn.results_page(pbn.score_event(pbn.load(corpus / name))), 375)
    assert phone.evaluate(HIDDEN) == []


def test_the_chart_prints_on_one_sheet_at_over_nine_points(open_page, run):
    phone = open_page(run("chart", "--format", "html").stdout, 375)
    assert [len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format=paper))) for paper in ("A4", "Letter")] == [1, 1]
    phone.emulate_media(media="print")
    pixels = phone.evaluate("parseFloat(getComputedStyle(document.querySelector('td')).fontSize)")
    assert pixels * 72 / 96 > 9
