"""The package and the command, as whole processes."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pbntools
from pbntools.cli.main import COMMANDS

ROOT = Path(__file__).parent.parent
NAMES = [name for group in COMMANDS.values() for name in group]


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, cwd=ROOT, env=os.environ | environment)


def loaded_by(code):
    result = python("-c", f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n{code}")
    assert result.returncode == 0, result.stderr
    return set(result.stderr.decode().split())


def test_the_library_loads_neither_rich_nor_click():
    loaded = loaded_by("import pbntools as pbn; [pbn.check(game) for game in pbn.load('examples/lesson.pbn')]")
    assert loaded & {"lark", "rich", "click", "textual", "jinja2"} == {"lark"}


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [("--help", set()), ("calc score 4S 10", set()), ("validate examples/lesson.pbn", {"lark"})],
)
def test_short_commands_load_only_what_they_need(arguments, wanted):
    loaded = loaded_by(f"sys.argv[1:] = {arguments.split()}; from pbntools.cli.main import run; run()")
    assert loaded & {"lark", "rich", "textual", "jinja2", "multiprocessing"} == wanted
    heavy = ("bidding", "players", "advice", "match", "teaching", "replay", "analysis.solver", "events.gather")
    assert loaded.isdisjoint(f"pbntools.{name}" for name in (*heavy, "validation.workers", "formats.usebio"))


def test_type_checkers_see_just_the_names_that_exist():
    tree = ast.parse(Path(pbntools.__file__).read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and "pbntools" in node.module]
    typed = {alias.asname: node.module for node in imports for alias in node.names}
    assert sorted(typed) == pbntools.__all__
    assert all(getattr(pbntools, name) is getattr(sys.modules[module], name) for name, module in typed.items())


@pytest.mark.parametrize("name", NAMES)
def test_every_help_has_an_example(run, name):
    assert f"  pbn {name}" in run(name, "--help").stdout.partition("Example")[2]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize(
    "arguments",
    [
        "validate examples/mistakes.pbn",
        "score examples/pairs.pbn --travellers",
        "replay examples/lesson.pbn --plain",
        "show examples/lesson.pbn",
        "stats examples/lesson.pbn",
        "chart",
    ],
)
def test_an_output_that_cannot_hold_suit_symbols_gets_letters(run, arguments, encoding, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = python("-m", "pbntools", *arguments.split(), PYTHONIOENCODING=encoding, LC_ALL="C", PYTHONUTF8="0")
    assert b"Traceback" not in result.stderr
    assert result.stdout.decode(encoding).split() == run(*arguments.split(), "--ascii").stdout.split()


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "pbntools", "deal", "--boards", "800"]  # a few times what a pipe holds
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as process:
        assert process.stdout.readline().startswith(b"% PBN")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_function_that_takes_games_takes_a_path_or_one_game(examples):
    path = examples / "pairs.pbn"
    boards = path.read_text(encoding="utf-8").count("[Board ")
    assert pbntools.stats(path)["games"] == len(list(pbntools.select(str(path)))) == boards
    assert len(pbntools.score_event(path).ranking) == 10
    assert pbntools.stats(next(pbntools.load(path)))["games"] == 1
