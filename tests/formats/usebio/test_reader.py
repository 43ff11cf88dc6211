import gzip
import zipfile

import pytest

import pbntools as pbn
from pbntools.formats.usebio import elements
from tests.support.records import HANDS, codes, findings, game, results
from tests.support.usebio import board, hands, line, pair, tags, usebio

BOARD = board(1, line(1, 2, "4S", "S", 10, 420), line(3, 4, "4S", "S", 9, -50))
PAIRS = [
    pair(1, ("Ada Wren", "000017"), ("Ben Rook", "0")),
    pair(2, ("Cy Tern", "21"), ("Di Lark", "22")),
    pair(3, ("Ed Kite", "31"), ("Fay Coot", "32")),
    pair(4, ("Gil Smew", "41"), ("Hal Knot", "42")),
]
PLAIN = usebio(tags(DATE="5/3/2026", PARTICIPANTS="".join(PAIRS)), BOARD, after=hands(1))


def ranking(text, **options):
    scores = pbn.score_event(pbn.loads(text), **options)
    return [(one.rank, one.id, one.field and one.field.value, one.average) for one in scores.ranking]


def test_a_board_has_its_hands_marks_names_and_member_numbers():
    only = game(PLAIN)
    assert (only.board, only.dealer.letter, only.vulnerable.value, str(only.deal)) == ("1", "N", "None", "N:" + HANDS)
    assert (only.tag("Date"), only.tag("Site"), only.tag("ClubID")) == ("2026.03.05", "Marsh Lane", "0420")
    first = only.tables["TotalScoreTable"].rows()[0]
    assert (first["Names"], first["MemberID1"], first["MemberID2"]) == ("Ada Wren;Ben Rook", "000017", "-")
    assert results(PLAIN) == [("4S", "S", 10, 420), ("4S", "S", 9, -50)]
    assert codes(PLAIN) == []


def test_what_programs_fill_in_where_there_was_no_play():
    lines = [line(1, 2, "PASS", "N", 0, 0), line(3, 4, "NP", "N", 0, 0), line(5, 6, None, None, 0, "A6040")]
    text = usebio(board(2, *lines, line(7, 8, "4 Hx", "E", 9, 100, LEAD="2H"), line(9, 10, "2N", "S", 8, 120)))
    unknown = (None, None, None, None)
    assert results(text) == [("Pass", None, None, 0), unknown, unknown, ("4HX", "E", 9, 100), ("2NT", "S", 8, 120)]
    assert codes(text) == []
    scores = pbn.score_event(pbn.loads(text))
    assert [scores.results[2].ns.percentage, scores.results[2].ew.percentage] == [60, 40]
    assert [one.result.ns for one in scores.left_out] == ["3"]


def test_findings_point_at_their_elements():
    text = usebio(board(1, line(1, 2, "4S", "S", 10, 420), line(3, 4, "9S", "S", 10), line(5, 6, "4S", "S", 10, 450)))
    places = [(f.code, f.line, text.splitlines()[f.line - 1][f.column - 1 :][:7]) for f in findings(text)]
    assert places == [("unreadable-row", 4, "<CONTRA"), ("score-mismatch", 5, "<SCORE>")]
    faulty = usebio(BOARD, after=hands(1, HANDS.replace("AQ52", "AQ53")))
    assert {f.line for f in findings(faulty) if f.severity == "error"} == {7}


def test_a_mitchell_has_two_fields_unless_it_says_one():
    lines = board(1, line("1NS", "1EW", "4S", "S", 10), line("2 NS", "2 EW", "4S", "S", 9))
    apart = [(1, "1", "NS", 100), (2, "2", "NS", 0), (1, "2", "EW", 100), (2, "1", "EW", 0)]
    assert ranking(usebio(tags(WINNER_TYPE=2), lines)) == apart
    together = [(1, "1NS", None, 100), (1, "2 EW", None, 100), (3, "1EW", None, 0), (3, "2 NS", None, 0)]
    assert ranking(usebio(tags(WINNER_TYPE=1), lines)) == together


def test_a_pair_that_is_numbered_with_its_direction_may_switch():
    listed = "".join(pair(number, (f"Ada {number}", None)) for number in ("1NS", "2NS", "1EW", "2EW"))
    first = board(1, line("1NS", "1EW", "4S", "S", 10), line("2NS", "2EW", "4S", "S", 9))
    second = board(2, line("2EW", "1NS", "4S", "S", 10), line("1EW", "2NS", "4S", "S", 9))
    ranked = ranking(usebio(tags(WINNER_TYPE=1, PARTICIPANTS=listed), first, second))
    assert ranked == [(1, "2EW", None, 100), (2, "1NS", None, 50), (2, "2NS", None, 50), (4, "1EW", None, 0)]


