import errno
import os
import sys
import zipfile

import pytest

import pbntools as pbn

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs links")


def put(path, board):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'[Board "{board}"]\n')


def test_a_subfolder_that_cannot_be_read_is_told_and_the_rest_is_read(run, tmp_path, monkeypatch):
    put(tmp_path / "locked" / "a.pbn", 1)
    put(tmp_path / "open" / "b.pbn", 2)
    scandir = os.scandir

    def refuse(path):  # permissions would not stop root
        if str(path).endswith("locked"):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    result = run("select", tmp_path)
    assert (result.exit_code, "locked: Permission denied" in result.stderr) == (2, True)
    assert [game.board for game in pbn.loads(result.stdout)] == ["2"]
    assert run("select", tmp_path / "locked").stderr == f"pbn: {tmp_path / 'locked'}: Permission denied\n"
    with pytest.raises(PermissionError):
        pbn.load(tmp_path)


@posix_only
def test_a_linked_subfolder_is_read_once(tmp_path):
    club = tmp_path / "club"
    put(club / "own" / "a.pbn", 1)
    put(tmp_path / "elsewhere" / "b.pbn", 2)
    for name, target in {"again": "own", "far": "../elsewhere", "far2": "../elsewhere", "own/up": ".."}.items():
        (club / name).symlink_to(target)
    assert [game.source.path for game in pbn.load(club)] == [f"{club}/far/b.pbn", f"{club}/own/a.pbn"]


@posix_only
def test_a_link_to_a_file_that_has_gone_is_told(run, tmp_path):
    put(tmp_path / "a.pbn", 1)
    (tmp_path / "b.pbn").symlink_to("gone")
    result = run("validate", tmp_path)
    assert (result.exit_code, "b.pbn: No such file" in result.stderr) == (2, True)


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_each_of_two_members_with_one_name_is_read(tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.pbn", '[Board "1"]\n')
        archive.writestr("a.pbn", '[Board "2"]\n')
    found = [(game.board, game.source.path) for game in pbn.load(path)]
    assert found == [("1", f"{path}/a.pbn"), ("2", f"{path}/a.pbn (2)")]


def test_a_zips_list_of_members_is_read_once(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for board in range(10, 40):
            archive.writestr(f"{board}.pbn", f'[Board "{board}"]\n')
    openings, start = [], zipfile.ZipFile.__init__
    monkeypatch.setattr(zipfile.ZipFile, "__init__", lambda *given: openings.append(start(*given)))
    assert [game.board_number for game in pbn.load(tmp_path / "a.zip")] == list(range(10, 40))
    assert len(openings) == 1
