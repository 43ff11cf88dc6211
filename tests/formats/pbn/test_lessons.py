"""Lessons and results as teachers and scorers write them, in several languages."""

import pytest

import pbntools as pbn
from pbntools.records.sections import EndMark
from tests.support.records import BOARD, FOUR_SPADES, HANDS, TAGS, codes, findings, game, results

BIDS = BOARD + '[Auction "N"]\n'
ROWS = BOARD + '[ScoreTable "Contract;Declarer;Result"]\n'


def formatted(text):
    return pbn.dumps(pbn.loads(text))


def calls(text):
    return " ".join(map(str, game(text).auction.calls))


def alerted(text):
    auction = game(text).auction
    return {at: auction.notes[note] for at, annotation in auction.annotations.items() for note in annotation.notes}


@pytest.mark.parametrize("mark", ["*", " *", "**", " (Alert)", "(A)", "†", "!*"])
def test_a_starred_call_is_an_alert_and_the_auction_goes_on(mark):
    text = BIDS + f"1NT Pass 2C{mark} Pass\n2D{mark} Pass 3NT AP\n"
    assert codes(text) == ["starred-alert"]
    assert results(text) == [("3NT", "N", None, None)]
    assert alerted(text) == alerted(formatted(text)) == {2: "Alert", 4: "Alert"}
    assert codes(formatted(text), export=True) == []


def test_an_alert_takes_no_other_calls_note():
    text = BIDS + '1NT =1= Pass 2C* Pass 2D* =3= AP\n[Note "1:15-17"]\n[Note "3:no major"]\n'
    assert alerted(text) == {0: "15-17", 2: "Alert", 4: "no major"}


def test_a_star_after_the_last_call_is_the_standards_end_mark():
    text = BIDS + "1NT Pass 2C*\n"
    assert (codes(text, strict=True), game(text).auction.end, alerted(text)) == ([], EndMark.CLOSED, {})
    assert alerted(BIDS + "1C* Pass 1D*\n") == {0: "Alert", 2: "Alert"}
    assert codes(BIDS + "1NT * Pass\n") == ["end-mark"]


@pytest.mark.parametrize("auction", ["1S * Pass Pass\nPass", "1S Pass 4S Pass *\nPass Pass", "1S Pass 4S\n* AP"])
def test_a_star_that_may_be_a_double_or_the_end_is_no_alert(auction):
    assert (codes(BIDS + auction + "\n"), results(BIDS + auction + "\n")[0][0]) == (["end-mark"], None)


@pytest.mark.parametrize(
    "auction",
    [
        "1NT, Pass, 2C, X,\n2S, Pass, 4S, All Pass.",
        "1NT,Pass,2C,Dbl.\n2S,Pass,4S,AP",
        "1NT (Pass) 2C (X) 2S (P) 4S AP",
        "(1NT) Pass (2♣) X (2\\S) Pass (4S) Pass (Pass) Pass",
        "1NT No bid 2!C X 2\\S No bid 4\\S AP",
    ],
)
def test_calls_as_books_print_them(auction):
    text = BIDS + auction + "\n"
    assert (codes(text), calls(text)) == (["call-spelling"], "1NT Pass 2C X 2S Pass 4S Pass Pass Pass")
    assert (codes(formatted(text), export=True), calls(formatted(text))) == ([], calls(text))


@pytest.mark.parametrize(
    "auction", ["1C 1H (1S) 2H AP", "1NT Pass 2D (2H) AP", "1H (X) 2H 4H AP", "1NT,,3NT AP", ",1NT,Pass,3NT AP"]
)
def test_calls_whose_turn_is_in_doubt_give_no_contract(auction):
    assert (codes(BIDS + auction + "\n"), results(BIDS + auction + "\n")[0][0]) == (["unreadable-call"], None)


def test_a_raised_figure_refers_to_a_note():
    text = BIDS + '1NT¹ Pass 2♣¹² AP\n[Note "1:15-17"]\n[Note "12:Stayman"]\n'
    assert (codes(text), alerted(text)) == (["call-spelling"], {0: "15-17", 2: "Stayman"})


def test_commas_between_cards():
    text = TAGS + '[Play "W"]\nD3, D4, DJ, DA.\n'
    assert (codes(text), len(game(text).play.cards), results(text)) == (["card-spelling"], 4, [FOUR_SPADES])


@pytest.mark.parametrize(
    "blank", ["____", "_", "?", "??", "???", "...", "…", "(?)", "[___]", "? ?", "____ ____", "__ {Your call?}"]
)
def test_a_blank_is_the_call_to_be_made(blank):
    text = BIDS + f"1NT Pass {blank}\n"
    assert [(finding.code, finding.severity) for finding in findings(text)] == [("blank-call", "warning")]
    for each in (text, formatted(text)):
        auction = game(each).auction
        assert (calls(each), auction.end, auction.annotations) == ("1NT Pass", EndMark.CONTINUED, {})


