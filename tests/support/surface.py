"""Describes what a program can rely on: public names, arguments, commands, options and JSON keys.

To pin a release, run `python -m tests.support.surface > tests/releases/COMMIT.json` on it.
"""

import dataclasses
import inspect
import json
import re
from enum import Enum
from pathlib import Path

import click
from click.testing import CliRunner

import pbntools
from pbntools.cli.main import pbn

ROOT = Path(__file__).parents[2]
JSON_COMMANDS = [
    "validate examples/mistakes.pbn --format json",
    "score examples/pairs.pbn --format json",
    "score examples/teams.pbn --format json",
    "score examples/rubber.pbn --format json",
    "calc score 4HX 11 --format json",
    "calc vp 14 --boards 16 --format json",
    "replay examples/lesson.pbn --format json",
    "stats examples/lesson.pbn --format json",
    "convert examples/lesson.pbn --to json",
]
# The manual shows no way to make these, so their attributes are promised and their arguments are not.
ONLY_RETURNED = {"Analysis", "Finding", "Games", "Outcome", "Report", "Result", "Score", "Scores"}
# These fields of a Game are a reader's, and are in the manual only as ordinary words.
UNDOCUMENTED = {"faults", "score_rows", "source", "unreadable", "values"}


def arguments(function):
    """Each argument as [name, kind, default]. A default of None in the list means that it is required."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [[each.name, each.kind.name, _default(each.default)] for each in parameters]


def _default(value):
    if value is inspect.Parameter.empty:
        return None
    if value is None or type(value) in (bool, int, str):
        return repr(value)
    return "..."


def attributes(kind):
    names = set(dir(kind)) | set(getattr(kind, "__annotations__", ()))
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    return {name for name in names if not name.startswith("_")}


def names():
    """Every public name, with its arguments, and with those of its attributes that the manual mentions."""
    manual = " ".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    mentioned = set(re.findall(r"[`.](\w+)", manual)) - UNDOCUMENTED - set(dir(tuple))
    found = {}
    for name in pbntools.__all__:
        value = getattr(pbntools, name)
        found[name] = entry = {}
        if inspect.isclass(value) and issubclass(value, Enum):
            entry["attributes"] = sorted((attributes(value) & mentioned) | set(value.__members__))
        elif inspect.isclass(value):
            entry["attributes"] = sorted(attributes(value) & mentioned)
            if name not in ONLY_RETURNED:
                entry["arguments"] = [
                    each for each in arguments(value) if each[0] not in UNDOCUMENTED or name != "Game"
                ]
        elif callable(value):
            entry["arguments"] = arguments(value)
    return found


def commands(command=pbn, path="pbn"):
    """Every command, with each spelling of each option: whether it is a flag, and its choices."""
    options = {}
    for option in command.params:
        if isinstance(option, click.Option):
            for spelling in option.opts + option.secondary_opts:
                choices = sorted(map(str, getattr(option.type, "choices", ())))
                options[spelling] = {"flag": option.is_flag, "choices": choices}
    found = {path: options}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def json_keys(command):
    """The path of every key in a command's JSON, such as `files.findings.code`."""
    words = [str(ROOT / word) if word.startswith("examples") else word for word in command.split()]
    return sorted(set(_paths(json.loads(CliRunner().invoke(pbn, words).stdout))))


def _paths(value, prefix=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield prefix + key
            yield from _paths(inner, f"{prefix}{key}.")
    elif isinstance(value, list):
        for inner in value:
            yield from _paths(inner, prefix)


if __name__ == "__main__":
    parts = {"names": names(), "commands": commands(), "json": {each: json_keys(each) for each in JSON_COMMANDS}}
    blocks = []
    for part, entries in parts.items():
        lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items())
        blocks.append(f'"{part}": {{\n{lines}\n}}')
    print("{" + ",\n".join(blocks) + "}")
