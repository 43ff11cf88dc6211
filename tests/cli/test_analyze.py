import json
import os
import subprocess
import sys

import pytest

import pbntools as pbn
from pbntools.analysis import optimum
from tests.support.finesses import LOSING_FINESSE, NO_FINESSE
from tests.support.minimax import SOLID, needs_solver

# In notrump West can cash six spades. Once in, North-South have three hearts, five diamonds and four clubs.
DEAL = "N:32.AKQ.AKQJT.432 654.JT98.987.876 87.7654.654.AKQJ AKQJT9.32.32.T95"
NAMES = '[West "Wren"]\n[North "Nightjar"]\n[East "Egret"]\n[South "Grey Swift"]\n'
# North-South make 7♠ or 7♦, and East-West 7♥ or 7♣, so spades win the auction.
SOLID_TRICKS = "0d0d0" * 2 + "00d0d" * 2


def board(deal=SOLID, more="", number=1):
    return f'[Board "{number}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{deal}"]\n{more}\n'


def played(result, cards=None, contract="3NT", deal=DEAL):
    tags = f'{NAMES}[Declarer "S"]\n[Contract "{contract}"]\n[Result "{result}"]\n'
    return board(deal, tags + (f'[Play "W"]\n{cards}\n*\n' if cards else ""))


@pytest.fixture
def analyzed(run):
    def as_json(text, *options):
        return json.loads(run("analyze", "-", "--format", "json", *options, stdin=text).stdout)

    return as_json


