import gzip
import io
import zipfile

import pytest

import pbntools as pbn
from tests.support.games import as_file, random_games
from tests.support.records import GAME, codes, findings, game

NAMED = '[North "Bjørn “B” Ås"]\n' + GAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_end_gives_the_same_game(encoding, line_end):
    data = NAMED.replace("\n", line_end).encode(encoding)
    assert game(data) == game(NAMED)
    assert codes(data) == ["encoding"] * encoding.startswith(("utf-16", "utf-32"))


def test_the_bytes_win_over_a_declaration_of_latin_1_and_a_file_may_mix_encodings():
    data = b"%Content-type: text/pbn; charset=ISO-8859-1\n" + '[Site "Ås"]\n'.encode() + b'[North "J\xf8rn"]\n'
    assert game(data).tags == {"Site": "Ås", "North": "Jørn"}


def test_another_code_page_can_be_declared_or_named():
    site = '[Site "Łódź"]\n'.encode("cp1250")
    assert game(b"%Content-type: text/pbn; charset=windows-1250\n" + site).tags["Site"] == "Łódź"
    assert next(pbn.loads(site, encoding="cp1250")).tags["Site"] == "Łódź"


def test_a_named_encoding_that_does_not_fit_is_an_error_at_its_line():
    (finding,) = findings(b'[Board "1"]\n\n[Site "\xff"]\n', encoding="utf-8")[-1:]
    assert (finding.code, finding.line) == ("unreadable-file", 3)


def test_nothing_changes_where_a_block_of_bytes_ends():
    text = "".join(f'[Site "{"é" * 9}{number}"]\r\n[Board "1"]\r\n\r\n' for number in range(6000))
    sites = [each.tags["Site"] for each in pbn.loads(text.encode())]
    assert sites == [f"{'é' * 9}{number}" for number in range(6000)]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b" \r\n\r\n", "empty"),
        (b"Results tomorrow.\n", "no game"),
        (bytes(range(256)) * 20, "binary"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 [Board", "Rich Text"),
        (b"\x1f\x8b\x08garbage", "damaged"),
    ],
)
def test_a_file_with_no_games_gets_one_line_that_says_why(data, words):
    (finding,) = findings(data)
    assert (finding.severity, words in finding.message) == ("error", True)
    games = pbn.loads(data)
    assert (list(games), games.findings) == ([], [finding])


def test_a_gzip_file_that_is_cut_short_keeps_the_games_before_the_cut():
    packed = gzip.compress(as_file(random_games(1, 100)).encode())
    games = pbn.loads(packed[: len(packed) // 2])
    assert len(list(games)) > 30
    assert [finding.code for finding in games.findings] == ["unreadable-file"]


def test_folders_and_archives(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "B.PBN").write_text('[Board "2"]\n')
    (tmp_path / "a.pbn.gz").write_bytes(gzip.compress(b'[Board "1"]\n'))
    (tmp_path / "notes.txt").write_text('[Board "9"]\n')
    with zipfile.ZipFile(tmp_path / "z.zip", "w") as archive:
        archive.writestr("in/c.pbn", '[Board "3"]\n')
        archive.writestr("__MACOSX/in/._c.pbn", b"\0\5\26\7")
    assert [each.board for each in pbn.load(tmp_path)] == ["1", "2", "3"]
    assert [each.board for each in pbn.load(tmp_path / "z.zip")] == ["3"]


def test_open_files_and_missing_ones(tmp_path):
    assert [each.board for each in pbn.load(io.StringIO(GAME))] == ["1"]
    with pytest.raises(FileNotFoundError):
        pbn.load(tmp_path / "absent.pbn")
