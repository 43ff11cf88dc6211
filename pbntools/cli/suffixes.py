"""Lets the name of the output file choose the form of the output."""

from __future__ import annotations

from pathlib import Path

import click

_SPELLINGS = {"htm": "html", "md": "markdown"}


def form_for(output: str | None, form: str) -> str:
    """The --format that was given, or else the one that the -o file's name ends in, or else the default."""
    context = click.get_current_context()
    if not output or context.get_parameter_source("form") is not click.core.ParameterSource.DEFAULT:
        return form
    suffix = Path(output).suffix[1:].lower()
    named, option = _SPELLINGS.get(suffix, suffix), next(one for one in context.command.params if one.name == "form")
    return named if isinstance(option.type, click.Choice) and named in option.type.choices else form
