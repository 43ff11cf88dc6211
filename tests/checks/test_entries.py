import pytest

import pbntools as pbn
from pbntools.checks.entries import Entry, entry_mistakes
from tests.support.records import BOARD, codes, findings, game

HEADER = '[ScoreTable "Contract;Declarer;Result;Lead"]\n'
WRONG_DECLARER = """[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQJT9.AK2.32.32 2.QJT9.QJT9.QJT9 8765.543.AK4.AK4 43.876.8765.8765"]
[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead"]
1 11 4S N 12 HQ
2 12 4S N 12 DQ
3 13 4S E 12 CQ
4 14 4S N 12 SA
5 15 7NT W 13 HA
"""


def warnings(text):
    return {(f.line, f.code): f.message for f in findings(text) if f.severity == "warning"}


def test_a_score_that_no_contract_gives_is_named_with_what_it_may_be():
    rows = ["420,", "620,", "425,", ",50", "4200,", "10,"]
    sheet = "Board,NS,EW,Score NS,Score EW\n" + "".join(f"1,{n},1{n},{row}\n" for n, row in enumerate(rows, 1))
    found = warnings(sheet)
    assert {code for _, code in found} == {"impossible-score"}
    guesses = {line: message.partition("it may be ")[2] for (line, _), message in found.items()}
    assert guesses == {3: "420", 4: "420 or 430", 6: "420", 7: "100"}


def test_a_score_in_the_wrong_column():
    (message,) = warnings('[Vulnerable "EW"]\n[ScoreTable "Score_NS"]\n620\n-620\n').values()
    assert message == "no contract gives North-South 620 with East-West vulnerable; it may be 420 or 620 to East-West"


def test_an_assigned_score_and_an_unknown_vulnerability_are_let_be():
    assert codes('[Vulnerable "None"]\n[ScoreTable "Score_NS"]\n^425\n0\n7000\n') == []
    assert codes('[ScoreTable "Score_NS"]\n420\n620\n-7600\n') == []


def test_declarers_on_the_wrong_side_and_leads_summed_up():
    found = warnings(WRONG_DECLARER)
    assert set(found) == {(8, "unlikely-declarer"), (10, "unlikely-declarer"), (8, "lead-not-held")}
    assert "3 spades" in found[8, "unlikely-declarer"]
    assert found[8, "unlikely-declarer"].endswith("declarer may be North")
    assert "2 of 5 leads: ♣Q against East is East's, ♠A against North is North's" in found[8, "lead-not-held"]


def test_a_real_accident_is_no_mistake():
    assert codes(BOARD + HEADER + "2S E 3 -\n3NT W 4 -\n1H N 7 -\n") == []


def test_a_hand_record_that_is_turned():
    (found,) = warnings(BOARD + HEADER + "4S S 10 SA\n4S S 10 HK\n4S S 9 DQ\n4S S 9 C2\n").items()
    assert found[0] == (4, "wrong-hands")
    assert found[1].startswith("the hand record looks wrong: the leader does not hold 4 of 4 leads")
    turned = '[Deal "E:AQ52.K83.Q74.J62 T4.QT95.KJ92.T85 KJ963.A72.A5.KQ4 87.J64.T863.A973"]\n'
    (message,) = warnings(turned + HEADER + "4S S 10 D3\n4S S 10 CA\n4S S 9 H4\n").values()
    assert message.endswith("they fit if each hand is moved one seat anticlockwise")


def test_hands_from_another_file():
    rows = pbn.loads("Board,NS,EW,Contract,Declarer,Tricks,Lead\n1,1,2,4S,S,10,3D\n1,3,4,4S,S,10,2D\n")
    entries = [Entry(row, None, pbn.check(row).outcome) for row in rows]
    ((entry, fault),) = entry_mistakes(game(BOARD).deal, entries)
    assert (fault.rule.code, entry.game.source.line_of(fault.at)) == ("lead-not-held", 3)
    assert entry_mistakes(None, entries) == []


@pytest.mark.parametrize("name", ["ruter/pairs.pbn", "ruter/sm1.pbn"])
def test_real_events_have_no_false_hand_records(corpus, name):
    found = [finding.code for finding in pbn.validate(corpus / name)]
    assert "lead-not-held" in found
    assert "wrong-hands" not in found
