"""Matchpoints, Butler, cross-IMPs and the InstantScoreTable, on boards small enough to score by hand."""

from fractions import Fraction as F  # noqa: N817

import pytest

import pbntools as pbn
from tests.support.events import (
    BOTH_SCORES,
    CONTRACTS,
    DEAL,
    OTHER_DEAL,
    north,
    played,
    points,
    score,
    standings,
    tags,
    traveller,
)

THREE = traveller(1, "1 2 420|3 4 450|5 6 -50")
FOUR = traveller(1, "1 2 620|3 4 170|5 6 140|7 8 -100")


class TestMatchpoints:
    def test_both_scales(self):
        assert points(score(THREE)) == [(2, 2), (4, 0), (0, 4)]
        assert points(score(THREE, scoring="MP;MP2")) == [(1, 1), (2, 0), (0, 2)]

    def test_equal_results_share_a_rank(self):
        scores = score(traveller(1, "1 2 420|3 4 420|5 6 450|7 8 -50"))
        assert north(scores) == [3, 3, 6, 0]
        assert [(one.id, one.rank, one.tied) for one in scores.ranking[:4]] == [
            ("5", 1, False),
            ("1", 2, True),
            ("3", 2, True),
            ("7", 4, False),
        ]

    def test_a_short_board_is_scaled_up_unless_that_is_turned_off(self):
        text = THREE + traveller(2, "1 4 100|3 6 50")
        assert north(score(text))[3:] == [F(7, 2), F(1, 2)]
        assert north(score(text, factoring=False))[3:] == [2, 0]

    def test_a_row_counts_as_often_as_its_multiplicity(self):
        assert north(score(traveller(1, "450 1|420 3|-50 2", "Score_NS;Multiplicity"))) == [10, 6, 1]

    def test_a_score_or_a_contract_is_enough(self):
        rows = "1 2 4S N 10 - -|3 4 - - - 450 -|5 6 - - - - 50|7 8 Pass - - - -"
        assert north(score(traveller(1, rows, CONTRACTS + ";Score_NS;Score_EW"))) == [4, 6, 0, 2]

    def test_a_stated_score_that_the_contract_denies_gets_a_warning(self):
        scores = score(traveller(1, "1 2 4S N 10 620|3 4 4S N 11 450", CONTRACTS + ";Score_NS"))
        assert north(scores) == [0, 2]
        assert "stated score is not what the contract gives in one result on board 1" in scores.warnings[0]

    def test_unequal_numbers_of_boards_rank_by_percentage(self):
        scores = score(THREE + traveller(2, "1 4 100|5 2 50|7 6 0"), fields=1)
        assert (standings(scores, "total")["1"], standings(scores, "total")["3"]) == (6, 4)
        assert [(one.id, one.average) for one in scores.ranking[:3]] == [("3", 100), ("6", 100), ("1", 75)]

    def test_a_fouled_board_is_scored_in_groups(self):
        scores = score(traveller(1, "1 2 420|3 4 450", Deal=DEAL) + traveller(1, "5 6 -50|7 8 -100", Deal=OTHER_DEAL))
        assert north(scores) == [1, 5, 5, 1]
        assert "board 1 was played in 2 different forms" in scores.warnings[0]

    def test_individuals(self):
        columns = "PlayerId_North;PlayerId_South;PlayerId_East;PlayerId_West;Score_NS"
        text = traveller(1, "1 2 3 4 420|5 6 7 8 -50", columns) + traveller(2, "1 3 5 7 90|2 4 6 8 90", columns)
        assert standings(score(text), "total") == {"1": 3, "2": 3, "7": 3, "8": 3, "3": 1, "4": 1, "5": 1, "6": 1}


