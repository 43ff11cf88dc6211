import gc
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pbntools.cli.main import pbn


def pytest_configure():
    """Save bytecode, whatever the environment says, or each process that a test starts compiles the package again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests live to the end, so the collector need not look through them again


@pytest.fixture(scope="session")
def corpus():
    """The folder of real files. A test that asks for it is skipped unless PBN_CORPUS names one."""
    folder = os.environ.get("PBN_CORPUS")
    if not folder:
        pytest.skip("PBN_CORPUS does not name a folder of real files")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def cases():
    return Path(__file__).parent / "cases"


@pytest.fixture
def run():
    """Runs `pbn` in this process. The result has `exit_code`, `stdout`, `stdout_bytes` and `stderr`."""

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(pbn, list(map(str, arguments)), input=stdin, catch_exceptions=False, prog_name="pbn")

    return invoke
