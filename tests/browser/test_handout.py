"""Hand-outs, printed. PBN_PRINT_ALL=1 prints every teaching file of the corpus, in each way."""

import os
import re
from pathlib import Path

import pytest

from tests.support.games import as_file, random_games
from tests.support.replaying import HEAD

PAPERS = ("A4", "Letter")
MARKS = Path(__file__).parents[1] / "cases" / "teaching" / "marks.pbn"
# A PDF keeps each link with its page. So the first and last words of a board, and of its diagram, are made links.
MARK_BOARDS = """() => [...document.querySelectorAll(".board")].map((board, number) => {
  for (const part of [board, ...board.querySelectorAll(".deal, .hand.S")]) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const seen = texts.filter(text => text.data.trim() && text.parentElement.checkVisibility());
    for (const text of new Set([seen[0], seen.at(-1)].filter(Boolean))) {
      const link = Object.assign(document.createElement("a"), {href: `board:${number}`});
      text.replaceWith(link);
      link.append(text);
    }
  }
  return board.closest(".answers") !== null;
})"""


def pages_of(window, paper):
    """The numbers of the boards that have any words on each printed page."""
    pdf = window.pdf(format=paper).decode("latin-1")
    objects = dict(re.findall(r"(?ms)^(\d+) 0 obj\n(.*?)\nendobj", pdf))
    pages = []
    for page in (body for body in objects.values() if re.match(r"<</Type /Page\b", body)):
        links = re.search(r"/Annots \[(.*?)\]", page, re.DOTALL)
        found = (
            re.search(r"board:(\d+)", objects[link]) for link in re.findall(r"(\d+) 0 R", links[1] if links else "")
        )
        pages.append({int(board[1]) for board in found if board})
    return pages


@pytest.fixture
def printed(run, open_page, tmp_path):
    """Prints what `pbn show` writes on each paper, and checks that every board is on one page and no page is empty."""

    def print_(*arguments, stdin=None):
        path = tmp_path / "sheet.html"
        path.unlink(missing_ok=True)
        # A record with an error is printed too, and the exit code is then 1.
        assert run("show", *arguments, "-o", path, stdin=stdin).exit_code in (0, 1)
        window = open_page(path)
        is_answer = window.evaluate(MARK_BOARDS)
        papers = [pages_of(window, paper) for paper in PAPERS]
        for pages in papers:
            assert sorted(board for page in pages for board in page) == list(range(len(is_answer))), arguments
            assert all(len({is_answer[board] for board in page}) == 1 for page in pages), arguments
        return papers

    return print_


def test_no_board_is_split_and_the_answers_start_a_page(printed, examples):
    for pages in printed(MARKS, examples / "lesson.pbn", "--problems", "--play"):
        assert len(pages) >= 3


def test_boards_of_every_height_stay_whole(printed):
    games = [
        f'{HEAD}[Hidden "{"NEW" if lines % 3 else ""}"]\n{{' + "A line.\n" * lines + "}\n" for lines in range(0, 40, 5)
    ]
    for pages in printed("-", stdin="\n".join(games) + "\n" + as_file(random_games(3, 1))):
        assert len(pages) >= 3


def test_eight_bare_deals_fill_a_page(printed):
    for pages in printed("-", stdin="\n".join([HEAD] * 9)):
        assert list(map(len, pages)) == [8, 1]


def test_a_comment_runs_in_its_own_direction_and_a_phone_needs_no_scrolling(run, open_page):
    game = HEAD + '{Plan.}\n[Auction "N"]\n1C {שלום עולם} +\n'
    window = open_page(run("show", "-", "--format", "html", stdin=game).stdout, width=360)
    directions = window.eval_on_selector_all(".comment", "all => all.map(each => getComputedStyle(each).direction)")
    assert directions == ["ltr", "rtl"]
    assert window.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_board_that_is_split_would_be_noticed(run, open_page):
    window = open_page(run("show", "-", "--format", "html", stdin=HEAD + "{" + "A line.\n" * 80 + "}\n").stdout)
    window.evaluate(MARK_BOARDS)
    assert pages_of(window, "A4") == [{0}, {0}]


@pytest.mark.parametrize("name", ["Stayman", "ABS2-2", "ABS3-2"])
def test_real_lessons_print_whole(printed, corpus, name):
    (lesson,) = (corpus / "teaching").glob(f"{name}*.pbn")
    printed(lesson)


@pytest.mark.skipif(not os.environ.get("PBN_PRINT_ALL"), reason="PBN_PRINT_ALL is not set")
@pytest.mark.parametrize("options", [(), ("--problems",), ("--answers", "--play")])
def test_every_real_lesson_prints_whole(printed, corpus, options):
    lessons = sorted((corpus / "teaching").glob("*.pbn"))
    assert lessons
    for lesson in lessons:
        printed(lesson, *options)
