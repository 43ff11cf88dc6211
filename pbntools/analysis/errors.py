"""Why there is no analysis. Each message is fit to show to a user."""

import sys

_NEWEST_PYTHON = (3, 13)


class SolverMissingError(ImportError):
    """The extra `solver` is not installed, or does not load. The message says what to do."""


class UnsolvableError(ValueError):
    """A deal or a position that cannot be analysed. The message says why."""


def install_message() -> str:
    """How to install the solver, for the Python that is running."""
    install = 'run this in the project\'s folder: pip install ".[solver]"'
    if sys.version_info[:2] > _NEWEST_PYTHON:
        newest = ".".join(map(str, _NEWEST_PYTHON))
        return f"Analysis needs the solver, which is built only up to Python {newest}. With that Python, {install}"
    return f"Analysis needs the solver. To install it, {install}"


def load_message(cause: BaseException) -> str:
    """Why a solver that is installed cannot be used, and on Windows the usual remedy."""
    message = f"The solver is installed, but does not load on this computer: {cause}"
    if sys.platform == "win32":
        message += " It needs MSVCP140.dll, which comes with Microsoft's Visual C++ Redistributable."
    return message
