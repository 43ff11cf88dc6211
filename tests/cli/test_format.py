import gzip

import pytest

from tests.support.games import as_file, random_games
from tests.support.records import GAME, codes

LOOSE = GAME.replace('"4S"', '"4♠"')


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(LOOSE, encoding="utf-8")
    return path


def test_only_write_changes_the_file(run, path):
    printed = run("format", path)
    assert (printed.exit_code, codes(printed.stdout_bytes, export=True)) == (0, [])
    assert [run("format", path, flag).exit_code for flag in ("--check", "--diff")] == [1, 1]
    assert run("format", path, "-o", path).exit_code == 2
    assert path.read_text(encoding="utf-8") == LOOSE
    assert run("format", path, "--write").exit_code == 0
    assert path.read_bytes() == printed.stdout_bytes
    assert run("format", path, "--check").exit_code == 0


def test_the_diff_shows_each_change_of_a_long_file(run):
    text = run("format", "-", stdin=as_file(random_games(1, 60))).stdout_bytes.replace(b'"None"', b'"Love"')
    lines = run("format", "-", "--diff", stdin=text).stdout.splitlines()[2:]
    assert [line for line in lines if line[0] in "+-"] == ['-[Vulnerable "Love"]', '+[Vulnerable "None"]'] * 15
    old = text.decode().splitlines()
    assert all(
        old[int(line.split()[1][1:].split(",")[0]) + 2] == '[Vulnerable "Love"]' for line in lines if line[0] == "@"
    )


def test_a_gzip_file_stays_one(run, tmp_path):
    path = tmp_path / "club.pbn.gz"
    path.write_bytes(gzip.compress(LOOSE.encode()))
    run("format", path, "--write")
    assert codes(gzip.decompress(path.read_bytes()), export=True) == []


@pytest.mark.parametrize(
    "text",
    [f"<p>Our page</p>\n<PBN>\n{GAME}</PBN>\n", "No games.\n", f'{GAME}\n[Site "{"x" * 1_000_001}"]\n'],
    ids=range(3),
)
def test_write_refuses_to_lose_anything(run, path, text):
    path.write_text(text)
    result = run("format", path, "--write")
    assert (result.exit_code, "left as it is" in result.stderr, path.read_text()) == (1, True, text)


def test_write_takes_whole_files(run, path):
    assert run("format", path, "--write", "--game", "1").exit_code == 2


def test_a_game_with_errors_is_printed_and_named(run):
    result = run("format", "-", stdin=GAME.replace('"10"', '"11"'))
    assert (result.exit_code, '[Result "11"]' in result.stdout, "result-mismatch" in result.stderr) == (1, True, True)


def test_an_input_with_no_games_does_not_empty_the_output_file(run, path):
    assert run("format", "-", "-o", path, stdin="").exit_code == 1
    assert path.read_text(encoding="utf-8") == LOOSE
