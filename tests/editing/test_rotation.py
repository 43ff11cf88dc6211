import random
from dataclasses import replace

import pytest

import pbntools as pbn
from pbntools.checks.report import Report
from pbntools.editing.rotation import rotate, rotated
from pbntools.editing.source_text import CannotChangeError
from tests.support.games import as_file, random_games
from tests.support.mutations import mutated

DEAL = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'


def one(text):
    (game,) = pbn.loads(text)
    return game


def codes(game):
    return sorted(finding.code for finding in pbn.check(game).findings if finding.severity == "error")


def declarers_scores(game):
    outcomes = [result.outcome for result in pbn.check(game).results]
    return [(outcome.contract, outcome.tricks, outcome.score and outcome.score.total) for outcome in outcomes]


def test_four_rotations_change_nothing():
    for game in pbn.loads(as_file(random_games(1, 40))):
        again = rotate(rotate(rotate(rotate(game))))
        assert (again, again.source.text.strip(), again.number) == (game, game.source.text.strip(), game.number)
        assert rotate(rotate(game)) == rotate(game, 2) == rotate(rotate(game, -1), 3) != game


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_rotation_keeps_declarers_score(turns):
    made = random_games(turns, 40, passed_out=False)
    for facts, game in zip(made, pbn.loads(as_file(made)), strict=True):
        new = rotate(game, turns)
        before, after = pbn.check(game).outcome, pbn.check(new).outcome
        assert not codes(new)
        assert (after.declarer, new.dealer) == ((facts.declarer + turns) % 4, (facts.dealer + turns) % 4)
        assert (after.score.total, after.score_ns) == (before.score.total, before.score_ns * (-1) ** turns)
        for seat in pbn.Seat:
            assert new.player(seat.after(turns)) == game.player(seat)
            assert {card.text for card in new.deal[seat.after(turns)]} == set(facts.hands[seat])


@pytest.mark.parametrize(
    ("old", "once", "twice"),
    [
        ('NorthNA "a@example.org"', 'EastNA "a@example.org"', 'SouthNA "a@example.org"'),
        ('WestType "program"', 'NorthType "program"', 'EastType "program"'),
        ('PairNS "7"', 'PairEW "7"', 'PairNS "7"'),
        ('BidSystemEW "Acol"', 'BidSystemNS "Acol"', 'BidSystemEW "Acol"'),
        ('HomeTeam "Owls"', 'VisitTeam "Owls"', 'HomeTeam "Owls"'),
        ('SouthRating "12"', 'WestRating "12"', 'NorthRating "12"'),
        ('Northern "N"', 'Northern "N"', 'Northern "N"'),
        ('Site "North"', 'Site "North"', 'Site "North"'),
        ('Dealer "west"', 'Dealer "north"', 'Dealer "east"'),
        ('Dealer "?"', 'Dealer "?"', 'Dealer "?"'),
        ('Declarer "^S"', 'Declarer "^W"', 'Declarer "^N"'),
        ('Vulnerable "NS"', 'Vulnerable "EW"', 'Vulnerable "NS"'),
        ('Vulnerable "Both"', 'Vulnerable "Both"', 'Vulnerable "Both"'),
        ('Hidden "WNE"', 'Hidden "NES"', 'Hidden "ESW"'),
        ('Result "NS 9 EW 4"', 'Result "EW 9 NS 4"', 'Result "NS 9 EW 4"'),
        ('Result "9"', 'Result "9"', 'Result "9"'),
        ('Score "EW -100"', 'Score "NS -100"', 'Score "EW -100"'),
        ('Score "420"', 'Score "420"', 'Score "420"'),
        ('ScoreIMP "ns 3"', 'ScoreIMP "ew 3"', 'ScoreIMP "ns 3"'),
        ('ScoreMP "NS 3 EW 1"', 'ScoreMP "EW 3 NS 1"', 'ScoreMP "NS 3 EW 1"'),
        ('ScorePercentage "NS 75"', 'ScorePercentage "EW 75"', 'ScorePercentage "NS 75"'),
        ('ScoreRubber "NS 50/40"', 'ScoreRubber "EW 50/40"', 'ScoreRubber "NS 50/40"'),
        (
            'ScoreRubberHistory "NS 0 30/60 EW 0 0/0"',
            'ScoreRubberHistory "NS 0 0/0 EW 0 30/60"',
            'ScoreRubberHistory "NS 0 30/60 EW 0 0/0"',
        ),
        ('OptimumScore "NS -100"', 'OptimumScore "EW -100"', 'OptimumScore "NS -100"'),
        ('OptimumScore "E 3N,EW 4S; -630"', 'OptimumScore "S 3N,NS 4S; 630"', 'OptimumScore "W 3N,EW 4S; -630"'),
        ('ParContract "N 4S+1; NS 5C="', 'ParContract "E 4S+1; EW 5C="', 'ParContract "S 4S+1; NS 5C="'),
        ('OptimumContract "3S S 9"', 'OptimumContract "3S W 9"', 'OptimumContract "3S N 9"'),
        ('ParScore "-140"', 'ParScore "140"', 'ParScore "-140"'),
        ('ParScore "3NT.9.EW"', 'ParScore "3NT.9.NS"', 'ParScore "3NT.9.EW"'),
        ('Minimax "4SS420"', 'Minimax "4SW-420"', 'Minimax "4SN420"'),
        ('Ability "N:1 E:2 S:3 W:4"', 'Ability "N:4 E:1 S:2 W:3"', 'Ability "N:3 E:4 S:1 W:2"'),
        (
            'DoubleDummyTricks "11111333332222244444"',
            'DoubleDummyTricks "44444222221111133333"',
            'DoubleDummyTricks "33333111114444422222"',
        ),
    ],
)
def test_a_tag_turns(old, once, twice):
    game = one(f"[{old}]\n")
    assert [rotate(game, turns).source.text for turns in (1, 2)] == [f"[{once}]\n", f"[{twice}]\n"]


