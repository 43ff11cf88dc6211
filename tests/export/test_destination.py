import gzip
import zipfile

import pytest

import pbntools as pbn
from tests.support.records import GAME


def as_pbn(games, path):
    pbn.convert(games, path, format="pbn")


@pytest.fixture(params=[pbn.dump, as_pbn])
def write(request):
    return request.param


def refusal(write, games, path):
    before = path.read_bytes()
    with pytest.raises(OSError, match=path.name) as raised:
        write(games, path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    return raised.value.strerror


def test_games_may_go_back_to_their_own_file(write, tmp_path):
    path = tmp_path / "a.pbn"
    path.write_text(GAME)
    write(pbn.load(path), path)
    assert path.read_bytes().decode() == pbn.dumps(pbn.loads(GAME))


def test_a_read_only_file_is_refused(write, tmp_path):
    path = tmp_path / "a.pbn"
    path.write_text(GAME)
    path.chmod(0o444)
    assert "read-only" in refusal(write, pbn.deal_boards(1), path)


def test_the_archive_that_the_games_came_from_is_refused(write, tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("in/a.pbn", GAME)
    assert "archive" in refusal(write, list(pbn.load(path)), path)


def test_a_damaged_file_is_not_replaced_by_the_part_that_was_read(write, tmp_path):
    path = tmp_path / "a.pbn.gz"
    path.write_bytes(gzip.compress(f"{GAME}\n".encode() * 3)[:-9])
    assert "would be lost" in refusal(write, pbn.load(path), path)


def test_guessed_letters_do_not_replace_their_bytes(write, tmp_path):
    path = tmp_path / "a.pbn"
    path.write_bytes('[North "Śmieszka"]\n'.encode("cp1250"))
    assert "encoding" in refusal(write, pbn.load(path), path)
    write(pbn.load(path, encoding="cp1250"), path)
    assert next(pbn.load(path)).tags["North"] == "Śmieszka"


def test_a_name_that_ends_in_gz_is_packed(tmp_path):
    pbn.convert(pbn.loads(GAME), tmp_path / "a.lin.gz")
    pbn.dump(pbn.loads(GAME), tmp_path / "a.pbn.gz")
    assert b"md|" in gzip.decompress((tmp_path / "a.lin.gz").read_bytes())
    assert gzip.decompress((tmp_path / "a.pbn.gz").read_bytes()).startswith(b"% PBN")