@pytest.mark.parametrize("auction", ["1NT Pass 7C?", "1NT Pass 7C ? AP", "1NT Pass Pass Pass ?", "1NT Pass 7C ? *"])
def test_a_question_mark_may_still_judge_a_call(auction):
    assert codes(BIDS + auction + "\n", strict=True) == []
    assert [annotation.suffix for annotation in game(BIDS + auction + "\n").auction.annotations.values()] == ["?"]


def test_the_calls_after_a_blank_are_kept_but_not_judged():
    text = TAGS + '[Auction "N"]\n1C Pass ____ Pass\n2S Pass 4S AP\n'
    assert (codes(text), calls(text), results(text)) == (["blank-call"], "1C Pass", [FOUR_SPADES])
    assert "2S Pass 4S AP" in formatted(text)
    assert results(formatted(text)) == [FOUR_SPADES]


def test_a_blank_in_a_tag_or_the_play_is_unknown():
    text = TAGS.replace('"10"', '"____"') + '[Play "W"]\nD3 D4 ___\n'
    assert (codes(text), results(text)) == (["value-spelling", "card-spelling"], [("4S", "S", None, None)])


@pytest.mark.parametrize(
    ("deal", "cards", "errors"),
    [
        ("N:.Q72.. .KJ4.. - .6..", "H6 H2", []),
        ("N:.Q72.. .KJ4.. .A5.. .T63..", "H6 H2 HJ HA\nH3 H7 HK H5", []),
        ("N:AQ52.K83.Q74.J62 T4.QT95.KJ92.T85 - ..3.", "D3 D4 +", []),
        ("N:.Q72.. .KJ4.. - .6..", "H6 HK", ["card-not-held"]),
        ("N:2.Q72.. 3.KJ4.. 4.A5.. 5.T63..", "H6 H2 HJ HA\nH3 H7 HK H5", ["uneven-ending"]),
    ],
)
@pytest.mark.parametrize("contract", ["", '[Declarer "S"]\n[Contract "3NT"]\n'])
def test_a_diagram_may_have_a_trick_played(deal, cards, errors, contract):
    text = f'[Deal "{deal}"]\n{contract}[Play "W"]\n{cards}\n'
    for each in (text, formatted(text)):
        assert [finding.code for finding in findings(each) if finding.severity == "error"] == errors


@pytest.mark.parametrize(
    ("seat", "words"),
    [
        ("N", "Nord Noord Norte Norden"),
        ("E", "Est Ost Oost Este Osten Øst"),
        ("S", "sud Süd SÜD Sued Zuid Z Sur"),
        ("W", "Ouest Oeste Westen Ovest Vest"),
    ],
)
def test_seats_in_other_languages(seat, words):
    for word in words.split():
        each = game(f'[Dealer "{word}"]\n[Declarer "{word}"]\n[Deal "{word}:{HANDS}"]\n')
        assert (each.dealer.letter, each.declarer.letter, each.deal) == (seat, seat, pbn.parse_deal(f"{seat}:{HANDS}"))
        assert results(f"{ROWS}4S {word} 10\n")[0][1] == seat


def test_a_letter_with_two_meanings_is_not_guessed():
    (finding,) = findings('[Dealer "O"]\n')
    assert (finding.severity, "East in German and Dutch but West in French" in finding.message) == ("error", True)


@pytest.mark.parametrize(
    ("vulnerable", "words"),
    [
        ("None", "Personne,Aucun,Keiner,Niemand,Geen,Nadie,Ninguno,0,o,Love all"),
        ("NS", "NZ,N-Z,N/S,Nord-Sud,Nord-Süd,Noord-Zuid,Norte-Sur,North South,SN"),
        ("EW", "EO,E-O,OW,O/W,Est-Ouest,Ost-West,Oost-West,Este-Oeste,WE,East-West vul"),
        ("All", "Tous,Alle,Allen,Beide,Iedereen,Todos,Ambos,Game all"),
    ],
)
def test_vulnerability_in_other_languages(vulnerable, words):
    for word in words.split(","):
        text = f'[Vulnerable "{word}"]\n'
        assert (str(game(text).vulnerable), codes(text)) == (vulnerable, ["value-spelling"]), word


@pytest.mark.parametrize("word", ["NO", "SO", "NE", "Nord", "Nord-Ost"])
def test_opponents_are_no_side(word):
    assert codes(f'[Vulnerable "{word}"]\n') == ["unreadable-value"]


def test_calls_in_other_languages():
    assert calls(BIDS + "1SA Contre Surcontre Passe\n2C Kontra Paso All\nPass\n") == "1NT X XX Pass 2C X Pass Pass Pass"


