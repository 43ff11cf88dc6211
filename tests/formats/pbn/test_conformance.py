"""What the standard allows passes `--strict`, and what it forbids does not."""

import pytest

import pbntools as pbn
from tests.support.records import AUCTION, GAME, TAGS, codes, findings, first_tricks, game, results, with_result

TWO_TRICKS = first_tricks(2)  # both are declarer's


@pytest.fixture
def sample(cases):
    return lambda name: (cases / "standard" / f"{name}.pbn").read_text()


def errors(text, **options):
    return [finding.code for finding in findings(text.replace("\n", "\r\n"), **options) if finding.severity == "error"]


def formatted(text):
    return pbn.dumps(pbn.loads(text)).replace("\r\n", "\n")


@pytest.mark.parametrize("name", ["table-flow", "comment-brace", "two-nags", "all-hidden", "partial-result"])
def test_legal_input_passes_and_is_written_with_its_meaning(sample, name):
    text = sample(name)
    assert errors(text, strict=True) == errors(formatted(text), export=True) == []
    before, after = game(text), game(formatted(text))
    assert (before.deal, before.auction, results(text)) == (after.deal, after.auction, results(formatted(text)))


def test_what_the_legal_samples_mean(sample):
    rows = game(sample("table-flow")).tables["OptimumResultTable"].elements
    assert rows == [[seat, strain, "7"] for seat in "NESW" for strain in ("S", "H", "D", "C", "NT")]
    assert [comment.text for comment in game(sample("comment-brace")).comments] == [
        ' see\n[Event "other"]\nand { nested '
    ]
    assert game(sample("two-nags")).auction.annotations[1].glyphs == (1, 5)
    assert errors(sample("all-hidden"), export=True) == []


@pytest.mark.parametrize("later", ["{Good}", "1C {strong} AP", "1C pass {weak} AP"])
def test_a_comment_that_is_left_open_does_not_take_in_the_next(later):
    assert "unclosed-comment" in codes(f'{TAGS}{{A fine lead\n[Auction "N"]\n{later}\n')


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("14-tricks", "extra-trick"),
        ("ending-result", "result-mismatch"),
        ("instant-overlap", "score-ranges"),
        ("optimum-score", "bad-value"),
        ("partial-result", "partial-result"),
        ("plus-after-end", "end-mark"),
        ("time-rows", "table-section"),
    ],
)
def test_illegal_input_fails_strictly(sample, name, code):
    text = sample(f"strict-{name}")
    assert (errors(text), errors(text, strict=True)) == ([], [code])
    assert results(formatted(text)) == results(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GAME + "+\n", ["extra-trick"]),
        (GAME + '[PlayTimeTable "Time"]\n' + "5\n" * 52, []),
        (GAME + '[PlayTimeTable "Time"]\n' + "5\n" * 51, ["table-section"]),
        (GAME + '[AuctionTimeTable "Time"]\n' + "5\n" * 10, []),
        (GAME + '[AuctionTimeTable "Time"]\n' + "5\n" * 2, ["table-section"]),
        (GAME + '[PlayTimeTable "Time"]\n' + "1:99\n" * 52, ["table-value"]),
        ('[OptimumResultTable "Declarer;Denomination;Result"]\nN S +1\n', ["table-value"]),
        ('[OptimumResultTable "Declarer;Denomination;Result"]\nN S 9\nS S 9\nN S 9\n', ["table-value"]),
        ('[ScoreTable "Score_NS;Percentage_NS;Percentage_EW"]\n420 100.00 0\n50 ^60 .5\n90 - "40"\n', []),
        ('[ScoreTable "Score_NS;Percentage_NS"]\n420 100.5\n', ["table-value"]),
        ('[ActionTable "Call;Percentage"]\n4S -5\n', ["table-value"]),
        (TAGS + '[OptimumScore "NS 420 EW -420"]\n', []),
        (TAGS + '[OptimumScore "NS 420 EW 0"]\n', ["bad-value"]),
        (TAGS + AUCTION.replace("1C", "- - - - 1C"), ["call-spelling"]),
        (TAGS + AUCTION.replace("1C", "1C ! $3"), []),
        (TAGS + AUCTION.replace("1C", "1C ! $30 ?"), ["bad-annotation"]),
        ('[InstantScoreTable "ScoreRange_NS;IMP_NS"]\n420,* 5\n420 3\n*,420 0\n', []),
        ('[InstantScoreTable "ScoreRange_NS;IMP_NS"]\n420,* 5\n*,400 0\n', ["score-ranges"]),
        ('[InstantScoreTable "ScoreRange_NS;ScoreRange_EW"]\n0,* -\n- -100,*\n', ["score-ranges"]),
    ],
)
def test_the_neighbours_of_those(text, expected):
    assert errors(text, strict=True) == expected


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("export-comment-space", "export-section"),
        ("export-note-space", "export-section"),
        ("export-lower-table", "export-table"),
        ("export-width", "export-table"),
        ("strict-14-tricks", "extra-trick"),
    ],
)
def test_what_is_not_the_export_format_fails_until_it_is_formatted(sample, name, code):
    assert (errors(sample(name), export=True), errors(formatted(sample(name)), export=True)) == ([code], [])


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        ('[Play "W"]\nD3 D4\n*\n', ["export-section"]),
        ('[Play "W"]\nD3 $7  D4 - -\n*\n', ["export-section"]),
        ('[OptimumResultTable "Declarer;Denomination;Result"]\nn nt 9\n', ["export-table"]),
        ('[OptimumPlayTable "S;H;D;C"]\nak - - -\n', ["export-table"]),
        ('[ScoreTable "Rank\\3L;Score_NS"]\n  1 100\n', ["export-table"]),
        ('[ScoreTable "Rank\\3;MP_NS\\3;Score_NS"]\n  1 2   100\n', []),
    ],
)
def test_more_of_the_export_format(section, expected):
    text = formatted(TAGS) + section
    assert (errors(text, export=True), errors(formatted(text), export=True)) == (expected, [])


