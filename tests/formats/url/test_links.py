import html
from urllib.parse import quote, quote_plus

import pytest

import pbntools as pbn
from tests.support.conversions import DEAL, HANDS, marked, one_game, results, what_happened

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
LIN = f"pn|Åsa,b,c,d|md|3{HANDS}|ah|Board 1|sv|o|mb|1S|an|5+ !S|mb|p|mb|4S|mb|p|mb|p|mb|p|pc|C5|pc|C4|mc|10|"
PARTS = "s=skj963ha72da5ckq4&w=s87hj64dt863ca973&n=saq52hk83dq74cj62&d=n&v=-&b=1&sn=%C5sa"
LINK = VIEWER + "lin=" + quote(LIN)
SPACED = VIEWER + PARTS + "&nn=Ann Wren&a=1s(5+ !S)p4sppp&p=c5c4{<a href='x?a=1&b=2'>more</a>}&c=10"
SCORED = [("1", "4S", "N", 10, 420)]


@pytest.mark.parametrize(
    "query",
    [
        "lin=" + quote(LIN),
        "lin=" + quote_plus(LIN),
        "lin=" + LIN,
        "bbo=y&lin=" + LIN.replace(" ", "%20") + "&k=s",
        PARTS + "&a=1s(5+%20!S)p4sppp&p=c5c4&c=10",
        (PARTS + "&a=1S(5%2B+!S)P4SAP&p=C5{low}C4&c=10").replace("&", "&amp;"),
    ],
)
def test_both_forms_however_they_are_escaped(query):
    (game,) = pbn.load(VIEWER + query)
    assert (str(game.deal), game.tag("South"), game.auction.notes) == (DEAL, "Åsa", {1: "5+ !S"})
    assert [card.text for card in pbn.check(game).play.cards] == ["C5", "C4"]
    assert results([game]) == SCORED


@pytest.mark.parametrize(
    "text",
    [
        SPACED,
        f'<a href="{html.escape(SPACED)}">Play</a>',
        f"<iframe src='{LINK.removeprefix('https:')}'></iframe>",
        f"Look at {VIEWER}lin={LIN} and tell me",
        f"{LINK} was the last board",
        f"See [this]({VIEWER}{PARTS}&a=1s(5+%20!S)p4sppp&c=10).",
        f"See {VIEWER}{PARTS}&a=1s(5+%20!S)p4sppp&c=10, please",
        f"[url={LINK}]this[/url]",
        f"[hv=pc=n&{PARTS}&a=1s(5+ !S)p4sppp&c=10]399|300[/hv]",
        f"| 1 | {LINK} | well played |",
        LINK + "#top",
        VIEWER + "lin=" + quote(quote(LIN)),
        f"Try https://mail.example.org/?url={quote(LINK, safe='')}&b=7 now",
        f"""<a href="{VIEWER}myhand=M-1" onclick="hv_popuplin('{quote(LIN)}');return false;">Movie</a>""",
        quote(LIN),
        LIN.replace(",", "%2C").replace(" ", "%20"),
    ],
)
def test_a_link_is_read_to_its_end_and_no_further(text):
    assert (results(text), marked(text)) == (SCORED, [])
    assert one_game(text).auction.notes == {1: "5+ !S"}


def test_a_name_with_a_space_may_end_the_link():
    assert one_game(VIEWER + PARTS + "&nn=Ann Wren").tag("North") == "Ann Wren"


def test_a_contract_may_stand_for_the_auction():
    assert results(VIEWER + PARTS + "&a=-4sn&c=10") == SCORED


def test_links_are_found_in_a_list_or_a_mail():
    assert results(f"Two boards:\n{LINK}\n\nand <{LINK}> too\n") == SCORED * 2
    assert [game.number for game in pbn.loads(f"{LINK} {LINK}\n{LINK}\n")] == [1, 2, 3]


