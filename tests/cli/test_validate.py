import json
from pathlib import Path

import pytest

from tests.support.records import GAME, TAGS

REVOKE = TAGS + '[Play "W"]\nD3 D4 C5 DA\n*\n'
CASES = json.loads((Path(__file__).parents[1] / "cases" / "expected.json").read_text(encoding="utf-8"))


def test_the_text_of_a_finding(run):
    result = run("validate", "-", stdin=REVOKE)
    assert result.exit_code == 1
    assert (
        result.stdout
        == """error[revoke]: East plays ♣5 to trick 1 while holding ♦K J 9 2
 --> <stdin>:9:7  (board 1)
  |
9 | D3 D4 C5 DA
  |       ^^ diamonds were led
  = Law 44C: a player must follow suit. If it happened at the table, write ^R C5.

Checked 1 game in 1 file: 1 error.
"""
    )


def test_the_forms_for_programs(run):
    def printed(*options):
        return run("validate", "-", "--format", *options, stdin=REVOKE).stdout

    assert (
        printed("concise", "--ascii") == "<stdin>:9:7: error[revoke]: East plays C5 to trick 1 while holding DK J 9 2\n"
    )
    assert printed("github").startswith("::error file=<stdin>,line=9,col=7,title=revoke::East plays")
    data = json.loads(printed("json"))
    (file,) = data["files"]
    assert (data["errors"], data["warnings"], file["games"], file["encoding"]) == (1, 0, 1, "utf-8")
    expected = {"code": "revoke", "severity": "error", "line": 9, "column": 7, "game": 1, "board": "1"}
    assert expected.items() <= file["findings"][0].items()


def test_a_repeated_finding_is_shown_a_few_times_and_then_counted(run):
    text = "\n".join([REVOKE] * 200)
    brief = run("validate", "-", stdin=text).stdout
    assert (brief.count("error[revoke]"), "197 more findings" in brief, "200 errors" in brief) == (3, True, True)
    assert run("validate", "-", "--all", stdin=text).stdout.count("error[revoke]") == 200
    assert run("validate", "-", "--statistics", stdin=text).stdout.split()[:3] == ["200", "error", "revoke"]


@pytest.mark.parametrize(
    ("options", "exit_code", "codes"),
    [
        ([], 1, ["value-spelling", "revoke"]),
        (["--ignore", "revoke"], 0, ["value-spelling"]),
        (["--ignore", "revoke", "--strict"], 1, ["value-spelling"]),
        (["--select", "revoke,bad-double"], 1, ["revoke"]),
        (["--game", "1"], 0, ["value-spelling"]),
        (["--board", "01"], 1, ["revoke"]),
    ],
)
def test_choosing_what_to_report(run, options, exit_code, codes):
    result = run("validate", "-", "--format", "json", *options, stdin='[Room "open"]\n\n' + REVOKE)
    found = [finding["code"] for finding in json.loads(result.stdout)["files"][0]["findings"]]
    assert (result.exit_code, found) == (exit_code, codes)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--select", "revok"], "Did you mean revoke"),
        (["--encoding", "rot13"], "not an encoding"),
        (["--game", "5"], "no game 5"),
    ],
)
def test_wrong_usage(run, options, words):
    result = run("validate", "-", *options, stdin=GAME)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_missing_file_does_not_stop_the_others(run, tmp_path):
    (tmp_path / "good.pbn").write_text(GAME)
    result = run("validate", tmp_path / "absent.pbn", tmp_path / "good.pbn")
    assert (result.exit_code, "absent.pbn" in result.stderr, "1 game" in result.stdout) == (2, True, True)


def test_a_files_text_reaches_the_terminal_as_harmless_text(run):
    printed = run("validate", "-", stdin='[Board "[red]\x1b]0;x\x07\x1b[31m\u202e"]\n').stdout
    assert "[red]" in printed
    assert not set("\x1b\x07\u202e") & set(printed)


def test_explain(run):
    printed = run("explain", "revoke").stdout
    assert all(part in printed for part in ("Law 44C", "Why it matters", "D3 D4 C5 DA", "^R"))
    assert "insufficient-bid" in run("explain").stdout
    assert run("explain", "nonsense").exit_code == 2


@pytest.mark.parametrize("name", CASES)
def test_faults_that_users_of_other_tools_ran_into(run, cases, name):
    case = CASES[name]
    found = json.loads(run("validate", cases / name, "--format", "json").stdout)["files"][0]["findings"]
    severities = {finding["severity"] for finding in found}
    worst = "error" if "error" in severities else "warning" if "warning" in severities else "accepted"
    assert worst in case["verdict"] or (case["verdict"], worst) == ("accepted", "warning")
    if lines := case["finding_on_one_of_lines"]:
        assert any(finding["line"] in lines for finding in found)
    rows = json.loads(
        run("score", cases / name, "--method", "contract", "--format", "json").stdout or '{"results": []}'
    )
    if case["results"]:
        assert [{key: row[key] for key in case["results"][0]} for row in rows["results"]] == case["results"]
    else:
        assert all(row["score_ns"] is None for row in rows["results"])


def test_the_output_files_name_chooses_the_format(run, examples, tmp_path):
    run("validate", examples / "mistakes.pbn", "-o", tmp_path / "faults.JSON")
    assert json.loads((tmp_path / "faults.JSON").read_text(encoding="utf-8"))["errors"] == 4
