import json
import zipfile

import pbntools as pbn


def test_lin_becomes_pbn_in_the_export_format(run, examples, tmp_path):
    result = run("convert", examples / "match.lin", "-o", tmp_path / "match.pbn")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "")
    assert len(list(pbn.load(tmp_path / "match.pbn"))) == 8
    assert list(pbn.validate(tmp_path / "match.pbn", export=True)) == []


def test_a_link_is_written_and_read_and_what_it_lacks_is_said_once(run, examples):
    result = run("convert", examples / "match.lin", "--board", "2", "--to", "url")
    assert result.stderr == "Left out of the links: tags (Event, Stage, Scoring, HomeTeam, VisitTeam, Room).\n"
    _, closed = result.stdout.split()
    assert json.loads(run("convert", closed, "--to", "jsonl").stdout)["results"][0]["score_ns"] == -200


def test_a_bad_record_is_reported_and_the_rest_go_through(run):
    result = run("convert", "-", "--to", "json", stdin='{"board": "1"}\n{"board": \n{"board": "3"}\n')
    assert [game["board"] for game in json.loads(result.stdout)["games"]] == ["1", "3"]
    assert result.exit_code == 1
    assert "games that could not be read (2)" in result.stderr


def test_the_format_must_be_named(run, examples):
    result = run("convert", examples / "match.lin")
    assert (result.exit_code, "--to pbn|lin|json|jsonl|csv|url" in result.stderr) == (2, True)


def test_a_workbook_is_told_to_be_saved_as_csv(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "results.xlsx", "w") as workbook:
        workbook.writestr("xl/workbook.xml", "")
    result = run("convert", tmp_path / "results.xlsx", "--to", "pbn")
    assert (result.exit_code, "save its sheet as CSV" in result.stderr) == (2, True)
