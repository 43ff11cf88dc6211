"""`score` and `validate` read the results and names in a folder or a zip, and count none of them twice."""

import json
import shutil

import pytest

import pbntools as pbn


@pytest.fixture
def folder(examples, tmp_path):
    return shutil.copytree(examples / "evening", tmp_path / "evening")


@pytest.fixture
def ranking(run):
    return lambda *inputs: json.loads(run("score", *inputs, "--format", "json").stdout)["ranking"]


@pytest.fixture
def expected(ranking, folder):
    return ranking(folder / "hands.pbn", folder / "results.csv", folder / "names.csv")


def test_a_folder_or_a_zip_is_the_evening(run, ranking, folder, expected):
    packed = shutil.make_archive(str(folder), "zip", folder)
    assert ranking(folder) == ranking(packed) == ranking(folder, folder / "results.csv") == expected
    assert "missing-result" in run("validate", folder).stdout
    (folder / "hands.pbn").unlink()
    assert ranking(folder) == ranking(shutil.make_archive(str(folder), "zip", folder)) == expected


def test_a_zip_in_a_folder_keeps_its_sheets(ranking, folder, expected, tmp_path):
    shutil.make_archive(str(tmp_path / "season" / "monday"), "zip", folder)
    assert ranking(tmp_path / "season") == expected


def test_another_command_says_that_it_passed_over_a_sheet(run, folder):
    assert f"Not read: {folder / 'results.csv'}." in run("convert", folder, "--to", "pbn").stderr
    assert "Not read" not in run("convert", folder, folder / "results.csv", "--to", "pbn").stderr


def test_our_own_sheets_and_strangers_are_named_and_passed_over(run, ranking, folder, expected):
    (folder / "tea.csv").write_text("Item,Price\nScones,3\n", encoding="utf-8")
    run("convert", folder / "results.csv", "-o", folder / "converted.csv")
    for _ in range(2):
        assert run("score", folder, "-o", folder / "ranking.csv").exit_code == 0
        assert run("score", folder, "--travellers", "-o", folder / "all.csv").exit_code == 0
    assert (ranking(folder), run("score", folder).stderr.count("Not read")) == (expected, 4)


def test_a_sheet_that_is_read_is_not_written_over(run, folder):
    before = (folder / "results.csv").read_bytes()
    assert run("score", folder, "-o", folder / "results.csv").exit_code == 2
    assert (folder / "results.csv").read_bytes() == before


@pytest.mark.parametrize("name", ["scored.pbn", "scored.xml"])
def test_a_sheet_beside_its_own_scores(run, ranking, folder, expected, name):
    sheet = folder / "results.csv"
    run("score", folder, "-o", folder / name)
    assert [one["average"] for one in ranking(folder)] == [one["average"] for one in expected]
    assert "has the same results as" in run("score", folder).stderr
    sheet.write_text(sheet.read_text("utf-8").replace("1,1,1,4H,W,10", "1,1,1,4H,W,9"), encoding="utf-8")
    result = run("score", folder)
    assert (result.exit_code, "name the files" in result.stderr) == (2, True)
    assert "so its results count twice" in run("score", sheet, folder / name).stderr


def test_validate_says_when_it_could_not_check_the_event(run, folder):
    assert "one event" not in run("validate", folder).stderr
    assert "one event" in run("validate", "-", stdin=(folder / "results.csv").read_text("utf-8")).stderr
    assert "one event" not in run("validate", "-", stdin=(folder / "hands.pbn").read_text("utf-8")).stderr


def test_the_page_names_no_folder(run, folder):
    page = run("score", folder, "--format", "html").stdout
    assert ("results.csv:18" in page, str(folder) in page) == (True, False)


def test_python_reads_a_folder_as_the_commands_do(folder, expected):
    (folder / "tea.csv").write_text("Item,Price\nScones,3\n", encoding="utf-8")
    scores = pbn.score_event(folder)
    assert [(one.name, one.total) for one in scores.ranking] == [(one["name"], one["total"]) for one in expected]
    assert "tea.csv, which has no columns" in scores.warnings[-1]
    assert len(list(pbn.with_scores(folder, scores))) == 9
    assert "missing-result" in {finding.code for finding in pbn.validate(folder)}
    (folder / "hands.pbn").unlink()
    assert len(pbn.score_event(folder, "contract").results) == 26
