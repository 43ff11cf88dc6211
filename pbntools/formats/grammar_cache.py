"""Keeps compiled grammars in the user's cache folder.

They are pickles, and to load a pickle is to run it. So one is used only if it is whole and nobody else could have
written it. Lark's own cache has neither check, and lies in the shared temporary folder.
"""

from __future__ import annotations

import os
import stat
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from pbntools.formats.user_folders import cache_folder

_CHECKSUM_BYTES = 4


def fetch(name: str, identity: bytes) -> bytes | None:
    """What `store` kept under this name and identity. None if it is missing, or in any doubt."""
    with suppress(OSError):
        if path := _place(name, identity):
            with path.open("rb") as file:
                if not _is_private(os.fstat(file.fileno())):
                    return None
                checksum, content = file.read(_CHECKSUM_BYTES), file.read()
            if checksum == _checksum(content) and content.startswith(identity):
                return content.removeprefix(identity)
    return None


def store(name: str, identity: bytes, tables: bytes) -> None:
    """Keep the tables, if there is a safe place for them."""
    with suppress(OSError):
        if path := _place(name, identity):
            draft = path.with_suffix(f".{os.urandom(4).hex()}.tmp")
            try:
                with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                    file.write(_checksum(identity + tables) + identity + tables)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)


def _place(name: str, identity: bytes) -> Path | None:
    folder = cache_folder()
    if folder is None:
        return None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not _is_private(folder.stat()):
        return None
    return folder / f"{name}-{_checksum(identity).hex()}.tables"


def _is_private(status: os.stat_result) -> bool:
    if sys.platform == "win32":
        return True
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