@pytest.mark.parametrize("percentages", [(47.5, 54), (48.75, 52)], ids=["whole", "half"])
def test_a_handicap_is_kept_and_audited_but_not_applied(percentages):
    listed = [pair(n, PERCENTAGE=size, HANDICAP=by) for n, by, size in zip((1, 3), (-2.5, 4), percentages, strict=True)]
    lines = board(1, line(1, 2, "4S", "S", 10), line(3, 4, "4S", "S", 10))
    text = usebio(tags(PARTICIPANTS="".join(listed)), lines)
    assert game(text).tables["TotalScoreTable"].column("Handicap") == ["-2.5", "4"]
    scores = pbn.score_event(pbn.loads(text))
    assert {one.average for one in scores.ranking} == {50}
    assert any("handicap" in words for words in scores.conventions)
    audit = pbn.audit_event(scores)
    assert (audit.checked, audit.differences) == (2, [])


@pytest.mark.parametrize(
    ("kind", "extra", "method"),
    [
        ("PAIRS", "", "matchpoints"),
        ("BUTLER_PAIRS", tags(SCORING_METHOD="IMPS"), "butler"),
        ("CROSS_IMP", "", "cross-imps"),
        ("PAIRS", tags(BOARD_SCORING_METHOD="CROSS_IMPS"), "cross-imps"),
    ],
)
def test_the_method(kind, extra, method):
    assert pbn.score_event(pbn.loads(usebio(extra, BOARD, kind=kind))).method == method


def test_sessions_with_the_same_board_numbers_are_scored_apart():
    again = board(1, line(1, 2, "3NT", "S", 9), line(3, 4, "3NT", "S", 10))
    text = usebio(tags(PARTICIPANTS="".join(PAIRS)), tags(SESSION=BOARD), tags(SESSION=again))
    scores = pbn.score_event(pbn.loads(text))
    assert [one.points_ns for one in scores.results] == [2, 0, 0, 2]
    assert [(one.boards, bool(one.name)) for one in scores.ranking] == [(2, True)] * 4


def team_match(home, away, *directions):
    tricks = {(1, "NS"): 10, (1, "EW"): 9, (2, "NS"): 9, (2, "EW"): 10}
    lines = [line(None, None, "4S", "S", tricks[home, way], DIRECTION=way) for way in directions]
    return tags(MATCH=tags(ROUND_NUMBER=1, TEAM=home, OPPOSING_TEAM=away) + board(1, *lines))


@pytest.mark.parametrize(
    "matches",
    [
        team_match(1, 2, "EW", "NS"),
        team_match(1, 2, "NS", "EW") + team_match(2, 1, "NS", "EW"),
        team_match(1, 2, "NS") + team_match(2, 1, "NS"),
    ],
    ids=["once", "twice", "a table each"],
)
def test_a_match_of_teams(matches):
    teams = '<PARTICIPANTS><TEAM TEAM_ID="1" TEAM_NAME="Wrens"/><TEAM TEAM_ID="2" TEAM_NAME="Plovers"/></PARTICIPANTS>'
    text = usebio(tags(SESSION=tags(SECTION=teams + matches)), kind="SWISS_TEAMS")
    (match,) = pbn.score_event(pbn.loads(text)).matches
    # 420 and 50 make 470, which is 10 IMPs.
    assert [(tab.name, tab.points) for tab in match.tabs] == [("Wrens", 10), ("Plovers", 0)]


def test_matches_with_only_their_scores():
    match = tags(MATCH=tags(ROUND_NUMBER=1, TEAM=1, OPPOSING_TEAM=2, TEAM_SCORE=6, OPPOSING_TEAM_SCORE=14))
    scores = pbn.score_event(pbn.loads(usebio(match, kind="TEAMS_OF_FOUR")))
    assert [(one.id, one.total) for one in scores.ranking] == [("2", 14), ("1", 6)]


def test_swiss_pairs_take_their_numbers_from_the_match():
    matches = [
        tags(
            MATCH=tags(ROUND_NUMBER=1, NS_PAIR_NUMBER=ns, EW_PAIR_NUMBER=ew) + board(1, line(None, None, "4S", "S", n))
        )
        for ns, ew, n in ((1, 2, 10), (3, 4, 9))
    ]
    scores = pbn.score_event(pbn.loads(usebio(*matches, kind="SWISS_PAIRS")))
    assert len(scores.matches) == 2
    assert [(one.rank, one.id) for one in scores.ranking] == [(1, "1"), (1, "4"), (3, "2"), (3, "3")]


def test_swiss_pairs_may_meet_the_same_board_numbers_in_each_round():
    tables = ((1, 1, 2, 10), (1, 3, 4, 9), (2, 1, 4, 11), (2, 2, 3, 12))
    matches = [
        tags(MATCH=tags(ROUND_NUMBER=at, NS_PAIR_NUMBER=ns, EW_PAIR_NUMBER=ew) + board(1, line(ns, ew, "4S", "S", n)))
        for at, ns, ew, n in tables
    ]
    scores = pbn.score_event(pbn.loads(usebio(*matches, kind="SWISS_PAIRS")))
    assert [one.points_ns for one in scores.results] == [2, 0, 0, 2]
    assert {one.id: one.total for one in scores.ranking} == {"4": 40, "1": 20, "2": 20, "3": 0}


