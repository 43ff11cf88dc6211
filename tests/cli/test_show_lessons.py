"""`pbn show` asks before it tells."""

import random
import re
from pathlib import Path

import pytest

from tests.cli.test_show import FORMS, words
from tests.support.games import SEATS, random_games
from tests.support.replaying import BID, HEAD

CASES = Path(__file__).parents[1] / "cases" / "teaching"
SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
TABLE = "West North East South"


@pytest.fixture(params=FORMS)
def show(request, run):
    """The words that `pbn show` prints of a path or a text, in each form."""

    def shown(source, *options):
        arguments = ("show", source if isinstance(source, Path) else "-", "--format", request.param, *options)
        result = run(*arguments, stdin=None if isinstance(source, Path) else source)
        assert result.exit_code == 0, result.stderr
        text = re.sub(r"</?(?:span|bdi)[^>]*>|\ufe0e|[\\*]", "", result.stdout.replace('"ranks">', '"ranks"> '))
        return words(text).replace("&#39;", "'").replace("10", "T")

    return shown


def front_and_back(shown):
    front, heading, back = shown.partition(" Answers ")
    assert heading
    return front, back


def test_an_answer_that_its_author_does_not_print_is_left_out(show):
    assert "What do you bid?" in show(CASES / "answer.pbn")
    assert "Stayman" not in show(CASES / "answer.pbn")
    assert "Answer: 2♣, Stayman." in show(CASES / "answer.pbn", "--answers")
    assert "Stayman" in show((CASES / "answer.pbn").read_text().replace("60003b", "60003f"))
    front, back = front_and_back(show(CASES / "answer.pbn", "--problems"))
    assert ("What do you bid?" in front, "Stayman" in front) == (True, False)
    assert ("What do you bid?" in back, "Stayman" in back) == (False, True)


def test_what_is_left_out_is_said(run):
    assert "Left out 3 answers" in run("show", CASES / "marks.pbn").stderr
    assert run("show", CASES / "marks.pbn", "--problems", "--answers").exit_code == 2


def test_a_marked_lesson_shows_the_pupils_hand_and_stops_at_the_question(show):
    shown = show(CASES / "marks.pbn", "--board", 1)
    for part in ("♠ K 7 5 2", f"{TABLE} Pass Pass 1♠ Pass ?", "What do you say?"):
        assert part in shown
    for part in ("A Q 9 8 3", "2♠", "single raise", "[show", "[BID"):
        assert part not in shown
    teachers = show(CASES / "marks.pbn", "--board", 1, "--answers")
    assert re.search(r"A Q 9 8 3.*What do you say\? South's 2♠: Nine points", teachers)


def test_a_marked_lessons_answers_are_at_the_back(show):
    front, back = front_and_back(show(CASES / "marks.pbn", "--problems"))
    for question in ("What do you say?", "What do you respond?", "Count your winners."):
        assert (question in front, question in back) == (True, False)
    for answer in ("Answer: 2♠ or 3♠", "A Q 9 8 3", "Ask for a major.", "What now?", "Hold up twice.", "K Q J 9 5"):
        assert (answer in front, answer in back) == (False, True)
    assert not re.search(r"\[[A-Za-z]", front + back)


def test_a_played_deal_is_declarers_problem(show, examples):
    front, back = front_and_back(show(examples / "lesson.pbn", "--problems"))
    for given in ("3NT by South, lead ♠K", "15-17, balanced", "Where is the twelfth?", "Plan the play in 4♠"):
        assert given in front
    for answer in ("K Q J 9 5", "NS +430", "South holds up the ace", "four losers", "Win the ♥A"):
        assert (answer in front, answer in back) == (False, True)


def test_a_lone_hand_is_asked_for_the_lead_or_for_the_call_with_a_comment(show):
    front, back = front_and_back(show(BID + '[Play "W"]\nSK - - -\n*\n', "--problems", "--hide", "NES"))
    assert "3NT by South" in front
    assert "What do you lead?" in front
    assert ("♠K" in front, "Answer: ♠K" in back) == (False, True)
    lesson = HEAD + '[Hidden "NEW"]\n[Auction "N"]\nP P 1NT P 2NT P 3NT {A maximum.} P P P\n'
    front, back = front_and_back(show(lesson, "--problems"))
    assert "1NT Pass 2NT Pass ?" in front
    assert "3NT" not in front
    assert "Answer: 3NT South's 3NT: A maximum." in back


@pytest.mark.parametrize(
    ("introduction", "comment", "asked"),
    [
        ("", "{Nine points.}", "1NT Pass ?"),
        ("{What does North bid?}", "", "1NT Pass ?"),
        ("{Plan the play.}", "{Nine points.}", "3NT by South"),
        ("", "", "3NT by South Plan the play."),
    ],
)
def test_a_board_with_no_play_is_a_bidding_problem_if_its_words_say_so(show, introduction, comment, asked):
    game = f'{HEAD}{introduction}\n[Hidden "EW"]\n[Auction "S"]\n1NT P 3NT {comment} P P P\n'
    front, _ = front_and_back(show(game.replace('Dealer "N"', 'Dealer "S"'), "--problems"))
    assert asked in front
    assert "K 9 8 4 3" in front
    assert ("Q J T 5" in front) == ("3NT" in front) == ("?" not in asked)


