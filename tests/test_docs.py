"""The commands and the Python examples in the docs work as they are shown."""

import doctest
import re
import shlex
import shutil
from functools import cache
from pathlib import Path

import pytest

import pbntools
from pbntools.analysis.solver import solve_tables, solver_available

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS_SOLVER = re.compile(r"analyze|double-dummy|card_tricks|hint\(")


@cache
def table_of(deal):
    """The pages analyse the same few deals again and again, so the solver is asked about each only once."""
    [table] = solve_tables([deal])
    return table


def squeezed(text):
    return " ".join(text.split())


def run_console(run, block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        program, *arguments = shlex.split(command, comments=True)
        result = run(*arguments)
        assert (program, result.exit_code in (0, 1)) == ("pbn", True), result.output
        printed = squeezed(result.output)
        for piece in shown.split("..."):
            for line in filter(None, map(squeezed, piece.splitlines())):
                assert line in printed, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, run, examples, tmp_path, monkeypatch):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pbntools.analysis.optimum.solve_tables", lambda deals: list(map(table_of, deals)))
    text, names = page.read_text(encoding="utf-8"), {}
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S):
        if NEEDS_SOLVER.search(block) and not solver_available():
            continue
        if kind == "console":
            run_console(run, block)
        elif kind == "python":
            exec(block, names)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False).failed
            names = test.globs
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link


def test_every_public_name_is_in_the_api_page():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in pbntools.__all__ if not re.search(rf"`{name}\b", page)] == []
