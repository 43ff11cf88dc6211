import random
import subprocess
import sys
from contextlib import closing

import pytest

from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.formats.pbn import batches
from pbntools.records.findings import Standard
from pbntools.validation import parallel
from pbntools.validation.files import validate_documents
from pbntools.validation.workers import Workers
from tests.support.games import random_games
from tests.support.mutations import mutated


def awkward_file(seed):
    """Inherited values that change, second tables, lost blank lines, repeated boards and damage."""
    rng, pieces = random.Random(seed), []
    for game in random_games(seed, 40) * 3:
        date = rng.choice(["#", "#", "#", "", "2024.01.01", "1/2/2024", "3/4/2024", "##5/6/2024" * (seed % 2)])
        text = (f'[Date "{date}"]\n' if rng.random() < 0.7 else "") + game.text
        pieces.append(mutated(rng, text) if rng.random() < 0.1 else text)
        pieces.append(rng.choice(["\n"] * 6 + ["", "\n" + text[text.index("[Declarer") :] + "\n"]))
    return "".join(pieces).encode()


@pytest.mark.parametrize("seed", range(4))
def test_workers_give_what_one_process_gives(seed, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 1500)
    monkeypatch.setattr(parallel, "LARGE", 0)

    def outcome(validate):
        inputs = [Input.of_bytes(data, name) for name, data in {"a": awkward_file(seed), "b": b"", "c": b"x"}.items()]
        steps = [step for found in inputs for step in validate(Document(found))]
        return [finding for step in steps for finding in step.findings], sum(step.games for step in steps)

    alone = outcome(lambda document: validate_documents([document], Standard.LENIENT))
    assert {"bad-value", "second-table", "lost-blank-line", "board-played-twice"} <= {found.code for found in alone[0]}
    with closing(Workers(2)) as workers:
        assert outcome(lambda document: parallel.validate_in_parallel(document, Standard.LENIENT, workers)) == alone


def test_workers_can_be_spawned_as_on_windows(tmp_path, run):
    path = tmp_path / "large.pbn"
    path.write_bytes(((b"% " + b"padding " * 25 + b"\n") * 600 + awkward_file(1) + b"\n\n") * 6)
    assert path.stat().st_size > parallel.LARGE
    script = "import multiprocessing as m; m.set_start_method('spawn'); from pbntools.cli.main import run; run()"
    arguments = ["validate", str(path), "--format", "json", "--jobs"]
    spawned = subprocess.run([sys.executable, "-c", script, *arguments, "2"], capture_output=True, text=True)
    assert (spawned.stdout, spawned.stderr) == (run(*arguments, "1").stdout, "")
