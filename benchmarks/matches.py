"""Plays seeded matches with `pbn play --auto`, and checks each file: `python -m benchmarks.matches 200 --no-solver`.

A file must pass `pbn validate --strict` with no finding, and `pbn score` must give the totals that the match kept.
The matches take the three score sheets in turn.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
import tempfile
import time
from pathlib import Path

from click.testing import CliRunner

from pbntools.cli.main import pbn

FORMS = ("chicago", "chicago-classic", "rubber")


def check_match(seed: int, path: Path, options: list[str]) -> tuple[int, list[str]]:
    """How many deals a match had, and what is wrong with its file."""
    run, form = CliRunner().invoke, FORMS[seed % len(FORMS)]
    played = run(pbn, ["play", "--auto", "--seed", str(seed), "--scoring", form, "-o", str(path), *options])
    if played.exit_code:
        return 0, [f"it ended with {played.exit_code}: {played.exception!r}"]
    deals, ns, ew = map(int, re.findall("[0-9]+", played.stderr))
    [checked] = json.loads(run(pbn, ["validate", "--strict", "--format", "json", str(path)]).stdout)["files"]
    faults = [finding["message"] for finding in checked["findings"]]
    scored = run(pbn, ["score", "--format", "json", str(path)])
    scores = json.loads(scored.stdout)
    if (scores["method"], scores["totals"], scored.stderr) != (form, {"ns": ns, "ew": ew}, ""):
        faults.append(f"{form} {ns} to {ew} is scored as {scores['method']} {scores['totals']} {scored.stderr}")
    return deals, faults


def main() -> None:
    """Play and check as many matches as the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int)
    parser.add_argument("--no-solver", action="store_true")
    options = parser.parse_args()
    passed_on = ["--no-solver"] if options.no_solver else []
    deals = failed = 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.matches):
            count, faults = check_match(seed, Path(folder, "match.pbn"), passed_on)
            deals += count
            if faults:
                failed += 1
                print(f"seed {seed}: {'; '.join(faults)}", flush=True)
    print(
        f"{options.matches} matches, {deals} deals, {failed} at fault, {time.process_time() / deals:.2f} CPU s a deal"
    )
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