def test_a_bye_earns_the_points_that_the_file_gives_it(run):
    bye = tags(MATCH=tags(ROUND_NUMBER=2, TEAM=2, TEAM_SCORE=12))
    teams = '<PARTICIPANTS><TEAM TEAM_ID="1" TEAM_NAME="Wrens"/><TEAM TEAM_ID="2" TEAM_NAME="Plovers"/></PARTICIPANTS>'

    def totals(*parts):
        scores = pbn.score_event(pbn.loads(usebio(*parts, team_match(1, 2, "NS", "EW"), kind="SWISS_TEAMS")))
        return [one.total for one in scores.ranking]

    won, lost = totals(teams)
    assert totals(teams, bye, bye) == [won, lost + 12]
    unlisted = usebio(bye, team_match(1, 2, "NS", "EW"), kind="SWISS_TEAMS")
    assert "usebio-match" in run("score", "-", stdin=unlisted).stderr


def test_a_number_with_two_sets_of_hands_gets_neither():
    text = usebio(BOARD, after=hands(1) + hands(1, " ".join(reversed(HANDS.split()))))
    assert [(bool(one.score_rows), bool(one.deal)) for one in pbn.loads(text)] == [(True, False), *[(False, True)] * 2]


def test_individuals():
    def table(first, tricks):
        players = {f"{seat}_PLAYER_NUMBER": first + at for at, seat in enumerate("NSEW")}
        return line(None, None, "4S", "S", tricks, **players)

    ranked = ranking(usebio(board(1, table(1, 10), table(5, 9)), kind="INDIVIDUAL"))
    assert [id_ for rank, id_, _, _ in ranked if rank == 1] == ["1", "2", "7", "8"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-2"])
def test_the_declared_encoding(encoding):
    text = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\n' + PLAIN.replace("Ada", "Łucja")
    assert game(text.encode(encoding)).tables["TotalScoreTable"].column("Names")[0] == "Łucja Wren;Ben Rook"


def test_a_bare_ampersand_is_kept():
    text = PLAIN.replace("Marsh Lane", "Marsh & Fen &amp; <![CDATA[R&B]]> &eacute;")
    assert (game(text).tag("Site"), codes(text)) == ("Marsh & Fen & R&B &eacute;", ["xml-ampersand"])


def test_a_file_cut_short_keeps_only_its_whole_boards():
    text = usebio(BOARD, board(2, line(1, 2, "3NT", "S", 9), line(3, 4, "3NT", "S", 12)))
    cut = text[: text.index("12<") + 1]
    assert results(cut) == results(usebio(BOARD))
    assert [(f.code, f.line) for f in findings(cut)] == [("bad-xml", 8)]


def test_a_dtd_is_never_read(tmp_path):
    dtd = tmp_path / "club.dtd"
    dtd.write_text('<!ENTITY club "From the DTD">')
    text = f'<!DOCTYPE USEBIO SYSTEM "{dtd.as_uri()}">\n' + PLAIN.replace("Marsh Lane", "&club;")
    assert game(text).tag("Site") == "&club;"


@pytest.mark.parametrize("declared", ['club "Inner"', 'club SYSTEM "{}"', '% club SYSTEM "{}"'])
def test_an_entity_is_never_expanded(tmp_path, declared):
    other = tmp_path / "other.txt"
    other.write_text("Inner")
    text = f"<!DOCTYPE USEBIO [<!ENTITY {declared.format(other.as_uri())}>]>\n" + PLAIN.replace("Marsh Lane", "&club;")
    assert list(pbn.loads(text)) == []
    assert "bad-xml" in codes(text)


@pytest.mark.parametrize("limit", ["MAX_TEXT", "MAX_ELEMENTS", "MAX_DEPTH", "MAX_LINE"])
def test_the_limits(monkeypatch, limit):
    monkeypatch.setattr(elements, limit, 4)
    assert "too-large" in codes(PLAIN)


def test_folders_and_archives_are_searched_and_other_xml_is_passed_over(tmp_path):
    (tmp_path / "monday.XML").write_text(PLAIN)
    (tmp_path / "tuesday.xml.gz").write_bytes(gzip.compress(PLAIN.encode()))
    (tmp_path / "sitemap.xml").write_text("<urlset/>")
    with zipfile.ZipFile(tmp_path / "year.zip", "w") as archive:
        archive.writestr("friday.xml", PLAIN.encode("utf-16"))
        archive.writestr("styles.xml", "<styles/>")
    games = pbn.load(tmp_path)
    assert [one.source.path.rpartition("/")[2] for one in games] == ["monday.XML", "tuesday.xml.gz", "friday.xml"]
    assert [finding.code for finding in games.findings] == ["encoding"]
