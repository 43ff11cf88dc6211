import json

from tests.support.games import as_file, random_games

GAME = '[North "Ann \x1b[31mWren"][Vulnerable "None"][Declarer "N"][Contract "4S"][Result "{}"]\n\n'


def words(result):
    return [line.split() for line in result.stdout.splitlines()]


def test_the_text_gives_counts_rates_and_bars(run):
    result = run("stats", "-", stdin=GAME.format(10) * 3 + GAME.format(9))
    assert ["Contracts", "3", "made,", "1", "down"] in words(result)
    assert ["4♠", "4", "75%", "█" * 16] in words(result)
    assert "High-card points" not in result.stdout


def test_every_part_fits_a_plain_terminal(run):
    result = run("stats", "-", "--ascii", stdin=as_file(random_games(1, 60)))
    assert result.stdout.isascii()
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert {"Games", "Contracts", "Opening", "High-card", "Shapes"} <= {line[0] for line in words(result) if line}
    assert next(line for line in words(result) if line[:1] == ["4-4-3-2"])[6] == "21.6%"


def test_a_player(run):
    result = run("stats", "-", "--player", "ann", stdin=GAME.format(10) + GAME.format(9))
    assert ["as", "declarer", "2", "1", "1", "50%", "made"] in words(result)
    assert "Mean score +185 over 2 boards" in result.stdout
    assert "\ufffd[31mWren" in result.stdout


def test_a_name_that_matches_nobody_or_several_is_remarked(run):
    text = '[North "Ann Wren"]\n[Contract "Pass"]\n\n[East "Bo Wren"]\n[Contract "Pass"]\n'
    nobody = run("stats", "-", "--player", "Lark", stdin=text)
    assert (nobody.exit_code, nobody.stdout, nobody.stderr) == (2, "", "pbn: nobody in the input is called 'Lark'\n")
    assert "More than one name matches" in run("stats", "-", "--player", "Wren", stdin=text).stderr


def test_a_sheets_leads_are_counted(run):
    sheet = "Board,Contract,By,Tricks,Lead\n1,4S,N,10,KH\n1,4S,N,9,HK\n1,4S,N,9,\n"
    assert "Opening leads  2" in run("stats", "-", stdin=sheet).stdout


def test_a_bad_record_is_counted_and_the_rest_go_through(run):
    result = run("stats", "-", "--format", "json", stdin=GAME.format(99) + GAME.format(10))
    data = json.loads(result.stdout)
    assert (result.exit_code, data["games"], data["games_with"]["errors"], data["contracts"]["made"]) == (1, 2, 1, 1)