@pytest.mark.parametrize(("python", "says_so"), [((3, 13), False), ((3, 14), True)])
def test_without_the_solver_it_says_how_to_install_it(examples, python, says_so):
    code = (
        "import sys; sys.modules['endplay'] = None; import pbntools.cli.main, pbntools.analysis.errors as errors;"
        f"errors.sys = type('sys', (), dict(version_info={python})); pbntools.cli.main.run()"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "analyze", examples / "lesson.pbn"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.endswith('in the project\'s folder: pip install ".[solver]"\n')
    assert ("only up to Python 3.13" in done.stderr) == says_so


@pytest.mark.parametrize(
    "options",
    [
        ("--audit", "--format", "pbn"),
        ("--audit", "--summary"),
        ("--fair", "--format", "pbn"),
        ("--player", "Wren", "--format", "pbn"),
        ("--player", " "),
    ],
)
def test_wrong_usage(run, options):
    assert run("analyze", "-", *options, stdin=board()).exit_code == 2


@needs_solver
class TestGames:
    def test_the_table_and_par(self, analyzed):
        [game] = analyzed(board())["games"]
        north, east = {"NT": 0, "S": 13, "H": 0, "D": 13, "C": 0}, {"NT": 0, "S": 0, "H": 13, "D": 0, "C": 13}
        assert game["table"] == {"N": north, "S": north, "E": east, "W": east}
        assert game["par"] == {"score_ns": 1510, "contracts": ["7S NS ="]}
        assert (game["game"], game["board"], game["costly_cards"], game["against_par"]) == (1, "1", [], None)

    def test_a_lead_that_cost_and_a_sound_claim(self, analyzed):
        [game] = analyzed(played(12, "C5 C2 C6 CJ"))["games"]
        [card] = game["costly_cards"]
        assert (card["trick"], card["seat"], card["card"], card["cost"], card["player"]) == (1, "W", "C5", 5, "Wren")
        assert card["better"] == ["SA", "SK", "SQ", "SJ", "ST", "S9"]
        assert game["claim"] == {"cards": 4, "tricks": 12, "best": 12, "sound": True}
        par = game["par"]["score_ns"]
        # 3NT-2 is -100, and 3NT+3 is 490.
        assert game["against_par"] == {
            "difference_ns": 490 - par, "bidding": -100 - par, "opening_lead": 590,
            "declarer_play": 0, "defence": 0, "claim": 0, "other": 0,
        }  # fmt: skip

    def test_an_unsound_claim(self, run, analyzed):
        text = played(9, "SA S2 S4 S7")
        [game] = analyzed(text)["games"]
        assert (game["claim"]["sound"], game["claim"]["best"], game["against_par"]["claim"]) == (False, 7, 500)
        assert "not sound, best defence holds declarer to 7" in run("analyze", "-", stdin=text).stdout

    @pytest.mark.parametrize(("cards", "lead"), [(None, None), ("SA - - -", 0)])
    def test_what_is_not_recorded_is_not_judged(self, analyzed, cards, lead):
        [game] = analyzed(played(9, cards))["games"]
        split = game["against_par"]
        assert (game["claim"], split["declarer_play"], split["opening_lead"], split["other"]) == (None, None, lead, 500)

    def test_a_passed_out_board_is_all_bidding(self, analyzed):
        [game] = analyzed(board(more='[Contract "Pass"]\n'))["games"]
        assert (game["against_par"]["difference_ns"], game["against_par"]["bidding"]) == (-1510, -1510)

    def test_a_revoke_that_stood_is_neither_a_costly_card_nor_a_claim(self, analyzed):
        [game] = analyzed(played(9, "SA ^R C2 S4 S7"))["games"]
        assert (game["costly_cards"], game["claim"], game["against_par"]["other"]) == ([], None, 500)

    def test_an_illegal_play_leaves_the_table(self, run):
        result = run("analyze", "-", stdin=played(9, "SA H2 S4 S7"))
        assert result.exit_code == 1
        assert "Par NS" in result.stdout
        assert "The play is not analysed" in result.stdout

    def test_an_ending_has_costly_cards_but_no_table(self, analyzed):
        text = '[Deal "N:AQ... 43... 65... K2..."]\n[Contract "NT"]\n[Declarer "S"]\n[Play "W"]\nS2 SA S3 S5\n*\n'
        [game] = analyzed(text)["games"]
        assert game["table"] is None
        assert [(card["card"], card["better"]) for card in game["costly_cards"]] == [("SA", ["SQ"])]

    @pytest.mark.parametrize(
        ("deal", "reason"),
        [
            (SOLID[:-1], "the hands have 13, 13, 13 and 12 cards"),
            (SOLID.replace("2... ", "...2 ", 1), "♣2 is dealt twice"),
            ("N:AKQJT98765432... - ..AKQJT98765432. -", "the hands of East and West cannot be seen"),
            ("N:A... K... Q... J...", "an end position has no table of makeable tricks"),
            ("nonsense", "the deal cannot be read"),
            ("", "no deal is recorded"),
        ],
    )
    def test_a_bad_deal_gets_a_message_and_hides_no_other(self, analyzed, tmp_path, monkeypatch, deal, reason):
        monkeypatch.chdir(tmp_path)
        bad, good = analyzed(board(deal) + board(number=2))["games"]
        assert (bad["table"], bad["par"], bad["costly_cards"], bad["reason"]) == (None, None, None, reason)
        assert good["par"]["score_ns"] == 1510
        assert not list(tmp_path.iterdir())

    def test_three_hands_are_enough(self, analyzed):
        assert analyzed(board(SOLID.rpartition(" ")[0] + " -"))["games"][0]["par"]["score_ns"] == 1510

    def test_each_distinct_deal_is_solved_once(self, analyzed, monkeypatch):
        asked, solve = [], optimum.solve_tables
        monkeypatch.setattr(optimum, "solve_tables", lambda deals: asked.extend(deals) or solve(deals))
        turned = SOLID.replace("N:", "E:")
        games = analyzed((board() + board(turned, number=2)) * 150)["games"]
        assert [game["par"]["score_ns"] for game in games] == [1510, -1510] * 150
        assert len(asked) == 2

    def test_the_text_says_what_it_is_and_keeps_names_harmless(self, run):
        text = played(12, "C5 C2 C6 CJ").replace("Wren", "[bold]Wren\x1b[2J")
        output = run("analyze", "-", "--ascii", stdin=text * 2).stdout
        assert "all four hands in view" in output
        assert "C5 cost 5 tricks and let the contract make; better SAKQJT9" in output
        assert "[bold]Wren" in output
        assert "\x1b" not in output

    def test_it_runs_on_an_ascii_terminal_and_loads_only_the_bindings(self, examples):
        code = "import atexit, sys; atexit.register(lambda: print('endplay' in sys.modules))"
        code += "; import pbntools.cli.main; pbntools.cli.main.run()"
        command = [sys.executable, "-c", code, "analyze", examples / "lesson.pbn", "--game", "2", "--player", "Swift"]
        done = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
        assert (done.returncode, done.stderr, done.stdout.split()[-1]) == (0, b"", b"False")
        assert b"HK cost 1 trick and the contract" in done.stdout


@needs_solver
class TestPlayers:
    def test_each_player_is_charged_with_their_own_cards(self, analyzed):
        # In the second game dummy throws a winner on the third spade.
        spades = "SA S2 S4 S7\nSK S3 S5 S8\nSQ HA S6 H4\nH2 HK H8 H5"
        text = (
            played(12, "C5 C2 C6 CJ")
            + played(10, "C5 C2 C6 CJ\n" + "C9 C3 C7 CA\nCT C4 C8 CK\nH2 HA H8 CQ")
            + played(7, spades)
        )
        found = analyzed(text)
        players = {player["name"]: player for player in found["players"]}
        assert players["Wren"]["opening_lead"] == {"boards": 3, "costly_cards": 2, "tricks": 10}
        assert players["Wren"]["defence"]["costly_cards"] == 1
        assert players["Egret"]["opening_lead"] is None
        assert players["Nightjar"]["declarer_play"] is None
        dummy = [card for game in found["games"] for card in game["costly_cards"] if card["seat"] == "N"]
        assert [(card["card"], card["player"]) for card in dummy] == [("HA", "Grey Swift")]
        assert players["Grey Swift"]["declarer_play"]["tricks"] == dummy[0]["cost"]
        total = 490 + 430 - 100 - 3 * found["games"][0]["par"]["score_ns"]
        assert (players["Nightjar"]["against_par"], players["Egret"]["against_par"]) == (total, -total)

    def test_one_player(self, run, analyzed):
        text = played(9).replace("Grey Swift", "Siskin") + played(7)
        found = analyzed(text, "--player", "swift")
        assert [game["game"] for game in found["games"]] == [2]
        assert [player["name"] for player in found["players"]] == ["Grey Swift"]
        assert analyzed(text, "--summary")["games"] == []
        result = run("analyze", "-", "--player", "Dodo", "--format", "json", stdin=text)
        assert (result.exit_code, result.stdout) == (2, "")
        assert "nobody in the input is called 'Dodo'" in result.stderr

    def test_a_traveller_is_summed_up_for_each_pair(self, run, analyzed):
        rows = (
            '[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead"]\n'
            "1 1 3NT S 12 5C\n2 2 3NT S 7 SA\n3 3 3NT S 7 HA\n"
            '[TotalScoreTable "PairId;Direction;Names"]\n1 E-W "Wren - Egret"\n'
        )
        found = analyzed(board(DEAL, rows))
        assert [row["lead_cost"] for row in found["games"][0]["traveller"]] == [5, 0, None]
        players = {player["name"]: player for player in found["players"]}
        assert players["Wren - Egret"]["opening_lead"] == {"boards": 1, "costly_cards": 1, "tricks": 5}
        assert (players["Pair 1NS"]["play"], players["Wren - Egret"]["play"], players["Pair 2EW"]["play"]) == (
            590,
            -590,
            0,
        )
        output = run("analyze", "-", "--player", "Egret", stdin=board(DEAL, rows)).stdout
        assert "The lead of ♣5 cost 5 tricks." in output
        assert "Pair 2" not in output
        output = run("analyze", "-", "--player", "3", stdin=board(DEAL, rows.replace("1 E-W", "3 E-W"))).stdout
        assert ("Pair 3NS (NS) against Wren - Egret (EW)" in output, "Pair 2" in output) == (True, False)
        assert output.count("Wren - Egret") == 2


@needs_solver
def test_one_players_points_have_their_own_sign_and_the_worst_boards_are_ranked(run, analyzed):
    # Par is North-South's grand slam, for 1510.
    tags = NAMES + '[Declarer "N"]\n[Contract "{}"]\n[Result "13"]\n'
    text = "".join(board(more=tags.format(contract), number=1) for contract in ("7SX", "4S", "7SXX"))
    output = run("analyze", "-", "--player", "Egret", stdin=text).stdout
    assert "7♠X= by North (Nightjar): EW -1770" in output
    assert "EW +1000 against par: bidding +1000" in output
    assert "The worst boards against par\nBoard 1 (game 3): 7♠XX= by North\n  EW -730 against par" in output
    worst = analyzed(text, "--player", "Egret")["worst_boards"]
    assert [(each["game"], each["side"], each["against_par"]) for each in worst] == [(3, "EW", -730), (1, "EW", -260)]


@needs_solver
def test_a_travellers_row_has_the_sign_of_the_pair_that_is_asked_for(run):
    game = board(more='[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]\n1 2 7SX N 13\n')
    assert "EW -260 against par" in run("analyze", "-", "--player", "2", stdin=game).stdout
    assert "NS +260 against par" in run("analyze", "-", "--player", "1", stdin=game).stdout


@needs_solver
def test_a_contract_with_no_play_has_the_score_of_best_play(run, analyzed):
    game = board(more='[Declarer "N"]\n[Contract "4S"]\n')
    assert "best play makes 13 tricks, NS +510" in run("analyze", "-", stdin=game).stdout
    assert analyzed(game)["games"][0]["makeable_score_ns"] == 510


@needs_solver
def test_fair_tells_a_mistake_from_bad_luck(run, analyzed):
    text = NAMES + NO_FINESSE + NAMES + LOSING_FINESSE
    output = " ".join(run("analyze", "-", "--fair", stdin=text).stdout.split())
    assert "A mistake, on what South could see. ♠Q is better." in output
    assert "The line that punishes it is ♠2 ♠8 ♠A ♠3 (North wins), " in output
    assert "Bad luck: on what South could see, no card was clearly better." in output
    found = analyzed(text, "--fair")
    mistake, bad_luck = (game["costly_cards"][0]["fair"] for game in found["games"])
    assert (mistake["verdict"], mistake["better"]["card"], mistake["punishment"][0][2]) == ("mistake", "SQ", "SA")
    assert mistake["better"]["tricks"] > mistake["tricks"]
    assert (bad_luck["verdict"], bad_luck["better"], bad_luck["punishment"]) == ("bad_luck", None, [])
    assert "fair" not in analyzed(text)["games"][0]["costly_cards"][0]


@needs_solver
class TestPbn:
    def test_the_table_and_par_are_written_and_all_else_is_kept(self, run):
        more = (
            '[Mine "kept"]\n{A comment}\n[OptimumScore "EW 50"]\n[OptimumResultTable "Declarer Suit Tricks"]\nN S 2\n'
        )
        written = run("analyze", "-", "--format", "pbn", stdin=board(more=more)).stdout
        [game] = pbn.loads(written)
        assert (game.tags["OptimumScore"], game.tags["Mine"], game.comments[-1].text) == (
            "NS 1510",
            "kept",
            "A comment",
        )
        rows = game.tables["OptimumResultTable"].rows()
        assert (len(rows), rows[1]) == (20, {"Declarer": "N", "Denomination": "S", "Result": "13"})
        assert run("validate", "-", "--export", stdin=written.replace("\n", "\r\n")).exit_code == 0
        assert "Compared 21 figures in 1 game: no disagreement." in run("analyze", "-", "--audit", stdin=written).stdout

    def test_an_unreadable_table_or_par_is_replaced(self, run):
        more = '[OptimumScore "NS 7S; +1510"]\n[OptimumResultTable "Declarer;Denomination;Result"]\nN S\nN H 2\n'
        [game] = pbn.loads(run("analyze", "-", "--format", "pbn", stdin=board(more=more)).stdout)
        assert (game.tags["OptimumScore"], len(game.tables["OptimumResultTable"].rows())) == ("NS 1510", 20)

    def test_a_game_that_breaks_the_laws_keeps_its_fault_and_gets_its_table(self, run):
        result = run("analyze", "-", "--format", "pbn", stdin=played(9, "SA H2 S4 S7"))
        assert result.exit_code == 1
        assert "SA H2 S4 S7" in result.stdout
        assert "OptimumResultTable" in result.stdout

    @pytest.mark.parametrize("text", [board(SOLID[:-1]), board(more='[Auction "N"]\n1S what?\n')])
    def test_a_game_that_gets_no_table_stays_as_it_was(self, run, text):
        result = run("analyze", "-", "--format", "pbn", stdin=text)
        assert text.strip() in result.stdout
        assert "gets no table" in result.stderr


@needs_solver
class TestAudit:
    @pytest.mark.parametrize("mask", "016")
    def test_masked_values_are_no_disagreement(self, run, mask):
        text = board(more=f'[DoubleDummyTricks "{SOLID_TRICKS.replace("0", mask)}"]\n[OptimumScore "NS 7S; +1510"]\n')
        result = run("analyze", "-", "--audit", stdin=text)
        assert (result.exit_code, "no disagreement" in result.stdout) == (0, True)

    def test_wrong_figures_are_listed(self, run, analyzed):
        text = board(more=f'[DoubleDummyTricks "21{SOLID_TRICKS[2:]}"]\n[OptimumScore "EW 1510"]\n')
        [game] = analyzed(text, "--audit")["games"]
        assert [tuple(wrong.values()) for wrong in game["disagreements"]] == [
            ("DoubleDummyTricks", "N", "NT", 2, 0),
            ("DoubleDummyTricks", "N", "S", 1, 13),
            ("OptimumScore", None, None, -1510, 1510),
        ]
        result = run("analyze", "-", "--audit", stdin=text)
        assert result.exit_code == 1
        assert "OptimumScore gives NS -1510; the par is NS +1510: 7♠ NS =" in result.stdout

    def test_what_cannot_be_compared_is_said(self, run):
        text = board(more='[Ability "rubbish"]\n') + board(SOLID[:-1], '[OptimumScore "NS 90"]\n', 2)
        output = run("analyze", "-", "--audit", stdin=text).stdout
        assert "Not compared: Ability is not a table of tricks" in output
        assert "Not compared in full: 2 games." in output
        assert "nothing to audit" in run("analyze", "-", "--audit", stdin=board()).stdout


@needs_solver
def test_dummys_card_is_called_dummys(run):
    # The queen would have won the trick, and the ace the next.
    ending = '[Deal "N:AQ... 43... 65... K2..."]\n[Declarer "S"]\n[Contract "NT"]\n[Play "W"]\nS2 SA S3 S5\n*\n'
    assert "North (dummy)  ♠A cost 1 trick" in run("analyze", "-", stdin=NAMES + ending).stdout


@needs_solver
def test_why_a_result_is_not_scored_has_its_own_line(run):
    lines = run("analyze", "-", stdin=played(14)).stdout.splitlines()
    at = lines.index("3NT by South (Grey Swift): not scored; best play makes 7 tricks, NS -100")
    assert lines[at + 1].startswith("  No score: ")


@needs_solver
def test_a_traveller_says_how_to_see_its_rows(run):
    game = board(more='[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]\n1 2 7S N 13\n')
    assert "add --player" in run("analyze", "-", stdin=game).stdout
    assert "add --player" not in run("analyze", "-", "--player", "1", stdin=game).stdout


@needs_solver
def test_games_of_several_files_are_headed_by_their_files_names(run, tmp_path):
    paths = [tmp_path / "monday.pbn", tmp_path / "friday.pbn"]
    for path in paths:
        path.write_text(board())
    text = run("analyze", *map(str, paths)).stdout
    assert all(f"{path}: Board 1 (game 1)" in text for path in paths)
