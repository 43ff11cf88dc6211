import re
from pathlib import Path

import pytest

from pbntools.records.findings import Kind
from pbntools.records.rules.catalogue import RULES, TOPICS
from pbntools.views.rules import markdown
from tests.support.records import findings

# An example shows these, but no short text can be them.
STAND_INS = {
    "encoding": '[Board "1"]\n'.encode("utf-16"),
    "guessed-encoding": '[North "Małgorzata"]\n'.encode("cp1250"),
    "too-large": f'[Event "{"x" * 1_000_001}"]\n',
}


@pytest.mark.parametrize("code", RULES)
def test_each_rule_is_fired_by_its_example(code):
    rule = RULES[code]
    options = {"strict": rule.kind is Kind.STRICT, "export": rule.kind is Kind.EXPORT}
    found = findings(STAND_INS.get(code, rule.example), **options)
    assert code in [finding.code for finding in found]
    if not any(options.values()):
        assert {finding.code for finding in found if finding.severity == "error"} <= {code}


def test_codes_are_unique_and_plain():
    assert len(RULES) == sum(map(len, TOPICS.values()))
    assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", code) for code in RULES)


def test_the_docs_list_the_catalogue():
    assert (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8") == markdown()
