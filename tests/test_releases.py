"""A program written against a release keeps working. Each file in `releases/` describes one, by its commit."""

import json
from pathlib import Path

import pytest

import pbntools
from tests.support import surface

RELEASES = sorted((Path(__file__).parent / "releases").glob("*.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def release(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def by_position(arguments):
    return [name for name, kind, _ in arguments if kind.startswith("POSITIONAL")]


def test_names_keep_their_attributes(release):
    for name, released in release["names"].items():
        assert name in pbntools.__all__
        value = getattr(pbntools, name)
        known = surface.attributes(value) | set(getattr(value, "__members__", ()))
        assert set(released.get("attributes", ())) - known == set(), name


def test_calls_keep_their_arguments(release):
    for name, released in release["names"].items():
        if "arguments" not in released:
            continue
        before, now = released["arguments"], surface.arguments(getattr(pbntools, name))
        assert by_position(now)[: len(by_position(before))] == by_position(before), name
        defaults = {argument: default for argument, _, default in now}
        for argument, _, default in before:
            assert argument in defaults, (name, argument)
            assert default in (None, defaults[argument]), (name, argument)
        required = {argument for argument, kind, default in now if default is None and not kind.startswith("VAR")}
        assert required <= {argument for argument, _, _ in before}, name


def test_commands_keep_their_options(release):
    commands = surface.commands()
    for command, options in release["commands"].items():
        for spelling, released in options.items():
            option = commands[command][spelling]
            assert option["flag"] == released["flag"], (command, spelling)
            assert set(released["choices"]) <= set(option["choices"]), (command, spelling)


def test_json_keeps_its_keys(release):
    for command, keys in release["json"].items():
        assert set(keys) - set(surface.json_keys(command)) == set(), command
