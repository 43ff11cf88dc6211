import os
import sys

import pytest

from pbntools.formats.grammar_cache import fetch, store

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs owners and permissions")


@pytest.fixture
def cached(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    store("pbn", b"grammar", b"tables")
    assert fetch("pbn", b"grammar") == b"tables"
    (path,) = (tmp_path / "pbntools").iterdir()
    return path


def test_no_flipped_bit_and_no_cut_passes(cached):
    whole = cached.read_bytes()
    for bit in range(8 * len(whole)):
        cached.write_bytes((int.from_bytes(whole) ^ 1 << bit).to_bytes(len(whole)))
        assert fetch("pbn", b"grammar") is None
    for length in range(len(whole)):
        cached.write_bytes(whole[:length])
        assert fetch("pbn", b"grammar") is None


@pytest.mark.parametrize("mode", [0o620, 0o602])
def test_a_file_that_others_can_write_is_not_used_and_is_made_afresh(cached, mode):
    cached.chmod(mode)
    assert fetch("pbn", b"grammar") is None
    store("pbn", b"grammar", b"new")
    assert (fetch("pbn", b"grammar"), cached.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_folder_that_others_can_write_is_not_used(cached):
    cached.parent.chmod(0o777)
    store("lin", b"grammar", b"tables")
    assert (fetch("pbn", b"grammar"), list(cached.parent.iterdir())) == (None, [cached])


def test_another_users_cache_is_not_used(cached, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: cached.stat().st_uid + 1)
    assert fetch("pbn", b"grammar") is None


def test_a_relative_cache_home_is_ignored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", "here")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("LOCALAPPDATA", raising=False)
    store("pbn", b"grammar", b"tables")
    assert [path.parent for path in tmp_path.rglob("*.tables")] == [tmp_path / "home" / ".cache" / "pbntools"]
