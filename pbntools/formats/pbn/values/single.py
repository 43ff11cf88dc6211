"""Single values in PBN's notation, as they are given in code or on a command line."""

from __future__ import annotations

from pbntools.engine.calls import Strain
from pbntools.engine.contract import FinalContract
from pbntools.engine.deal import Deal
from pbntools.engine.misuse import require
from pbntools.engine.seats import Vulnerability
from pbntools.formats.pbn.values.deal import read_deal
from pbntools.formats.pbn.values.readers import CONTRACT, VULNERABLE
from pbntools.records.findings import Fault


def parse_contract(text: str) -> FinalContract:
    """The contract written `4S`, `3NTX`, `4♥x` or `Pass`. Raises ValueError for anything else."""
    require("text", text, str, "a str")
    reading = CONTRACT[text]
    if reading is None or isinstance(reading.value, Strain):
        raise ValueError(f"{text!r} is not a contract: write a level, a strain and any double, as in 4S or 3NTX")
    return reading.value


def parse_deal(text: str) -> Deal:
    """The deal that a Deal tag's value gives. Raises ValueError if it cannot be read."""
    require("text", text, str, "a str")
    faults: list[Fault] = []
    deal = read_deal(text, faults)
    errors = [fault.message for fault in faults if fault.is_error]
    if deal is None or errors:
        raise ValueError(errors[0])
    return deal


def parse_vulnerability(text: str) -> Vulnerability:
    """The vulnerability in any spelling that a file may use. Raises ValueError for anything else."""
    reading = VULNERABLE[text]
    if reading is None:
        raise ValueError(f"{text!r} is not a vulnerability: use None, NS, EW or All")
    return reading.value
