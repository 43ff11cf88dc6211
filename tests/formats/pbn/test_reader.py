"""A file as people really save it gives the same game as a clean one."""

import re

import pytest

import pbntools as pbn
from pbntools.records.values import Date
from tests.support.records import AUCTION, BOARD, GAME, HANDS, PLAY, TAGS, codes, findings, game, results


def facts(each):
    report = pbn.check(each)
    return each.board, each.dealer, each.vulnerable, each.deal, report.auction.calls, report.play.cards, report.outcome


def each_tag(replacement):
    return re.sub(r'\[(\w+) "(.*)"\]', replacement, GAME)


LEGAL = {
    "lower case": re.sub(r'"[^"]*"|^[^\[].*', lambda match: match[0].lower(), GAME, flags=re.M),
    "tags on one line": GAME.replace("]\n[", "] ["),
    "a tag across lines": GAME.replace('[Contract "4S"]', '[\n Contract\n"4S"\n]'),
    "no space before a value": each_tag(r'[\1"\2"]'),
    "indented": re.sub("(?m)^", "\t  ", GAME),
    "all pass": GAME.replace("Pass\nPass Pass", "AP"),
    "dashes before the dealer": GAME.replace('[Auction "N"]\n', '[Auction "S"]\n- - '),
    "comments": GAME.replace("1S Pass\n", '1S {a\n\n[b] ; c\n% d}Pass ; e { "\n% f\n').replace("S8 S2", "S8{g}S2"),
    "brackets in a value": '[Event "a ] ; { \\" \\\\ b"]\n' + GAME,
    "annotations": GAME.replace("1C", "1C!=1=$40").replace("[Play", '[Note "1:two or more"]\n[Play'),
    "a star after the last card": GAME + "*",
    "no last line end": GAME.rstrip(),
    "a private section": GAME + '[Scribbles "x"]\nany "old" words\n',
}
LOOSE = {
    "tag-syntax": [
        each_tag(r"[\1 “\2”]"),
        each_tag(r"[\1 \2]"),
        each_tag(r"[\1 '\2']"),
        each_tag(r'[\1 ""\2""]'),
        each_tag('[\\1\xa0"\\2"]'),
        GAME.replace('"4S"]', '"4S]'),
        GAME.replace('"4S"]', '"4S"'),
        GAME.replace("J62 T4", "J62\nT4"),
    ],
    "tag-name": [
        each_tag(lambda tag: f'[{tag[1].upper()} "{tag[2]}"]'),
        each_tag(lambda tag: f'[{tag[1].lower()} "{tag[2]}"]'),
    ],
    "value-spelling": [
        GAME.replace(HANDS, HANDS.replace("T", "10")),
        GAME.replace(HANDS, HANDS.replace(" ", "  ")),
        GAME.replace(HANDS, HANDS.replace(" ", "\xa0")),
        GAME.replace("AQ52.K83.Q74.J62", "SAQ52.HK83.DQ74.CJ62"),
        GAME.replace("AQ52.K83.Q74.J62", "♠AQ52♥K83♦Q74♣J62"),
        GAME.replace("J62 ", "J62. "),
        GAME.replace(HANDS, HANDS.rsplit(" ", 1)[0]),
        GAME.replace('"N:', '"Noord:').replace('[Declarer "S"]', '[Declarer "Z"]').replace('"W"', '"Ouest"'),
        GAME.replace('"4S"', '"4S="'),
        GAME.replace('"None"', '"None "').replace('[Dealer "N"]', '[Dealer "North"]'),
        GAME.replace('"4S"', '"4♠"'),
    ],
    "call-spelling": [GAME.replace("Pass", "P"), GAME.replace("1S", "1♠"), GAME.replace("Pass\nPass Pass", "All pass")],
    "card-spelling": [TAGS + AUCTION + PLAY.replace("T", "10"), TAGS + AUCTION + PLAY.replace("H", "♥")],
    "extra-pass": [GAME.replace("Pass Pass\n", "Pass Pass Pass\n")],
    "stray-text": [
        "Tuesday's boards\n\n" + GAME,
        "Boards [1 to 4]\n" + GAME,
        GAME + "\nDealt 812 hands\n",
        GAME + "}\n",
    ],
    "odd-space": [GAME + "\x1a", GAME.replace("1C ", "1C\xa0"), "  % PBN 2.1\n" + GAME],
    "stray-blank-line": [GAME.replace("[Auction", "\n[Auction"), GAME.replace("H4 H3", "\nH4 H3")],
    "late-tag": [BOARD + AUCTION + PLAY + TAGS.removeprefix(BOARD)],
    "wrapped-text": [
        f"<html><style>p {{color: red}}</style>[1]\n<PBN>{GAME}</PBN>\n<p>Thanks!</p>",
        f"<!DOCTYPE html>\n<pre>\n{GAME.replace(chr(34), '&quot;')}</pre>",
        "<html><body>\n<p>" + GAME.replace("\n", "<br>\n") + "</p></body></html>",
        re.sub("(?m)^", "> ", GAME),
        re.sub("(?m)^", "  > > ", GAME),
        f"```pbn\n% PBN 2.1\n{GAME}```\n",
        f"[code]\n{GAME}[/code]\n",
        GAME.replace("\n", "\n\n"),
    ],
}


