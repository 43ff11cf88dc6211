import re

import pytest

from tests.support.minimax import SOLID, needs_solver
from tests.support.replaying import BID, HEAD

FORMS = ["text", "markdown", "html"]


def words(text):
    return " ".join(re.sub(r"<[^>]*>|\ufe0e", " ", text.partition("</style>")[2] or text).split())


@pytest.mark.parametrize("form", FORMS)
def test_each_form_has_the_hands_the_auction_and_the_commentary(run, examples, form):
    shown = words(run("show", examples / "lesson.pbn", "--board", 1, "--format", form).stdout)
    for part in ("Board 1", "♠ K Q J 9 5", "Pass Pass 1NT", "15-17, balanced", "South holds up the ace", "NS +430"):
        assert part in shown
    assert "Winner" not in shown


@pytest.mark.parametrize("form", FORMS)
def test_parts_are_left_out_and_added(run, examples, form):
    options = ("--hide", "ew", "--no-auction", "--no-commentary", "--play", "--format", form)
    shown = words(run("show", examples / "lesson.pbn", "--board", 1, *options).stdout)
    assert "♦ K 9 8 4 3" in shown
    assert "Winner" in shown
    for part in ("K Q J 9 5", "J 9 7 5", "Pass", "holds up"):
        assert part not in shown


def test_the_hidden_tag_decides_unless_told(run):
    game = HEAD + '[Hidden "W"]\n'
    assert "K Q J 9 5" not in run("show", "-", stdin=game).stdout
    assert "K Q J 9 5" in run("show", "-", "--hide", "none", stdin=game).stdout
    assert "K Q J 9 5" not in run("show", "-", "--hide", "east,west", stdin=HEAD).stdout
    assert run("show", "-", "--hide", "up", stdin=game).exit_code == 2


def test_the_page_is_one_file_and_a_records_text_stays_text(run, tmp_path):
    game = '[Event "<script>x</script>"]\n[North "<img src=x>"]\n{<b>Plan</b> <script>y</script> &lt;i&gt;}\n' + BID
    assert run("show", "-", "-o", tmp_path / "out.html", stdin=game).exit_code == 0
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert '<span class="bold">Plan</span>' in page
    assert not re.search(r"<script|<img|<i>|https?:|url\(", page)


def test_markdown_keeps_emphasis_and_escapes_the_rest(run):
    text = run("show", "-", "--format", "markdown", stdin="{<b>Plan. </b>Lead *low* [x](y)\n# one}\n" + HEAD).stdout
    assert "**Plan.** Lead \\*low\\* \\[x\\](y)  \n\\# one" in text


@needs_solver
@pytest.mark.parametrize("form", FORMS)
def test_double_dummy(run, form):
    # Each player has a whole suit, so North-South make 7♠ and nobody makes a trick in notrump.
    games = f'[Board "1"]\n[Deal "{SOLID}"]\n\n[Board "2"]\n[Deal "N:AKQJT98765432... - - -"]\n'
    result = run("show", "-", "--double-dummy", "--format", form, stdin=games)
    assert "Par NS +1510" in words(result.stdout)
    assert "Board 2" in result.stdout
    assert "Board 2 has no table" in result.stderr


@pytest.mark.parametrize("form", FORMS)
def test_a_diagram_in_the_commentary_goes_with_its_hidden_hand(run, form):
    game = "{Plan the play.}\n" + BID + "{West held KQJ95 and 10 8 3.}\n"
    shown = words(run("show", "-", "--hide", "EW", "--format", form, stdin=game).stdout)
    assert "Plan the play." in shown
    assert "KQJ95" not in shown
    assert "Commentary that shows a hidden hand is left out." in shown
    assert "\nWest held KQJ95" in run("show", "-", "--hide", "N", stdin=game).stdout


@pytest.mark.parametrize("form", FORMS)
def test_a_board_that_is_passed_out_says_so(run, form):
    shown = words(run("show", "-", "--format", form, stdin=HEAD + '[Auction "N"]\nAP\n').stdout)
    assert "Passed out" in shown
    assert "NS 0" not in shown


def test_the_page_labels_the_points(run):
    assert "9 8 17 6 HCP" in words(run("show", "-", "--format", "html", stdin=HEAD).stdout)