@pytest.mark.parametrize("result", ["2", "NS 2", "EW 0", "NS 2 EW 0"])
def test_a_partial_result_is_written_as_declarers_tricks_so_far(result):
    text = with_result(result) + TWO_TRICKS + "- + - -\n"
    assert (codes(text, strict=True), results(text)) == ([], [("4S", "S", None, None)])
    assert game(formatted(text)).tags["Result"] == "2"


def test_the_sample_of_a_partial_result_is_written_as_two(sample):
    assert '[Result "2"]' in formatted(sample("partial-result"))


def test_a_result_that_may_be_partial_gets_both_readings_and_stays_so(sample):
    for text in (sample("partial-no-plus"), formatted(sample("partial-no-plus"))):
        (finding,) = findings(text, strict=True)
        assert (finding.code, finding.severity) == ("partial-result", "warning")
        assert "final, 5♥X-9" in finding.message
        assert "South has won 2 of 2" in finding.message
    assert codes(with_result("EW 0") + TWO_TRICKS) == ["partial-result"]
    assert codes(with_result(10) + TWO_TRICKS) == []
    assert "partial-result" not in codes(with_result(2) + TWO_TRICKS + "*\n")


def test_a_game_of_another_event_takes_no_deal(sample):
    text = sample("other-event")
    for each in (text, formatted(text), text.replace('[Event "Other"]', '[Date "1996.01.01"]')):
        second = list(pbn.loads(each))[1]
        assert (second.board, second.deal, second.vulnerable) == (None, None, None)
    for heading in ('[Event "E"]', '[Event "?"]', '[Event "#"]'):
        first, second = pbn.loads(text.replace('[Event "Other"]', heading))
        assert second.deal == first.deal


@pytest.mark.parametrize(
    ("rows", "scores"),
    [("1 2 420 3\n4 -50 5 6\n400\n", [420, -50, 400]), ("1 2 9 420\n3 4 9 -50\n5 6 9 400\n", [None] * 3)],
)
def test_figures_are_counted_on_only_where_they_were_wrapped(rows, scores):
    assert [result[3] for result in results(f'[ScoreTable "PairId_NS;PairId_EW;Score_NS"]\n{rows}')] == scores
