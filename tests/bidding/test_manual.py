"""The manual's pages on the system are what the rules give."""

import re
from pathlib import Path

from pbntools.bidding.contents import BOOK, JUDGEMENT
from pbntools.bidding.manual import choices_in, pages

FOLDER = Path(__file__).parents[2] / "docs" / "system"


def test_the_pages_are_current():
    written = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    del written["README.md"], written["how-well-it-bids.md"]
    assert written == pages(), "run: python -m pbntools.bidding.manual docs/system"


def test_the_contents_lead_to_every_page_and_no_link_is_dead():
    links = {
        path.name: set(re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8")))
        for path in FOLDER.glob("*.md")
    }
    assert links["README.md"] >= links.keys() - {"README.md"}
    assert [link for each in links.values() for link in each if not (FOLDER / link).exists()] == []


def test_each_example_is_an_auction_to_which_its_section_applies():
    strays = [
        example
        for chapter in BOOK + JUDGEMENT
        for section in chapter.sections
        for example in section.examples
        if section not in chapter.sections_for(choices_in(example).now)
    ]
    assert strays == []
