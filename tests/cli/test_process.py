"""`pbn` as a real process, with streams that a shell has redirected or closed, and with signals."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import pbntools as pbn
from tests.support.records import GAME

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell and signals")
PBN = [sys.executable, "-m", "pbntools"]
FAULTY = GAME.replace('"10"', '"11"')
LONG_GAME = f"{GAME}{{{'long ' * 2000}}}\n\n".encode()


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(pbn.__file__).parent.parent))
    Path("a.pbn").write_text(GAME)


def shell(line, **streams):
    """The exit code and the remarks of `pbn`, with the rest of a shell's line."""
    done = subprocess.run(["sh", "-c", f'exec "$@" {line}', "sh", *PBN], **{"stderr": subprocess.PIPE, **streams})
    return done.returncode, (done.stderr or b"").decode()


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("line", ["select - -o a.pbn < a.pbn", "select a.pbn >> a.pbn"])
def test_a_redirected_file_counts_as_an_input(line):
    code, said = shell(line)
    assert (code, "input" in said, Path("a.pbn").read_text()) == (2, True, GAME)


def test_dev_stdout_adds_to_a_log():
    assert shell("deal -n 1 -o /dev/stdout >> a.pbn") == (0, "")
    assert Path("a.pbn").read_text().startswith(GAME + "% PBN 2.1")


def test_a_file_that_cannot_be_finished_is_named_and_left_as_it_was(monkeypatch):
    import resource

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # under a limit on size, Python would save it cut short

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    assert shell("deal -n 50 -o a.pbn", preexec_fn=little_room) == (2, "pbn: a.pbn: File too large\n")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a.pbn": GAME}


def test_a_closed_standard_error_stops_nothing(closed_pipe):
    Path("faulty.pbn").write_text(f"{FAULTY}\n" * 5)
    assert shell("convert faulty.pbn -o out.csv", stdout=closed_pipe, stderr=closed_pipe)[0] == 1
    assert len(Path("out.csv").read_text().splitlines()) == 6
    Path("b.pbn").write_text(GAME)
    assert shell("format a.pbn b.pbn --write", stdout=closed_pipe, stderr=closed_pipe)[0] == 0
    assert Path("b.pbn").read_text().startswith("% PBN 2.1")


def test_a_command_with_a_file_to_write_needs_no_standard_stream():
    assert shell("deal -n 2 -o x.dup <&- >&- 2>&-")[0] == 0
    assert len(list(pbn.load("x.dup"))) == 2


def test_a_result_with_nowhere_to_go_is_told():
    assert shell("calc imps 420 >&-") == (2, "pbn: standard output is closed\n")


@pytest.mark.parametrize(
    ("line", "text", "code"),
    [
        ("validate --format concise", FAULTY, 1),
        ("validate --format concise", f"{FAULTY}\n" * 300, 1),
        ("convert --to jsonl", f"{GAME}\n" * 300 + FAULTY, 141),
        ("format", f"{GAME}\n" * 100, 0),
        ("format -o /dev/stdout", GAME, 0),
    ],
    ids=["at the end", "part-way", "before the error is met", "with no error", "named by -o"],
)
def test_a_closed_pipe_is_quiet_and_never_turns_failure_into_success(closed_pipe, line, text, code):
    Path("a.pbn").write_text(text)
    assert shell(f"{line} a.pbn", stdout=closed_pipe) == (code, "")


def test_split_names_files_in_an_ascii_locale():
    Path("a.pbn").write_text(f'[Site "Łódź"]\n{GAME}', encoding="utf-8")
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert shell("select a.pbn --split Site --into sites", env=ascii_locale)[0] == 0
    (path,) = Path("sites").iterdir()
    assert next(pbn.load(path)).tags["Site"] == "Łódź"
    assert path.name == "site-Lodz.pbn" or sys.platform == "darwin"  # whose names are always UTF-8


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_draft(name):
    number = getattr(signal, name)
    command = [*PBN, "convert", "-", "-o", "a.pbn"]

    def obey():  # a test run in the background, or under nohup, hands on an ignored signal
        signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=obey) as process:
        process.stdin.write(LONG_GAME * 40)  # far more than a pipe holds, so the work has begun when this returns
        process.stdin.flush()
        assert len(list(Path().glob(".*.tmp"))) == 1
        process.send_signal(number)
        _, said = process.communicate()
    assert (process.returncode, said) == (130 if name == "SIGINT" else -number, b"")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a.pbn": GAME}


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_no_worker_outlives_the_command(name):
    command = [*PBN, "validate", "-", "--jobs", "2", "--statistics"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            # Once all this has been taken, the input has proved large and the workers have started.
            process.stdin.write(LONG_GAME * 300)
            process.stdin.flush()
            process.send_signal(getattr(signal, name))
            process.communicate(timeout=60)  # each worker holds the pipes open while it lives
        finally:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == -getattr(signal, name)
