"""No command replaces an input or a protected file, and an -o file appears only once the work is done."""

import gzip
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import click
import pytest

import pbntools
from pbntools.cli.main import pbn
from tests.support.records import GAME

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs links")
COMMANDS = {name: pbn.get_command(None, name) for name in pbn.list_commands(None)}
PARAMETERS = {name: {each.name for each in command.params} for name, command in COMMANDS.items()}


@pytest.fixture(autouse=True)
def _in_a_folder_with_files(tmp_path, monkeypatch, examples):
    monkeypatch.chdir(tmp_path)
    for name in ("lesson.pbn", "pairs.pbn", "rulings.toml"):
        shutil.copyfile(examples / name, name)
    Path("old.pbn").write_text(GAME)
    Path("season").mkdir()
    for name in ("s.zip", "season/s.zip"):
        with zipfile.ZipFile(name, "w") as archive:
            archive.write("lesson.pbn")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refusal(run, line):
    """What a command said, having changed nothing and exited with 2."""
    before, result = contents(), run(*line.split())
    assert (result.exit_code, contents()) == (2, before)
    return result.stderr


@pytest.mark.parametrize(
    "line",
    [
        "select s.zip --board 1 -o s.zip",
        "select season -o season/s.zip",
        "select old.pbn -o season/../old.pbn",
        "score pairs.pbn --rulings rulings.toml -o rulings.toml",
    ],
)
def test_an_input_is_never_replaced(run, line):
    assert "would replace an input" in refusal(run, line)


@pytest.mark.parametrize("name", [name for name in COMMANDS if {"inputs", "output"} <= PARAMETERS[name]])
def test_no_command_replaces_its_input(run, name):
    refusal(run, f"{name} lesson.pbn -o lesson.pbn")


@posix_only
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_under_any_name(run, link):
    link("old.pbn", "other.pbn")
    assert "would replace an input" in refusal(run, "select old.pbn -o other.pbn")
    assert "would replace an input" in refusal(run, "select other.pbn -o old.pbn")


@pytest.mark.parametrize(
    "line",
    [
        "convert missing.pbn lesson.pbn -o old.pbn",
        "convert missing.pbn lesson.pbn -o new.csv",
        "score pairs.pbn missing.pbn -o old.pbn",
        "select lesson.pbn missing.pbn --split Board --into boards/new",
    ],
)
def test_a_command_that_fails_writes_nothing_and_says_so(run, line):
    assert re.search("was not written|No file was written", refusal(run, line))
    assert not Path("boards").exists()


def test_errors_in_the_games_do_not_hold_the_output_back(run, examples):
    assert run("select", examples / "mistakes.pbn", "-o", "old.pbn").exit_code == 1
    assert list(pbntools.load("old.pbn")) == list(pbntools.load(examples / "mistakes.pbn"))


@pytest.mark.parametrize("line", ["deal -o old.pbn", "format old.pbn --write"])
def test_a_read_only_file_is_not_replaced(run, line):
    Path("old.pbn").chmod(0o444)
    assert "old.pbn: it is read-only" in refusal(run, line)


def test_a_file_that_cannot_be_written_does_not_stop_the_others(run):
    Path("b.pbn").write_text(GAME)
    Path("old.pbn").chmod(0o444)
    assert run("format", "old.pbn", "b.pbn", "--write").exit_code == 2
    assert (Path("old.pbn").read_text(), Path("b.pbn").read_text()[:9]) == (GAME, "% PBN 2.1")


@posix_only
def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(run):
    Path("old.pbn").chmod(0o640)
    Path("link.pbn").symlink_to("old.pbn")
    assert run("deal", "-n", 3, "-o", "link.pbn").exit_code == 0
    assert (len(list(pbntools.load("old.pbn"))), Path("old.pbn").stat().st_mode & 0o777) == (3, 0o640)


@posix_only
@pytest.mark.parametrize("name", ["loop", "loop/a.pbn", "absent/a.pbn", "absent/", "old.pbn/a.pbn", "x" * 300])
def test_a_name_that_cannot_be_a_file_is_told(run, name):
    Path("loop").symlink_to("loop")
    assert f"pbn: {name}: " in refusal(run, f"deal -o {name}")


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("convert lesson.pbn -o m.lin.gz", b"|md|"),
        ("deal -o m.PBN.GZ", b"% PBN 2.1"),
        ("stats lesson.pbn -o m.json.gz", b'"games": '),
    ],
)
def test_a_name_that_ends_in_gz_is_packed(run, line, start):
    assert run(*line.split()).exit_code == 0
    assert start in gzip.decompress(Path(line.split()[-1]).read_bytes())


@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("deal -o x.dup", "Wrote x.dup as PBN: this command does not write .dup files.\n"),
        ("format old.pbn -o x.lin", "Wrote x.lin as PBN: this command does not write .lin files.\n"),
        ("stats old.pbn -o x.xlsx", "Wrote x.xlsx as text: this command does not write .xlsx files.\n"),
        ("deal -o x.txt", ""),
        ("deal -o x", ""),
        ("deal --to pbn -o x.dup", ""),
    ],
)
def test_a_name_that_promises_another_format_gets_a_remark(run, line, remark):
    result = run(*line.split())
    assert (result.exit_code, result.stderr) == (0, remark)


def test_every_file_option_is_one_that_the_guard_sees():
    for command in COMMANDS.values():
        for parameter in command.params:
            assert not isinstance(parameter.type, click.File)
            assert parameter.metavar != "FILE" or isinstance(parameter.type, click.Path), parameter.name
            assert ("-o" in parameter.opts) == (parameter.name == "output")


def test_no_module_writes_a_file_behind_the_guard():
    package = Path(pbntools.__file__).parent
    writes = re.compile(
        r"""\bopen\((?:[^()]*, *)?(?:mode=)?["'][wxa][b+t]*["']|FileIO|\.write_text\(|(?<!out)\.write_bytes\("""
    )
    found = {path.name for path in package.rglob("*.py") if writes.search(path.read_text(encoding="utf-8"))}
    assert found == {"atomic_file.py", "grammar_cache.py", "process.py"}  # the last opens only standard error