class TestWhatIsLeftOut:
    @pytest.mark.parametrize("row", ["7 8 - - -", "7 8 4S N -", "7 8 4S N 14", "7 8 8S N 9", "7 8 4S"])
    def test_a_missing_or_unreadable_row_is_not_zero(self, row):
        scores = score(traveller(1, f"1 2 4S N 10|3 4 4S N 9|{row}", CONTRACTS))
        assert points(scores) == [(2, 0), (0, 2), (None, None)]
        assert [bool(line.reason) for line in scores.left_out] == [True]
        assert "7" not in standings(scores, "total")

    def test_a_game_that_contradicts_itself(self):
        auction = '[Auction "N"]\n3NT Pass Pass Pass\n\n'
        text = played(1, "4S N 10", PairNS=1) + played(1, "4S N 9", PairNS=2) + played(1, "4S N 11", PairNS=3)[:-1]
        assert north(score(text + auction)) == [2, 0, None]
        assert north(pbn.score_event(pbn.loads(text + auction), trust="tags")) == [2, 0, 4]

    def test_a_traveller_that_is_repeated_counts_once(self):
        assert north(score(THREE * 2)) == [2, 4, 0, None, None, None]

    def test_a_substitute_is_listed_but_not_ranked(self):
        text = traveller(1, "9 2 420|3 4 -50") + "".join(traveller(board, "1 2 90|3 4 120") for board in (2, 3, 4))
        assert [(one.id, one.rank) for one in score(text).ranking[:3]] == [("3", 1), ("1", 2), ("9", None)]
        assert score(text, min_boards=1).ranking[0].id == "9"
        assert standings(score(text, min_boards=4), "rank")["1"] is None


class TestAdjustedInTheFile:
    def test_averages_count_towards_the_top(self):
        text = traveller(1, "1 2 420 -|3 4 450 -|5 6 A+ A+|7 8 A- A|9 10 65% 35%", BOTH_SCORES)
        assert points(score(text)) == [
            (F(3, 2), F(13, 2)),
            (F(13, 2), F(3, 2)),
            (F("4.8"), F("4.8")),
            (F("3.2"), 4),
            (F("5.2"), F("2.8")),
        ]

    def test_a_pair_keeps_its_own_average_if_that_is_beyond_the_award(self):
        text = THREE + traveller(2, "3 4 A+ A-|1 2 90 -|5 6 90 -", BOTH_SCORES)
        assert points(score(text))[3] == (4, 0)
        assert points(score(text, fixed_averages=True))[3] == (F("2.4"), F("1.6"))

    def test_a_split_score_is_compared_in_each_direction(self):
        text = traveller(1, "1 2 420 -|3 4 170 -|5 6 -50 -450", BOTH_SCORES)
        assert points(score(text)) == [(4, 2), (2, 4), (0, 0)]

    def test_points_with_no_contract_are_an_award(self):
        text = traveller(
            1, "1 2 420 - -|3 4 170 - -|5 6 - 60 40", "PairId_NS;PairId_EW;Score_NS;Percentage_NS;Percentage_EW"
        )
        assert points(score(text))[2] == (F("2.4"), F("1.6"))

    @pytest.mark.parametrize(
        ("columns", "east", "taken"),
        [("Score_NS;Contract", "2.4", "EW A+"), ("Contract;Score_NS", "1.6", "EW A-")],
    )
    def test_a_lone_award_says_what_the_other_side_got(self, columns, east, taken):
        rows = "1 2 420 -|3 4 170 -" if columns.startswith("Score") else "1 2 - 420|3 4 - 170"
        scores = score(traveller(1, rows + "|5 6 - A+", f"PairId_NS;PairId_EW;{columns}"))
        assert points(scores)[2] == (F("2.4"), F(east))
        assert f"taken as NS A+ and {taken}" in scores.warnings[0]

    def test_two_awards_or_a_plain_average_need_no_warning(self):
        assert score(traveller(1, "1 2 420 -|3 4 A -|5 6 A+ A+", BOTH_SCORES)).warnings == []

    def test_average_plus_at_imps(self):
        text = traveller(1, "1 2 420 -|3 4 170 -|5 6 A+ A-", BOTH_SCORES)
        assert points(score(text, "butler"))[2] == points(score(text, "cross-imps"))[2] == (3, -3)
        assert points(score(text, scoring="Cross"))[2] == (6, -6)


