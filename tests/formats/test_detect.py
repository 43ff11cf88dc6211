import random
import subprocess
import sys

import pytest

import pbntools as pbn
from pbntools.export.targets import TARGETS
from tests.support.conversions import DEAL, HANDS, converted, findings
from tests.support.mutations import mutated

LIN = f"md|3{HANDS}|sv|o|"
LINK = "https://www.bridgebase.com/tools/handviewer.html?s=saj874ha986daca53"


@pytest.mark.parametrize(
    "first", [LIN, LINK, '{"title": "Cup"}', "Board,NS,EW,Contract", "Results\n" * 5000], ids=range(5)
)
def test_pbn_is_pbn_whatever_comes_first(first):
    (game,) = pbn.loads(f'{first}\n[Board "1"]\n[Deal "{DEAL}"]\n')
    assert (game.source.format, str(game.deal)) == ("pbn", DEAL)


@pytest.mark.parametrize(
    ("text", "format"),
    [
        (f"{LIN}nt|See {LINK}|", "lin"),
        (f"Board,Contract,By,Tricks,Link\n1,4S,N,9,{LINK}\n", "csv"),
        ("Board,Contract,By,Tricks,Remark\n1,4S,N,9,better in |nt| or |md|\n", "csv"),
        (f'Board,Contract,By,Tricks,Record\n1,4S,N,9,"st||{LIN}"\n', "csv"),
        ("Suits |nt| and all\nBoard,Contract,By,Tricks\n1,4S,N,9\n", "csv"),
        ('Board;Contract;By;Tricks;Data\n1;4S;N;9;{"board": 2}\n', "csv"),
        (f'{LIN}nt|\n{{"board": 2}}|', "lin"),
        (f'{{"tags": {{"Site": "{LINK} {LIN}"}}}}', "json"),
    ],
)
def test_one_format_may_quote_another(text, format):
    assert [game.source.format for game in pbn.loads(text)] == [format]


def test_a_pbn_file_loads_no_other_reader():
    code = "import sys, pbntools; list(pbntools.loads('Title\\n[Board \"1\"]')); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "pbntools.formats.pbn.reader" in modules
    assert {f"pbntools.formats.{name}" for name in ("lin", "url", "json", "csv")}.isdisjoint(modules)


@pytest.mark.parametrize("format", ["lin", "url", "json", "csv"])
def test_damage_gives_findings_and_what_is_read_can_be_written(format, examples):
    rng = random.Random(format)
    whole = converted(list(pbn.load(examples / "match.lin"))[:2], format)[0]
    faulty = 0
    for _ in range(60):
        text = mutated(rng, whole)
        found = findings(text)
        faulty += bool(found)
        assert all(1 <= finding.line <= len(text.splitlines()) + 1 for finding in found)
        games = list(pbn.loads(text))
        for target in TARGETS:
            converted(games, target)
    assert faulty > 10