@pytest.mark.parametrize(
    ("written", "declarer", "result"),
    [
        ("5HX-2", "S", ("5HX", "S", 9, -300)),
        ("4S=", "S", FOUR_SPADES),
        ("3NT+1", "W", ("3NT", "W", 10, -430)),
        ("4SN=", "?", ("4S", "N", 10, 420)),
        ("3NE-1", "?", ("3NT", "E", 8, 50)),
        ("3SD-1", "N", ("3SX", "N", 8, -100)),
        ("3NT+1 by West", "?", ("3NT", "W", 10, -430)),
        ("4S by S", "S", ("4S", "S", None, None)),
    ],
)
def test_a_contract_with_its_result(written, declarer, result):
    tags = f'[Declarer "{declarer}"]\n[Contract "{written}"]\n'
    row = f'[ScoreTable "Contract;Declarer"]\n"{written}" {declarer}\n'
    for text in ('[Vulnerable "None"]\n' + tags, '[Vulnerable "None"]\n' + row):
        assert (codes(text), results(text), results(formatted(text))) == (["value-spelling"], [result], [result])


@pytest.mark.parametrize(("written", "code"), [("4S+1", "result-mismatch"), ("4SN=", "declarer-mismatch")])
def test_a_contract_that_contradicts_the_other_tags_is_not_scored(written, code):
    text, row = TAGS.replace('"4S"', f'"{written}"'), f"{ROWS}{written} S 10\n"
    assert (codes(text), results(text)[0][3]) == ([code], None)
    assert (codes(row), results(row)[0][3]) == (["unreadable-row"], None)


def test_names_without_quotes_are_kept_whole(cases):
    text = (cases / "75-bare-names-with-spaces.pbn").read_text()
    for each in (text, formatted(text)):
        table = game(each).tables["ScoreTable"]
        assert table.column("Names_NS") == ["Teal-Ruff", "Van Stint-Rail", "Coot-Grebe"]
        assert table.column("Names_EW") == ["Knot-Smew", "Crake-De Loon", "Shag-Skua"]


@pytest.mark.parametrize(
    ("header", "row", "names"),
    [
        ("Rank;Names;TotalMP", "1 Ann Teal & Bo Ruff 52.5", ["Ann Teal & Bo Ruff"]),
        ("Names_NS\\8;Names_EW;Rank", "Ann Teal Bo Ruff 1", ["Ann Teal", "Bo Ruff"]),
        ("Names_NS;Names_EW;Rank", "Ann Teal Bo Ruff 1", None),
        ("Rank;Names;TotalMP", "1 Teal 40 52.5", None),
    ],
)
def test_a_name_is_put_together_only_where_the_row_settles_it(header, row, names):
    text = f'[TotalScoreTable "{header}"]\n{row}\n'
    assert codes(text) == (["table-text"] if names else ["table-row"])
    if names:
        assert [
            name for column, name in game(text).tables["TotalScoreTable"].rows()[0].items() if "Names" in column
        ] == names


@pytest.mark.parametrize("word", ["DNP", "dnp", "N/P", '"Did not play"', "Unplayed"])
def test_a_board_that_was_not_played(word):
    text = f'{BOARD}[ScoreTable "Contract;Declarer;Result;Score_NS"]\n- - - {word}\n{word} - - -\n'
    assert (codes(text), results(text)) == ([], [(None, None, None, None)] * 2)


def test_the_trick_of_a_diagram_is_followed(cases):
    (diagram,) = pbn.load(cases / "65-one-suit-diagram-with-lead.pbn")
    assert [card.text for card in pbn.check(diagram).play.cards] == ["H6", "H2"]


def test_turning_a_board_turns_a_seat_in_any_spelling(run):
    turned = run("select", "-", "--rotate", 1, stdin=f'{BOARD}[Contract "4SN="]\n\n{ROWS}3NTZ+1 ? ?\n4S Zuid 10\n')
    assert [result[:3] for result in results(turned.stdout)] == [("4S", "E", 10), ("3NT", "W", 10), ("4S", "W", 10)]


def test_a_footnote_and_a_starred_card():
    text = (
        TAGS + '[Auction "N"]\nPass Pass 4S(1) (all pass)\n[Note "1:long"]\n[Play "W"]\nD3* D4 DJ DA*\nS7 SA S4 S3*\n'
    )
    assert (codes(text), results(text)) == (["call-spelling", "card-spelling"], [FOUR_SPADES])
    for each in (text, formatted(text)):
        assert (alerted(each), len(game(each).play.cards), game(each).play.end) == ({2: "long"}, 8, EndMark.CLOSED)


def test_a_side_in_another_language_has_its_tricks_and_its_score(run):
    text = TAGS.replace('"10"', '"OW 3"') + '[Score "N-Z 420"]\n'
    assert (codes(text), results(text)) == (["value-spelling"] * 2, [FOUR_SPADES])
    turned = game(run("select", "-", "--rotate", 1, stdin=text).stdout)
    assert (pbn.check(turned).outcome.score_ns, turned.score.ew) == (-420, 420)


def test_a_spare_note_of_the_auction_does_not_displace_the_plays():
    each = game(TAGS + '[Auction "N"]\nPass Pass 4S AP\n[Note "1:spare"]\n[Play "W"]\nD3 =1= *\n[Note "1:fourth"]\n')
    assert (each.auction.notes, each.play.notes) == ({1: "spare"}, {1: "fourth"})