def test_tables_turn():
    game = rotate(
        one(
            '[Vulnerable "NS"]\n'
            '[ScoreTable "PairId_NS\\2R;pairid_ew;PlayerId_North;Contract;Declarer;Result;+Score_NS;ButlerDatum"]\n'
            ' 1 2 9 4S N 10 620 300\n 3 4 8 2H "W" "NS 6" 50 -20\n 5 6 7 Pass - - 0 0\n'
            '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\nS  S 10\nW NT  3\n'
            '[TotalScoreTable "PairId;Direction"]\n1 "N-S"\n2 "E-W"\n'
        )
    )
    assert game.source.text == (
        '[Vulnerable "EW"]\n'
        '[ScoreTable "PairId_EW\\2R;pairid_ns;PlayerId_East;Contract;Declarer;Result;+Score_EW;ButlerDatum"]\n'
        ' 1 2 9 4S E 10 620 -300\n 3 4 8 2H "N" "EW 6" 50 20\n 5 6 7 Pass - - 0 0\n'
        '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\nW  S 10\nN NT  3\n'
        '[TotalScoreTable "PairId;Direction"]\n1 "E-W"\n2 "N-S"\n'
    )
    assert [(row.ns, row.outcome.score_ns) for row in pbn.check(game).results] == [("2", -620), ("4", -50), ("6", 0)]


def test_what_cannot_turn_is_kept_and_named():
    text = (
        '[Dealer "N"] {North opens.}\n[Lore "N"]\n[Minimax "odd"]\n[Auction "N"]\n1C =1= +\n[Note "1:asks South"]\n'
        '[TotalScoreTable "PairId;Direction"]\n1 "N-S"\n2 "Ø-V"\n'
    )
    unturned = set()
    new = rotated(Report(one(text)), 1, unturned)
    assert unturned == {"comments", "notes", "Lore", "Minimax", "Direction in TotalScoreTable"}
    assert new.source.text == text.replace('Dealer "N', 'Dealer "E').replace('Auction "N', 'Auction "E')


