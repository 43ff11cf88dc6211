"""Many small files give the same on several cores as on one."""

import gzip
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from pbntools.validation import files, shares
from pbntools.validation.workers import Workers
from tests.support.games import random_games

EXAMPLES = Path(__file__).parents[2] / "examples"
FAULTY = '[Event "#"]\n[Board "1"]\n[Deal "N:AA.. - - -"]\n'
"""It has an error, so it is copied as it is; and its Event must not become that of the file before."""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    games = [f'[South "Robin Wren"]\n{game.text}' for game in random_games(1, 6)]
    for number, game in enumerate(games * 2):
        (folder / f"a{number}.pbn").write_text(game)
    for name in ("lesson.pbn", "mistakes.pbn", "pairs.pbn", "match.lin"):
        (folder / f"b-{name}").write_bytes((EXAMPLES / name).read_bytes())
    (folder / "c.pbn").write_text(FAULTY)
    (folder / "d.pbn").write_bytes(b'[Event "\xa3\xf3d\x9f"]\n[North "Ma\xb3gorzata"]\n[Board "1"]\n')
    (folder / "e.pbn").write_bytes(b"")
    (folder / "f.pbn.gz").write_bytes(gzip.compress(games[0].encode()))
    (folder / "g.pbn.gz").write_bytes(gzip.compress(games[1].encode())[:-20])
    (folder / "h-large.pbn").write_text(f"% {'padding ' * 25}\n" * 150 + games[2])
    with zipfile.ZipFile(folder / "i.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        for number in range(5):
            packed.writestr(f"{number}.pbn", f"{games[number]}\n{FAULTY}")
    (folder / "j.zip").write_bytes(b"PK\x03\x04 cut short")
    (folder / "k.pbn").write_text('[Stage "##Final"]\n' + games[3])
    for number, game in enumerate(games):
        (folder / f"l{number}.pbn").write_text(game)
    return folder


@pytest.fixture
def submitted(monkeypatch):
    """The work that was sent to workers, where even a few files are enough for that."""
    for module in (files, shares):
        monkeypatch.setattr(module, "LARGE", 25_000)
    monkeypatch.setattr(shares, "SHARE", 2_000)
    sent, submit = [], Workers.submit
    monkeypatch.setattr(Workers, "submit", lambda self, work: sent.append(work) or submit(self, work))
    return sent


@pytest.mark.parametrize(
    "line",
    [
        "validate",
        "validate --format json --strict",
        "validate --board 2 --all",
        "stats --format json",
        "stats --player wren --format json",
        "convert --to pbn --game 1",
        *(f"convert --to {target}" for target in ("pbn", "lin", "json", "jsonl", "csv", "url")),
    ],
)
def test_two_cores_give_what_one_gives(run, archive, submitted, line):
    def outcome(jobs):
        result = run(*line.split(), archive, "--jobs", jobs)
        return result.exit_code, result.stdout_bytes, result.stderr, result.output

    alone = outcome(1)
    assert alone[1]
    assert not submitted
    assert outcome(2) == alone
    assert len(submitted) > 8


def test_a_few_files_start_no_worker(run, submitted):
    assert run("stats", EXAMPLES / "lesson.pbn", EXAMPLES / "match.lin", "--jobs", 2).exit_code == 0
    assert not submitted


@pytest.mark.parametrize("line", ["validate", "stats --player wren", "convert --to pbn"])
def test_workers_can_be_spawned_as_on_windows(run, archive, submitted, line):
    script = (
        "import multiprocessing as m; m.set_start_method('spawn'); from pbntools.validation import files;"
        "files.LARGE = 25_000; from pbntools.cli.main import run; run()"
    )
    spawned = subprocess.run([sys.executable, "-c", script, *line.split(), archive, "-j", "2"], capture_output=True)
    alone = run(*line.split(), archive, "--jobs", 1)
    assert (spawned.stdout, spawned.stderr) == (alone.stdout_bytes, alone.stderr_bytes)
