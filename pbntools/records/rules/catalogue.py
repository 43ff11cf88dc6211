"""Every rule, by topic and by code."""

from pbntools.records.findings import RecordRule
from pbntools.records.rules import (
    across,
    auction,
    deal,
    entries,
    export,
    files,
    notes,
    other_formats,
    play,
    result,
    tables,
    tags,
    usebio,
)

TOPICS: dict[str, list[RecordRule]] = {
    (module.__doc__ or "").rstrip("."): [value for value in vars(module).values() if isinstance(value, RecordRule)]
    for module in (
        files,
        tags,
        deal,
        auction,
        play,
        notes,
        result,
        entries,
        tables,
        across,
        export,
        other_formats,
        usebio,
    )
}
RULES = {rule.code: rule for rules in TOPICS.values() for rule in rules}
