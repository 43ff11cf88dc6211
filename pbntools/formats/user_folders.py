"""Where this program keeps files of its own, by each platform's convention."""

from __future__ import annotations

import os
import sys
from pathlib import Path


def cache_folder() -> Path | None:
    """The folder for what can be made again. None if the user has no place for one."""
    user = _user()
    homes = [*_named_by("XDG_CACHE_HOME", "LOCALAPPDATA"), user / ".cache"]
    if sys.platform == "win32":
        # A file's status does not tell its owner there, but the user's own folder is closed to others.
        homes = [home for home in homes if home.is_relative_to(user)]
    return next((home / "pbntools" for home in homes if home.is_absolute()), None)


def data_folder() -> Path:
    """The folder for what the user would miss."""
    homes = _named_by("XDG_DATA_HOME")
    if sys.platform == "win32":
        homes += [*_named_by("LOCALAPPDATA"), _user() / "AppData" / "Local"]
    elif sys.platform == "darwin":
        homes.append(_user() / "Library" / "Application Support")
    else:
        homes.append(_user() / ".local" / "share")
    return homes[0] / "pbntools"


def _named_by(*variables: str) -> list[Path]:
    # XDG's specification says to ignore a relative path, which would put our files in any folder that we run in.
    paths = (Path(os.environ.get(variable, "")) for variable in variables)
    return [path for path in paths if path.is_absolute()]


def _user() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111
