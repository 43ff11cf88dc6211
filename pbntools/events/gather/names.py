"""What names tell about who is who."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.records.people import folded, partners_in

Number = tuple[str, Side | None]
"""An id, with its direction where North-South and East-West are numbered apart."""
Origin = tuple[int, int]
"""A session and a file. Within one, a number means one contestant."""

_LONGEST_LETTERS = 2


class Enrolment(NamedTuple):
    """How someone was entered in one session."""

    origin: Origin
    number: Number | None
    known_as: str
    """The names by which they may be found in another session; empty if there are none."""
    id: str
    """As the record gives it, which may be as names; empty if it gives none."""
    section: str | None
    name: str


@lru_cache(maxsize=20_000)
def is_name(id_: str) -> bool:
    """Whether what stands for a pair's number is its name, and so means the same in every session and direction."""
    return (len(id_) > _LONGEST_LETTERS and not any(map(str.isdigit, id_))) or len(people_in(id_)) > 1


def tidy_names(names: str) -> str:
    """A pair's names with ` - ` between them, however the file parts them."""
    partners = filter(None, partners_in(names.strip()))
    return " - ".join(dict.fromkeys(partners))


@lru_cache(maxsize=20_000)
def people_in(names: str) -> frozenset[str]:
    """The people in a pair's name, without order, case or accents: a pair is the same whoever sits North."""
    return frozenset(partners_in(" ".join(folded(names).split())))
