import pytest

import pbntools as pbn
from tests.support.records import codes, findings, results

HEADER = "ID,Section,Table,Round,Board,PairNS,PairEW,Declarer,DateLog,Erased,NS/EW,Contract,Result,LeadCard,Remarks\n"
EXTRACTED = """#ProgramName,BBO Extractor
#Title,Marsh Lane Online
#ScoringType,CROSS_IMPS
#Ranking,All Players,0,Both
#Rank,Name,Score,pair,ID1,ID2,BBO Pts,Section
1,wren+finch,100.00,1,,,,0
#TravellerLines
#Board,North,South,East,West,Result,Contract,Declarer,Tricks,Lead,Score,Percent,nsPair,ewPair,section,playdata
1,wren,finch,heron,swift,4SN=,4S,N,10,TC,420,100.00%,1,2,,
1,rook,plover,kite,linnet,4SN-1,4S,N,9,TC,-50,0.00%,3,4,,
1,tern,lark,stint,grebe,A==,,,,,A5050,50.00%,5,6,,
#Substitutions
#Pair,Name1,Name2,Played
3,rook,snipe,1
"""


def sent(id_, table, play, *, erased="False", remarks="", board=1, ew=None):
    return f"{id_},1,{table},1,{board},{table},{ew or table},{table},2026-01-26 00:00:00,{erased},{play},,{remarks}\n"


def test_the_declarer_is_the_seat_and_the_result_counts_from_the_contract():
    sheet = HEADER + sent(1, 1, "E,4 H x,-2") + sent(2, 2, "S,3 NT,1") + sent(3, 3, "N,PASS,") + sent(4, 4, "N,1 C,=")
    assert results(sheet) == [("4HX", "E", 8, 300), ("3NT", "S", 10, 430), ("Pass", None, None, 0), ("1C", "N", 7, 70)]
    assert codes(sheet) == ["assumed-from-board"]
    assert {game.tag("Date") for game in pbn.loads(sheet)} == {"2026.01.26"}


@pytest.mark.parametrize("erased", ["True", "TRUE", "-1", "WAHR"])
def test_erased_rows_are_dropped_and_the_latest_wins(erased):
    rows = [sent(10, 1, "N,4 S,+1"), sent(9, 1, "N,4 S,="), sent(11, 1, "N,4 S,+2", erased=erased)]
    assert results(HEADER + "".join(rows)) == [("4S", "N", 11, 450)]
    assert (3, "resent-result") in [(f.line, f.code) for f in findings(HEADER + "".join(rows))]


def test_remarks_in_place_of_a_result():
    remarks = ["60%-40%", "Not played", "Arbitral score"]
    rows = [sent(n, n, "N,,", remarks=remark) for n, remark in enumerate(remarks, 3)]
    scores = pbn.score_event(pbn.loads(HEADER + sent(1, 1, "N,4 S,=") + sent(2, 2, "N,4 S,-1") + "".join(rows)))
    assert (scores.results[2].ns.percentage, scores.results[2].ew.percentage) == (60, 40)
    assert [line.result.ns for line in scores.left_out] == ["4", "5"]


def test_score_tells_of_a_remark_that_it_passes_over(run):
    assert "unknown-remark" in run("score", "-", stdin=HEADER + sent(1, 1, "N,4 S,=", remarks="Late play")).stderr


def test_pairs_that_sat_the_wrong_way_keep_their_own_numbers():
    sheet = HEADER + sent(1, 1, "N,4 S,=") + sent(2, 2, "N,4 S,-1")
    sheet += sent(3, 1, "N,4 S,=", board=2, ew=2, remarks="Wrong direction") + sent(4, 2, "N,4 S,-1", board=2, ew=1)
    ranking = pbn.score_event(pbn.loads(sheet)).ranking
    assert {one.contestant.label: one.total for one in ranking} == {"1NS": 2, "2NS": 0, "1EW": 2, "2EW": 4}
    assert [one.field.value for one in ranking] == [one.id[1:] for one in ranking]
    howell = HEADER + sent(1, 1, "N,4 S,=", ew=5, remarks="Wrong direction")
    assert [(game.tag("PairNS"), game.tag("PairEW")) for game in pbn.loads(howell)] == [("5", "1")]


def test_a_database_says_what_to_export():
    (finding,) = findings(b"\0\1\0\0Standard Jet DB\0" + bytes(4000))
    assert finding.severity == "error"
    assert "ReceivedData" in finding.message


def test_a_real_log(corpus):
    scores = pbn.score_event(pbn.load(corpus / "bridgemate" / "LBC-2026-01-26.ReceivedData.csv"))
    assert (len(scores.results), len(scores.left_out), len(scores.ranking)) == (270, 6, 20)


@pytest.mark.parametrize("ranked", [1, 900])
def test_bbo_extractor(ranked):
    sheet = EXTRACTED.replace("1,wren+finch,100.00,1,,,,0\n", "1,wren+finch,100.00,1,,,,0\n" * ranked)
    assert codes(sheet) == ["assumed-from-board"]
    scores = pbn.score_event(pbn.loads(sheet))
    assert (scores.method, scores.event.tag("Event")) == ("cross-imps", "Marsh Lane Online")
    assert [line.points_ns for line in scores.results] == [10, -10, 0]
    assert [(one.name, one.boards) for one in scores.find("5")] == [("tern - lark", 1)]


def test_a_nul_after_a_name_makes_no_second_pair():
    sheet = "Board,NS,EW,Score\n1,Wren,Rook,420\n1,Tern,Lark,-50\n2,Wren\0,Lark,620\n2,Tern,Rook \0\0,-100\n"
    assert sorted(one.id for one in pbn.score_event(pbn.loads(sheet)).ranking) == ["Lark", "Rook", "Tern", "Wren"]


def test_a_cell_may_be_as_long_as_a_line():
    sheet = "Board,Contract,Declarer,Tricks,Notes\n1,4S,N,10,{}\n"
    assert results(sheet.format("x" * 132_000)) == [("4S", "N", 10, 420)]
    assert "more than 1,000,000 characters" in " ".join(f.message for f in findings(sheet.format("x" * 1_000_000)))
