"""A pupil steps through a lesson, on a phone and at a desk."""

import pytest
from click.testing import CliRunner

import pbntools as pbn
from pbntools.cli.main import pbn as command

DEAL = '[Deal "N:84.Q62.K9843.A62 T62.J975.A6.QJ54 A73.AK4.QJT5.K83 KQJ95.T83.72.T97"]\n'
WIDTHS = [375, 1280]
# Goes to the first and the last step of every game, and tells of any that is too wide or shows nothing.
# It leaves the address alone, because Chromium takes longer over a new address than over the page.
MISFITS = """() => [...document.querySelectorAll('.game')].filter(game => {
    history.replaceState = () => {};
    const boards = document.querySelector('.boards');
    boards.selectedIndex = game.id.slice('game-'.length) - 1;
    boards.dispatchEvent(new Event('change'));
    return ['start', 'end'].some(action => {
        document.querySelector(`[data-do=${action}]`).click();
        return game.hidden || document.documentElement.scrollWidth > innerWidth || !game.innerText.trim();
    });
}).map(game => game.id)"""


def page_of(source, stdin=None):
    arguments = ["replay", str(source), "--format", "html"]
    return CliRunner().invoke(command, arguments, input=stdin, catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def lesson(examples):
    return page_of(examples / "lesson.pbn")


def shown(window, selector=""):
    return " ".join(window.inner_text(f".game:not([hidden]) {selector}").replace("\ufe0e", "").split())


def face_up(window):
    hands = window.locator(".game:not([hidden]) .hand[open]")
    return hands.evaluate_all("hands => hands.map(hand => hand.dataset.seat).sort().join('')")


def press(window, *names):
    for name in names:
        window.get_by_role("button", name=name).click()


def type_keys(window, *keys):
    for key in keys:
        window.keyboard.press(key)


@pytest.mark.parametrize("width", WIDTHS)
def test_buttons_and_keys_step_through_a_lesson(open_page, lesson, width):
    window = open_page(lesson, width)
    assert "The hold-up." in shown(window, ".now")
    assert "3NT" not in shown(window)
    press(window, *["Next call or card"] * 3)
    assert shown(window, ".now") == "South opens 1NT. West to call. South's 1NT: 15-17, balanced"
    press(window, "The opening lead", "Next trick")
    assert shown(window, ".middle .winner") == "♠ K"
    assert shown(window, ".won") == "NS 0 EW 1 tricks"
    # The first of these comments is on the lead, three cards back.
    assert ("Count the sure tricks" in shown(window, ".now"), "holds up the ace" in shown(window)) == (True, True)
    assert "And again" not in shown(window)
    type_keys(window, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert shown(window, ".sentence") == "Trick 3: West leads ♠J. North to play."
    assert window.url.endswith("#game-1-step-17")
    assert window.evaluate("document.documentElement.scrollWidth") == width
    type_keys(window, "End")
    assert "Result: 3NT by South, 10 tricks" in shown(window, ".now")
    assert shown(window, ".won") == "NS 10 EW 3 tricks"
    type_keys(window, "ArrowRight", "ArrowLeft", "n", "p")
    assert "Trumps can wait." in shown(window, ".now")
    window.get_by_role("combobox", name="Board").select_option(label="Board 3")
    assert "A ruff in dummy." in shown(window, ".now")


def test_an_address_opens_its_step_and_a_screen_reader_hears_it(open_page, lesson):
    window = open_page(lesson, 375, address="#game-4-step-18")
    assert window.get_by_role("status").text_content().startswith("Trick 1: West leads queen of hearts, North plays")
    assert "Q J 10 7" not in window.locator("#game-4 .hand.W").aria_snapshot()
    assert "J 10 7" in window.locator("#game-4 .hand.W").aria_snapshot()
    window.get_by_role("link", name="5 spades").click()
    window.wait_for_function("document.querySelector('[type=range]').value == 11")
    assert "two key cards and the ♠Q" in shown(window, ".now")
    assert "The hold-up." in shown(open_page(lesson, address="#game-99-step-3"))


def test_nothing_names_a_hidden_card_until_the_reader_asks(open_page):
    diagram = "{West has KQJ95 T83 72 T97}"
    play = '[Declarer "S"]\n[Contract "3NT"]\n[Play "W"]\nSK S4 S2 S3\n*\n'
    window = open_page(page_of("-", f'{DEAL}{diagram}\n[Hidden "NEW"]\n{play}'), 375)
    assert (face_up(window), "KQJ95" in shown(window).replace(" ", "")) == ("S", False)
    window.click(".hand.W summary")
    assert (face_up(window), "West has KQJ95" in shown(window)) == ("SW", True)
    window.click(".hand.W summary")
    type_keys(window, "ArrowRight")
    assert (face_up(window), "J95" in shown(window).replace(" ", "")) == ("NS", False)
    type_keys(window, "h")
    assert face_up(window) == "ENSW"
    window.get_by_role("combobox", name="Hands to show").select_option(label="As East")
    assert face_up(window) == "EN"


def test_a_lesson_asks_before_it_tells(open_page, cases):
    window = open_page(page_of(cases / "teaching" / "marks.pbn"), 375)
    assert (face_up(window), shown(window, ".middle .S")) == ("S", "?")
    assert ("What do you say?" in shown(window), "Nine points" in shown(window)) == (True, False)
    press(window, "Next call or card")
    assert (face_up(window), "Nine points" in shown(window, ".now")) == ("NS", True)


def test_with_no_script_every_board_can_be_read(open_page, lesson):
    window = open_page(lesson, 375, java_script_enabled=False)
    first, problem = (
        " ".join(window.inner_text(game).replace("\ufe0e", "").split()) for game in ("#game-1", "#game-5")
    )
    for words in ("♠ K Q J 9 5", "Pass Pass 1NT", "♠K ♠4 ♠2 ♠3!", "Had South won", "Result: 3NT by South"):
        assert words in first
    assert ("Plan the play" in problem, "K Q 10 4" in problem, "Win the" in problem) == (True, False, False)
    assert window.get_by_role("button").count() == 0


def test_endings_text_and_damaged_records_fit_a_phone(open_page, examples):
    ending = '[Event "An ending"]\n[Deal "N:AQ... .32.. 32... K4..."]\n\n'
    text = '[Event "Words"]\n{' + "Unbroken" * 40 + "\n" + "a    b" * 30 + "}\n\n"
    freak = '[Event "A freak"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n\n'
    window = open_page(page_of("-", ending + text + freak + (examples / "mistakes.pbn").read_text("utf-8")), 375)
    assert window.evaluate(MISFITS) == []
    assert "Error in the record" in window.text_content("#game-5")


@pytest.mark.parametrize(
    "name", ["teaching/Drury.pbn", "teaching/ABS2-2-Promotion-and-Length-exercises.pbn", "lin-vugraph/41284.lin"]
)
def test_real_files_fit_a_phone(open_page, corpus, name):
    assert open_page(page_of(corpus / name), 375).evaluate(MISFITS) == []


def test_a_result_leads_to_its_play_and_back(open_page, examples):
    window = open_page(pbn.results_page(pbn.score_event(examples / "match.lin")), 375)
    assert not window.locator(".controls").is_visible()
    window.locator("#board-2 .traveller a", has_text="+2").click()
    press(window, "The result")
    assert "Result: 3♥ by East, 11 tricks" in shown(window, ".now")
    assert not window.locator("#board-2").is_visible()
    window.get_by_role("link", name="Back to the results").click()
    window.wait_for_selector("#board-2")
    assert 0 < window.locator("#board-2 .traveller").bounding_box()["y"] < 800