class TestImps:
    def test_the_convention_names_the_scores_that_were_really_dropped(self):
        five = traveller(1, "1 2 980|3 4 450|5 6 420|7 8 170|9 10 -500")
        assert "2 highest and 2 lowest (Butler-4), as no board" in score(five, "butler", drop=9).conventions[0]
        short = five + traveller(2, "1 4 90|3 2 120")
        assert "fewer on a board with under 3 results" in score(short, "butler").conventions[0]

    def test_a_short_board_is_not_factored_nor_a_lone_result_scored(self):
        text = traveller(1, "1 2 90|3 4 90|5 6 90") + traveller(2, "1 4 A+|3 6 90")
        assert north(score(text, scoring="Cross", fixed_averages=True)) == [0, 0, 0, 3, None]

    @pytest.mark.parametrize(
        ("conventions", "datum", "imps"),
        [
            ({"scoring": "IMP;Butler-2"}, 160, [10, 0, -1, -6]),
            ({"scoring": "IMP;Butler"}, 210, [9, -1, -2, -7]),
            ({"scoring": "IMP;Butler;Median"}, 160, [10, 0, -1, -6]),
            ({"scoring": "IMP;Butler;IMP_1948"}, 210, [5, -1, -2, -4]),
            ({"drop": 0, "datum_step": 1}, 208, [9, -1, -2, -7]),
            ({}, 160, [10, 0, -1, -6]),
        ],
    )
    def test_butler(self, conventions, datum, imps):
        scores = score(FOUR, "butler", **conventions)
        assert scores.results[0].board.datum == datum
        assert points(scores) == [(won, -won) for won in imps]

    def test_the_experts_datum(self, toml):
        rulings = toml("[[datum]]\nboard = 1\nscore = 620")
        assert north(score(FOUR, rulings=rulings, scoring="IMP;Experts")) == [0, -10, -10, -12]
        with pytest.raises(pbn.ScoringError, match="experts' datum for board 1"):
            score(FOUR, scoring="IMP;Experts")

    @pytest.mark.parametrize(("scoring", "divisor"), [("Cross", 1), ("Cross1", 4), ("Cross2", 3), (None, 3)])
    def test_cross_imps(self, scoring, divisor):
        scores = score(FOUR, "cross-imps", scoring=scoring)
        assert north(scores) == [F(imps, divisor) for imps in (32, -2, -5, -25)]
        assert f"({scoring or 'Cross2'})" in scores.conventions[0]

    def test_a_sit_out_earns_the_pairs_own_average(self):
        text = THREE + traveller(2, "1 2 100 -|3 4 100 -|5 - Bye Bye", BOTH_SCORES)
        assert standings(score(text, "butler"), "total")["5"] == -20
        assert standings(score(text, "butler", credit_sit_outs=False), "total")["5"] == -10

    def test_a_lone_result_has_nothing_to_be_compared_with(self):
        (line,) = score(THREE + traveller(2, "1 2 100"), "cross-imps").left_out
        assert (line.score_ns, line.reason) == (100, "no other result to compare it with")


class TestInstant:
    TABLE = tags(InstantScoreTable="ScoreRange_NS;Percentage_NS") + '"420,*" 95\n420 70\n"0,420" 40\n"*,0" 10\n\n'

    @pytest.mark.parametrize(("result", "percent"), [("4S N 11", 95), ("4S N 10", 70), ("2S N 8", 40), ("2S E 8", 10)])
    def test_a_score_is_looked_up(self, result, percent):
        scores = score(played(1, result, PairNS=1, PairEW=2)[:-1] + self.TABLE)
        assert (scores.method, points(scores)) == ("instant", [(percent, 100 - percent)])
        assert standings(scores, "average") == {"1": percent, "2": 100 - percent}

    def test_a_board_with_no_table_is_left_out(self):
        scores = score(played(1, "4S N 10")[:-1] + self.TABLE + played(2, "4S N 10"))
        assert [line.reason for line in scores.left_out] == ["the board has no InstantScoreTable"]
