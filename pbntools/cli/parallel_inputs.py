"""Reads and checks many small inputs on several cores, with the same remarks in the same order as on one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from pbntools.checks.report import Report
from pbntools.cli.inputs import CommandInputs, Tally
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.records.game_choice import Pick

T = TypeVar("T")


class _Remark(NamedTuple):
    text: str
    on_a_game: bool


class _WorkerInputs(CommandInputs):
    """A worker's share of the inputs. It keeps its remarks, among the things that are made of its games."""

    def __init__(self, share: list[Input], format: str | None, encoding: str | None, pick: Pick) -> None:
        super().__init__((), format, encoding, pick)
        self.inputs = share
        self.made: list[object] = []

    def advance(self, document: Document) -> None:
        """The progress bar is the parent's."""

    def tell(self, text: str, *, on_a_game: bool = False) -> None:
        if on_a_game:
            self._faulty_games += 1
        self.made.append(_Remark(text, on_a_game))


def _do_share(
    work: Callable[[CommandInputs], Iterable[T]],
    format: str | None,
    encoding: str | None,
    pick: Pick,
    share: list[Input],
) -> tuple[list[T | _Remark], Tally]:
    reading = _WorkerInputs(share, format, encoding, pick)
    for item in work(reading):
        reading.made.append(item)
    return reading.made, reading.tally  # type: ignore[return-value]


def spread_reports(
    reading: CommandInputs,
    work: Callable[[CommandInputs], Iterable[T]],
    fits: Callable[[T], bool] = lambda item: True,
) -> Iterator[Report | T]:
    """What `reading.reports()` gives; but in place of the games of a share, what a worker's `work` made of them.

    A share is read again here unless all that was made of it `fits` what has come before.
    """
    if not reading.wants_workers:
        yield from reading.reports()
        return
    from pbntools.validation.shares import in_shares

    do_share = partial(_do_share, work, reading.format, reading.encoding, reading.pick)
    shares = in_shares(reading.inputs, lambda share: partial(do_share, share), reading.workers, reading.weight)
    for share, done in shares:
        if done is None or not all(isinstance(item, _Remark) or fits(item) for item in done[0]):
            for _, document in reading.documents(share):
                yield from map(reading.check, reading.games_of(document))
            continue
        made, tally = done
        for item in made:
            if isinstance(item, _Remark):
                reading.tell(item.text, on_a_game=item.on_a_game)
            else:
                yield item
        reading.add(tally)
    reading.all_checked = True