@pytest.mark.parametrize(
    "link",
    [
        VIEWER + PARTS + "&a=1sp4sppp&p=C5D5",
        VIEWER + "lin=" + quote("nt|two\nlines|" + LIN.replace("|C4", "|D5")),
        "https://mail.example.org/?url=" + quote(LINK.replace("%7CC4", "%7CD5"), safe=""),
    ],
)
def test_a_finding_points_into_the_link(link):
    assert marked("\n" + link) == [("revoke", 2, "D5")]


@pytest.mark.parametrize("link", [VIEWER + "linurl=https://example.org/a.lin", "https://example.org/x7"])
def test_a_link_that_only_points_to_a_record_says_so(link, run):
    result = run("validate", link)
    assert (result.exit_code, "empty-link" in result.stdout) == (1, True)


def test_calls_with_no_dealer_are_not_given_to_a_seat():
    report = pbn.check(one_game(VIEWER + "lin=md|SKJ963HA72DA5CKQ4|mb|1Sppp|"))
    assert ([found.code for found in report.findings], report.outcome.declarer) == (["no-dealer"], None)


HANDS_ONLY = VIEWER + "s=SAKQJHAKQDAKQCAKQ&w=ST98HJT98DJT9CJT9&n=S765H765D8765C876"


@pytest.mark.parametrize(
    ("rest", "result"),
    [
        ("&v=n&b=2&a=1nppp&c=7", ("2", "1NT", "N", 7, 90)),
        ("&v=n&a=3nppp&c=9", (None, "3NT", "N", 9, 600)),
        ("&d=s&b=7&a=3nppp&c=9", ("7", "3NT", "S", 9, 400)),
    ],
)
def test_north_deals_and_nobody_is_vulnerable_unless_the_link_says_so(rest, result):
    assert results(HANDS_ONLY + rest) == [result]


def test_a_plus_stays_a_plus():
    assert one_game(HANDS_ONLY + "&d=s&v=o&a=1n(5+hearts)ppp").auction.notes == {1: "5+hearts"}


@pytest.mark.parametrize(("start", "trumps", "winner"), [("-sh", "H", "E"), ("-s", "NT", "S"), ("-SN", "NT", "S")])
def test_an_ending_has_a_leader_and_trumps(start, trumps, winner):
    link = f"{VIEWER}s=SAQH2&w=SK2H3&n=S43H4&e=H65D5&a={start}&p=sas2s3h5"
    game = one_game(link)
    (trick,) = pbn.check(game).play.tricks
    assert (game.trump.letter, trick.leader.letter, trick.winner.letter, marked(link)) == (trumps, "S", winner, [])


@pytest.mark.parametrize("indent", ["", "> ", "  "])
@pytest.mark.parametrize("link", [LINK, VIEWER + PARTS + "&a=1s(5+%20!S)p4sppp&c=10&p=c5c4cac2d3d4dkda"])
def test_a_link_that_is_broken_over_lines_is_joined_wherever_it_breaks(link, indent):
    expected = what_happened(one_game(link))
    for width in range(40, 82):
        lines = "".join(f"{indent}{link[at : at + width]}\n" for at in range(0, len(link), width))
        games = pbn.loads(f"Dear all,\n{lines}{lines}Thanks\nAda\n")
        assert list(map(what_happened, games)) == [expected] * 2, width
    assert [code for code, _, _ in marked(lines)] == ["wrapped-text"]


def test_a_finding_points_into_the_line_of_a_broken_link():
    text = f"> {VIEWER}{PARTS}\n> &a=1sp4sppp&p=C5\n> D5\n> {LINK.replace('%7CC4', '%7CD5')}\n"
    assert sorted(marked(text))[:2] == [("revoke", 3, "D5"), ("revoke", 4, "D5")]


@pytest.mark.parametrize("after", ["Thanks", "Jack", "2 down, sadly", "50% did this", "| a | b |", "Board 2:"])
@pytest.mark.parametrize("link", [LINK, VIEWER + PARTS + "&a=1sp4sppp&c=10", VIEWER + "a=1sp4sppp&c=10&" + PARTS])
def test_the_line_after_a_whole_link_is_not_joined(link, after):
    assert (results(f"{link}\n{after}\n"), marked(f"{link}\n{after}\n")) == (SCORED, [])