@pytest.mark.parametrize("text", LEGAL.values(), ids=LEGAL)
def test_legal_forms_need_no_remark(text):
    assert facts(game(text)) == facts(game(GAME))
    assert codes(text, strict=True) == []


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code in LOOSE for text in LOOSE[code]], ids=lambda v: v[:20]
)
def test_loose_forms_are_read_with_a_warning_and_mended_by_formatting(code, text):
    assert facts(game(text)) == facts(game(GAME))
    assert {(finding.code, finding.severity) for finding in findings(text)} == {(code, "warning")}
    assert (code, "error") in {(finding.code, finding.severity) for finding in findings(text, strict=True)}
    formatted = pbn.dumps(pbn.loads(text))
    assert facts(game(formatted)) == facts(game(GAME))
    assert codes(formatted, export=True) == []


@pytest.mark.parametrize(
    ("written", "contract"),
    [("3N", "3NT"), ("3SA", "3NT"), ("5D*", "5DX"), ("5d**", "5DXX"), ("3SD", "3SX"), ("3DD", "3DX"), ("3NR", "3NTXX")],
)
def test_contracts(written, contract):
    assert str(pbn.parse_contract(written)) == contract


@pytest.mark.parametrize("word", "P Pas NB D Db Dbl Dble Double R Rd Rdbl Redbl Redouble 1N 1SA 1♣".split())  # noqa: SIM905
def test_every_loose_call_of_the_grammar_has_a_meaning(word):
    assert game(f'[Auction "N"]\n{word}\n').auction.calls == (pbn.Call.parse(word),)


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("2014.04.27", Date(2014, 4, 27)),
        ("2014.??.??", Date(2014, None, None)),
        ("2014-04-27 19:30", Date(2014, 4, 27)),
        ("20140427", Date(2014, 4, 27)),
        ("1-Dec-2023", Date(2023, 12, 1)),
        ("December 1, 2023", Date(2023, 12, 1)),
        ("27/04/2014", Date(2014, 4, 27)),
        ("4/27/2014", Date(2014, 4, 27)),
        ("11/09/2021", None),
        ("2023.02.29", None),
        ("95.06.10", None),
    ],
)
def test_dates_are_read_only_where_they_have_one_meaning(written, date):
    each = game(f'[Date "{written}"]\n')
    assert (each.date, each.tags["Date"]) == (date, written)


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        (HANDS, "does not start with a seat"),
        (f"N:{HANDS.rsplit(' ', 1)[0][:-1]}", "3 hands"),
        (f"O:{HANDS}", "East in German and Dutch but West in French"),
        (f"N:{HANDS.replace('KJ92', 'KB92')}", 'East\'s hand cannot be read: "B" is not a rank'),
        (f"W:{HANDS.replace('AQ52.', 'AQ52')}", "West's hand cannot be read: it has 3 suits"),
        (f"N:{HANDS.replace('AQ52', 'AQ55')}", "North holds ♠5 twice"),
    ],
)
def test_a_bad_deal_names_its_cause(deal, words):
    (finding,) = findings(GAME.replace(f"N:{HANDS}", deal))
    assert (finding.severity, finding.line, words in finding.message) == ("error", 4, True)


def test_a_result_that_is_cut_short_is_not_believed():
    assert results(TAGS[: TAGS.index('0"]', -6)]) == [("4S", "S", None, None)]


def test_inheritance():
    text = '[Event "##Cup"]\n[Site "Hall"]\n\n[Board "2"]\n\n[Site "#"]\n[Event "Plate"]\n[North "#"]\n\n[Board "4"]\n'
    tags = [(each.tags["Event"], each.tags.get("Site"), each.tags.get("North")) for each in pbn.loads(text)]
    assert tags == [("Cup", "Hall", None), ("Cup", None, None), ("Plate", "Hall", ""), ("Plate", None, None)]


def test_a_second_table_shares_the_board_but_another_board_does_not():
    second = '[Declarer "N"]\n[Contract "3NT"]\n[Result "9"]\n'
    assert list(pbn.loads(f"{TAGS}\n{second}"))[1].deal == game(TAGS).deal
    assert list(pbn.loads(f'{TAGS}\n[Board "2"]\n{second}'))[1].deal is None


def test_the_auction_and_the_play_number_their_notes_apart():
    each = game(f'{TAGS}[Auction "N"]\n4S =1= *\n[Note "1:long"]\n[Play "W"]\nD3 =1= ?! *\n[Note "1:fourth"]\n')
    assert (each.auction.notes, each.play.notes) == ({1: "long"}, {1: "fourth"})
    assert each.play.annotations[0] == pbn.Annotation(notes=(1,), glyphs=(12,))
    assert each.play.annotations[0].suffix == "?!"


@pytest.mark.parametrize("rows", ['1 "A B" 2 C\n', '1\n"A B"\n2\nC\n', '1 "A B" 2\nC\n', '  1   "A B"\n% aside\n2 C'])
def test_the_elements_of_a_table_may_be_laid_out_freely(rows):
    table = game(f'[TotalScoreTable "-Rank\\2R;Names"]\n{rows}').tables["TotalScoreTable"]
    assert table.rows() == [{"Rank": "1", "Names": "A B"}, {"Rank": "2", "Names": "C"}]


def test_a_short_row_and_a_long_one_do_not_shift_the_rows_between_them():
    rows = "4S S\n3NT N 9\n3NT N 10\n4S S 10 1\n"
    scores = [result[3] for result in results(f'{BOARD}[ScoreTable "Contract;Declarer;Result"]\n{rows}')]
    assert scores == [None, 400, 430, None]


@pytest.mark.parametrize(("written", "name"), [("Home équipe", "HomeÉquipe"), ("Home ǰx", "Homeǰx"), ("A ΐ", "Aΐ")])
def test_a_foreign_name_is_one_that_a_game_may_hold(written, name):
    read = game(f'[{written} "kept"]\n{GAME}')
    assert read.tags[name] == "kept"
    assert pbn.Game(tags=read.tags).tags == read.tags
