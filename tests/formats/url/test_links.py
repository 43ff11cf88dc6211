import html
from urllib.parse import quote, quote_plus

import pytest

import pbntools as pbn
from tests.support.conversions import DEAL, HANDS, marked, one_game, results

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
    report = pbn.check(one_game(VIEWER + "s=skj963ha72da5ckq4&a=1sppp"))
    assert ([found.code for found in report.findings], report.outcome.declarer) == (["no-dealer"], None)