def test_marks_that_the_number_gave_are_spelled_out():
    game = rotate(one('[Board "2"]\n' + DEAL + '[Declarer "N"][Contract "7S"][Result "13"]'))
    assert (game.dealer, game.vulnerable) == (pbn.Seat.SOUTH, pbn.Vulnerability.EW)
    assert pbn.check(game).outcome.score_ns == -2210


def test_inherited_tags_turn_too():
    text = '[North "##Wren"][East "Lark"][Board "1"]\n' + DEAL + '\n[East "#"][Contract "7S"][Declarer "N"]\n'
    for game in map(rotate, pbn.loads(text)):
        assert [game.player(seat) for seat in pbn.Seat] == [None, "Wren", "Lark", None]
        assert len(game.deal[pbn.Seat.EAST].spades) == 13


def test_a_game_with_errors_loses_nothing():
    text = '[Dealer N]\n[Deal "N:AKZ... - - -"]\n[Auction "N"]\n1C what?! 9H X X\n[Play "E"]\nS1 ?? HK\n[Dealer "W"]\n'
    game = one(text)
    new = rotate(game)
    turned = text.replace("Dealer N", 'Dealer "E"').replace('Play "E', 'Play "S').replace('"N', '"E')
    assert new.source.text == turned
    assert codes(new) == codes(game) != []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Dealer "Black"]', "Dealer tag cannot be read"),
        ('[Deal "AKQ... - - -"]', "Deal tag cannot be read"),
        ('[East "Lark"]\n[North "Wre\n', "North tag is cut short"),
        ('[ScoreTable "Contract;Declarer;Result"]\n4S N 10\n4S S\n4H E 9\n', "a row of its ScoreTable"),
    ],
)
def test_a_game_is_never_half_turned(text, message):
    with pytest.raises(ValueError, match=message):
        rotate(one(text))


def test_damaged_games_keep_their_faults_and_their_text():
    rng, turned = random.Random(1), 0
    for made in random_games(9, 150):
        for game in pbn.loads(mutated(rng, made.text)):
            try:
                new = rotate(game)
            except CannotChangeError:
                continue
            turned += 1
            assert codes(new) == codes(game)
            assert [each.text for each in new.comments] == [each.text for each in game.comments]
            assert (new.auction and new.auction.calls) == (game.auction and game.auction.calls)
            assert (new.play and new.play.cards) == (game.play and game.play.cards)
    assert turned > 120


def test_a_role_is_turned_to_a_seat():
    for game in pbn.loads(as_file(random_games(5, 12, passed_out=False))):
        assert pbn.check(rotate(game, "declarer=S")).outcome.declarer is pbn.Seat.SOUTH
        assert rotate(game, "dealer=west").dealer is pbn.Seat.WEST
    assert rotate(game := one(DEAL), "declarer=S") is game


def test_a_game_changed_in_code_turns():
    game = replace(one(DEAL + '[Dealer "N"]'), dealer=pbn.Seat.SOUTH)
    assert (rotate(game).dealer, rotate(game).deal) == (pbn.Seat.WEST, game.deal.rotated(1))


def test_real_games_keep_their_scores_and_turn_back(corpus):
    turned = 0
    for path in sorted(corpus.glob("*/*.[pP][bB][nN]")):
        for game, _ in zip(pbn.load(path), range(12), strict=False):
            if not codes(game):
                new = rotate(game)
                assert (codes(new), declarers_scores(new)) == ([], declarers_scores(game)), (path, game.number)
                back = rotate(new, 3)
                assert (back.deal, back.play, back.comments) == (game.deal, game.play, game.comments)
                assert back.tables == game.tables
                turned += 1
    assert turned > 400


def test_a_lessons_marks_turn_with_the_hands():
    marks = "[show S] South bids [BID 2S] [SHOW ns] [show none] [showcards N:SA,S2 W:D4] [choose-card SA] [play W:S2]"
    turned = "[show W] South bids [BID 2S] [SHOW EW] [show none] [showcards E:SA,S2 N:D4] [choose-card SA] [play N:S2]"
    game = rotate(one(f'{DEAL}[Student "S"]\n{{{marks}}}\n'))
    assert (game.tags["Student"], [comment.text for comment in game.comments]) == ("W", [turned])
