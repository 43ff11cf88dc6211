import pytest

import pbntools as pbn
from tests.support.records import GAME, codes, findings


def named(name, encoding):
    return f'[Board "1"]\n[North "{name}"]\n'.encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Małgorzata Łukasz Żuraw Paweł Śmieszka Dvořák Němec Čech Petrović Gdańsk Ştefan"),
        ("cp1254", "Şahin Yılmaz Barış Coşkun Çağlar Kılıç İsmail Karaoğlu Sarıyıldız"),
        ("cp1257", "Kalniņš Šarūnas"),
        ("mac-roman", "René Müller"),
        ("iso-8859-2", "Śliwa Wiśniewski"),
        ("cp1251", "Иванов"),
        ("cp1253", "Νίκος"),
        ("cp1255", "אברהם"),
        ("cp850", "Jörg Müller Sørensen"),
        ("gbk", "王小明"),
    ],
)
def test_another_code_page_gets_a_warning_at_its_line(encoding, names):
    for name in names.split():
        (finding,) = findings(named(name, encoding))
        assert (finding.code, finding.severity, finding.line) == ("guessed-encoding", "warning", 2)
        assert "--encoding" in finding.message
        assert findings(named(name, encoding), encoding=encoding) == []


def test_western_text_gets_none():
    text = "Bjørn Åström, Þórður, sœur Ève, João, Müßig, Jyväskylä, O’Neil “Bo” ¿qué? 1º £5 7½ 4ª ©AK Pass¹ «ça» così"
    icelandic = "Arnþór Sigþrúður Þýskaland Guðný Ýmir Aðalsteinn Eyþór Þröstur Týr Alþýða Hvergerði"
    assert codes(named(f"{text}, {icelandic}, Muñoz, Fañch, Novotný, Žiga, L'HAŸ", "cp1252")) == []


def test_a_declared_code_page_is_no_guess():
    assert codes(b"%Content-type: text/pbn; charset=windows-1250\n" + named("Małgorzata", "cp1250")) == []


def test_format_leaves_a_doubtful_file_alone_until_its_code_page_is_named(run, cases, tmp_path):
    path, original = tmp_path / "a.pbn", (cases / "71-undeclared-cp1250.pbn").read_bytes()
    path.write_bytes(original)
    result = run("format", path, "--write")
    assert (result.exit_code, "--encoding" in result.stderr, path.read_bytes()) == (1, True, original)
    assert run("format", path, "--write", "--encoding", "windows-1250").exit_code == 0
    assert next(pbn.load(path)).tags["South"] == "Jerzy Śmieszka"


@pytest.mark.parametrize(("name", "encoding"), [("Šimon O’Neil", "cp1252"), ("Doğan Akın’", "cp1254")])
def test_format_keeps_the_bytes_of_a_guess_that_looks_right(run, tmp_path, name, encoding):
    path = tmp_path / "a.pbn"
    path.write_bytes(f'[North "{name}"]\n{GAME}'.encode(encoding))
    assert run("format", path, "--write").exit_code == 0
    assert path.read_bytes().startswith(b"% PBN 2.1\r\n% EXPORT\r\n[Event")
    assert next(pbn.load(path, encoding=encoding)).tags["North"] == name
    assert run("format", path, "--check").exit_code == 0


def test_format_leaves_alone_a_guess_beside_text_that_needs_utf_8(run, tmp_path):
    path, mixed = tmp_path / "a.pbn", '[Site "Łódź"]\n'.encode() + named("Jørn", "cp1252")
    path.write_bytes(mixed)
    assert (run("format", path, "--write").exit_code, path.read_bytes()) == (1, mixed)


@pytest.mark.parametrize("more", [[], ["--game", 1]])
def test_a_conversion_warns_of_the_guess(run, cases, more):
    result = run("convert", cases / "71-undeclared-cp1250.pbn", "--to", "json", *more)
    assert (result.exit_code, result.stderr.count("--encoding")) == (0, 1)
