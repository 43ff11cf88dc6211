"""Every rule, by topic and by code."""

from pbntools.records.findings import Rule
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

TOPICS: dict[str, list[Rule]] = {
    (module.__doc__ or "").rstrip("."): [value for value in vars(module).values() if isinstance(value, Rule)]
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
