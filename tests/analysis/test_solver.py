import subprocess
import sys

import pytest

from pbntools.analysis.solver import solver_available

pytestmark = pytest.mark.skipif(not solver_available(), reason="the solver is not installed")

# The bindings open DDS each time they run. The stand-in spares us the seconds that endplay's other imports take.
SCRIPT = """
import sys, threading, types
from importlib import import_module
from importlib.util import find_spec
from pbntools.analysis.solver import require_solver

runs, running = [], threading.Event()

def count(event, arguments):
    if event == "ctypes.dlopen" and "dds" in str(arguments[0]):
        runs.append(event)
        running.set()

def import_endplay():
    package = types.ModuleType("endplay")
    package.__spec__ = find_spec("endplay")
    package.__path__ = package.__spec__.submodule_search_locations
    sys.modules["endplay"] = package
    from endplay import _dds
    assert _dds.SolveBoard

sys.addaudithook(count)
other = threading.Thread(target={})
other.start()
running.wait()
{}()
other.join()
print(len(runs))
"""


@pytest.mark.parametrize("order", [("require_solver", "import_endplay"), ("import_endplay", "require_solver")])
def test_the_bindings_run_once_whoever_is_loading_them(order):
    done = subprocess.run([sys.executable, "-c", SCRIPT.format(*order)], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("1\n", "")
