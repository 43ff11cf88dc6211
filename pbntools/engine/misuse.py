"""Refuses an argument of the wrong type at the call, in the same words in every public function."""

from numbers import Integral, Number
from types import UnionType

# int comes first because it is quick to test. The others admit NumPy's numbers, and fractions.
WHOLE_NUMBER = int | Integral
NUMBER = int | Number


def require(name: str, value: object, kind: type | UnionType, in_words: str) -> None:
    """Raise TypeError unless the argument called `name` is of this kind, as in "play must be a Play, not int"."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {in_words}, not {type(value).__name__}")
