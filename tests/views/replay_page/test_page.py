"""The page as it is written. tests/browser has what its script does."""

import json
import re
from html import unescape
from html.parser import HTMLParser

import pytest

import pbntools as pbn
from pbntools.analysis.solver import solver_available
from pbntools.checks.report import Report
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.replay_page.steps import step_at
from tests.support.replaying import BID

DEAL = '[Deal "N:84.Q62.K9843.A62 T62.J975.A6.QJ54 A73.AK4.QJT5.K83 KQJ95.T83.72.T97"]\n'
needs_solver = pytest.mark.skipif(not solver_available(), reason="the solver is not installed")


class Markup(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes = [], set()
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)


def steps_of(page):
    return [json.loads(unescape(data)) for data in re.findall("data-steps='([^']*)'", page)]


def words_of(page):
    return " ".join(unescape(re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>|\ufe0e", "", page)).split())


@pytest.fixture
def page_of(run):
    return lambda text, *options: run("replay", "-", "--format", "html", *options, stdin=text).stdout


def test_the_name_of_the_file_asks_for_a_page_that_loads_nothing(run, examples, tmp_path):
    result = run("replay", examples / "lesson.pbn", "-o", tmp_path / "lesson.html")
    page = (tmp_path / "lesson.html").read_text("utf-8")
    assert (result.exit_code, result.stderr) == (0, "")
    assert re.findall(r'src=|url\(|@import|href="(?!#|data:)', page) == []
    # Eight calls, five tricks and a claim, after the deal.
    assert [len(steps) for steps in steps_of(page)][:2] == [1 + 8 + 20 + 1, 1 + 9 + 52]


def test_a_note_is_the_meaning_and_any_other_is_marked_as_ours(page_of):
    page = page_of(DEAL + '[Auction "S"]\n1NT =1= Pass 2C Pass\n*\n[Note "1:weak"]\n')
    noted, _, unnoted, _ = (words_of(found) for found in re.findall('<div class="remark meaning.*', page))
    assert noted == "South's 1NT: weak"
    assert re.fullmatch("North's 2♣: .*Stayman.* our system, SAYC", unnoted)


def test_a_files_text_stays_text(page_of):
    def written(text):
        tags = "".join(f'[{name} "{text}"]\n' for name in ("Event", "Board", "North", "Room"))
        return page_of(f'{tags}{DEAL}{{{text}}}\n[Auction "S"]\n1NT =1= {{{text}}} AP\n[Note "1:{text}"]\n')

    text = "</script></option></title>' onx='1 <svg onload=x> <!-- &"
    plain, odd = Markup(written("words")), Markup(written(text))
    assert (odd.tags, odd.attributes) == (plain.tags, plain.attributes)
    assert f"South's 1NT: {text}" in words_of(written(text))


def test_with_ascii_it_is_the_same_page(run, examples):
    command = ["replay", examples / "lesson.pbn", "--game", 1, "--format", "html"]
    page = run(*command, "--ascii").stdout
    assert page.isascii()
    assert "&#" not in re.search("(?s)<script>.*</script>", page)[0]
    assert steps_of(page) == steps_of(run(*command).stdout)


def test_a_game_with_nothing_in_it_is_left_out(page_of):
    blank = '[Event ""]\n[Deal "N:... ... ... ..."]\n\n'
    assert len(steps_of(page_of(f'{blank}[Event "x"]\n{{A title}}\n\n{blank}'))) == 1
    assert "There is no deal and no commentary to show." in page_of(blank)


def test_an_auction_that_asks_ends_in_a_question_mark(page_of):
    page = page_of(DEAL + '[Auction "S"]\n1NT Pass +\n')
    assert "1NT Pass?" in words_of(page)
    assert steps_of(page)[0][2][4] == {"S": "1NT", "W": "Pass", "N": "?"}


def test_the_solver_is_for_the_page_alone(run, examples):
    result = run("replay", examples / "lesson.pbn", "--plain", "--double-dummy")
    assert (result.exit_code, "--format html" in result.stderr) == (2, True)


@needs_solver
def test_the_solver_values_each_card_of_an_ending(page_of):
    # North has a tenace over West's king: the finesse takes both tricks, and the ace only one.
    ending = '[Deal "N:AQ... .32.. 32... K4..."]\n[Declarer "S"]\n[Contract "NT"]\n[Play "S"]\nS2 S4 SA H2\n*\n'
    solver = [step[-1] for step in steps_of(page_of(ending, "--double-dummy"))[0]]
    assert solver[2] == ["With best play North-South take 2 tricks: North plays ♠Q.", "1 trick after ♠A."]
    assert solver[3][0] == "North's ♠A costs 1 trick."


def test_the_results_page_replays_only_what_has_cards(examples):
    match, pairs = (pbn.results_page(pbn.score_event(examples / name)) for name in ("match.lin", "pairs.pbn"))
    played = sum("pc|" in table for table in (examples / "match.lin").read_text("utf-8").split("qx|"))
    assert re.findall('<td[^>]*><a href="#(game[^"]*)', match) == re.findall('class="game" id="([^"]*)', match)
    assert len(steps_of(match)) == played
    assert "<script" not in pairs


def test_a_large_event_replays_only_its_first_games_and_says_so(examples, monkeypatch):
    monkeypatch.setattr("pbntools.events.gather.lines.MOST_PLAYS", 2)
    monkeypatch.setattr("pbntools.views.scores.page.MOST_PLAYS", 2)
    page = pbn.results_page(pbn.score_event(examples / "match.lin"))
    assert (len(steps_of(page)), "A page holds no more than 2 of these." in page) == (2, True)


def test_a_students_call_that_has_a_comment_is_asked_for_first():
    text = BID.replace("[Auction", '[Student "S"]\n[Auction').replace("1NT Pass", "1NT {Balanced.} Pass")
    timeline = Timeline(Report(next(pbn.loads(text))))
    steps = [step_at(Position(timeline, step), None) for step in range(timeline.calls)]
    assert [at for at, step in enumerate(steps) if "What is your call?" in step.sentence] == [2]
    assert steps[2].middle["S"] == "?"