def test_a_short_question_at_the_end_is_the_problems_but_an_explanation_is_not(show):
    assert "Your call?" in front_and_back(show(f'{HEAD}[Auction "N"]\n1C +\n{{Your call?}}\n', "--problems"))[0]
    explanation = "Hold up twice, so that East has no spade left. " * 3 + "Did you see that?"
    assert "Hold up" not in front_and_back(show(f"{BID}{{{explanation}}}\n", "--problems"))[0]


def test_the_authors_own_key_goes_to_the_back(show):
    hand = '[Deal "N:KJ84.Q73.A62.T85 ... ... ..."]\n'
    games = [
        f'[Board "1-1"]\n{hand}[Result ""]\n{{Draft.}}\n[BCFlags "1b"]\n',
        '[Board "1"]\n[Result ""]\n{<b>Exercise One Solutions</b>}\n[BCFlags "17"]\n',
        '[Board "1-1"]\n[Result ""]\n{Use Stayman.}\n[BCFlags "17"]\n',
        '[Board "2"]\n[Result ""]\n{Now answer these.}\n[BCFlags "17"]\n',
    ]
    front, back = front_and_back(show("\n".join(games), "--problems"))
    assert ("Now answer these." in front, "Stayman" in front) == (True, False)
    assert ("Use Stayman." in back, "Draft." in back) == (True, False)


@pytest.mark.parametrize(
    ("calls", "printed"),
    [("1D X Pass + $2", "1♦ X Pass ?"), ("1D? +", "1♦? ?"), ("1D +", "1♦ ?"), ("+ $2", "?")],
)
def test_the_call_to_come_is_a_question_mark_in_the_next_seat(show, calls, printed):
    assert f"{TABLE} {printed}" in show(f'{HEAD}[Auction "N"]\n{calls}\n')


def test_the_question_mark_is_in_its_seats_column(run):
    header, row = run("show", "-", stdin=f'{HEAD}[Auction "N"]\n1D X + $2\n').stdout.splitlines()[-2:]
    assert row.index("?") == header.index("South")


def test_a_spacer_and_an_empty_hand_are_not_drawn(show):
    games = '[Board "spacer"]\n[Dealer "N"]\n[Deal ""]\n{\n\n }\n\n[Board "2"]\n[Deal "N:... KQJT... ... 7642..."]\n'
    shown = show(games)
    assert "♠ K Q J T" in shown
    for part in ("spacer", "—", "♥"):
        assert part not in shown


def test_our_labels_and_the_result_give_no_hidden_hand_away(show, examples):
    shown = show(examples / "lesson.pbn", "--board", 1, "--hide", "EW")
    assert "Trick 4, East's card: East has the ace" in shown
    assert "3NT by South, lead ♠K" in shown
    assert "430" not in shown


@pytest.mark.parametrize("options", [(), ("--play",), ("--play", "--no-auction"), ("--problems", "--play")])
def test_nothing_of_ours_names_a_hidden_card_but_the_opening_lead(show, options):
    rng, checked = random.Random(17), 0
    for game in random_games(len(options), 6, passed_out=False):
        hidden = rng.sample(range(4), rng.randint(1, 3))
        head, tag, play = game.text.partition('[Play "')
        # Every card has a mark, a note or a comment, so that each way of labelling one is used.
        play = re.sub(r"\b[SHDC][2-9TJQKA]\b", lambda card: card[0] + rng.choice(["!", " =1=", " {Well.}"]), play)
        note = '[Note "1:a signal"]\n' if play else ""
        shown = show(head + tag + play + note, "--hide", "".join(SEATS[seat] for seat in hidden), *options)
        named = set(re.findall(r"(?<![1-7])[♠♥♦♣][2-9TJQKA]", shown.partition(" Answers ")[0]))
        lead = game.rows[0][(game.leaders[0] - game.first_column) % 4] if game.rows else None
        secret = {SYMBOLS[card[0]] + card[1] for seat in hidden for card in game.hands[seat] if card != lead}
        assert not named & secret
        checked += len(named)
    assert checked


def test_a_real_file_with_french_diagrams_keeps_its_hidden_hands(run, corpus):
    lin = corpus / "lin-vugraph" / "41284.lin"
    assert run("show", lin).stdout.count("Ouest  ") >= 18
    assert "Ouest  " not in run("show", lin, "--hide", "EW").stdout


def test_a_real_quiz_prints_no_answer_among_its_problems(run, corpus):
    front, _, back = run("show", corpus / "teaching" / "Stayman.pbn", "--problems").stdout.partition("\nAnswers\n")
    assert front.count("\n\nBoard ") >= 34
    assert not re.search(r"Answers|^(\d-\d\) )?(Pass|\d[♠♥♦♣]|\dNT)$", front, re.MULTILINE)
    assert len(re.findall(r"^\d-\d\) ", back, re.MULTILINE)) == 34


def test_a_note_that_lists_a_hidden_hand_is_left_out(run, tmp_path):
    path = tmp_path / "noted.pbn"
    path.write_text(BID.replace("1NT Pass", "1NT Pass =1=") + '[Note "1:He has \\S KQJ95 \\H T83"]\n')
    assert "KQJ95" in run("show", path).stdout
    assert "[1] Pass: a note that may give a hand away" in run("show", path, "--hide", "EW").stdout


def test_a_contract_tag_does_not_answer_the_call_that_is_asked(run, tmp_path):
    path = tmp_path / "asked.pbn"
    path.write_text(BID.replace("3NT Pass Pass Pass", "+"))
    problem, answer = run("show", path, "--problems").stdout.split("Answers")
    assert ("North (9)" in problem, "3NT" in problem, "3NT by South" in answer) == (True, False, True)
