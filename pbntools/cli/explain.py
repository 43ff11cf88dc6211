"""pbn explain"""

from __future__ import annotations

from difflib import get_close_matches

import click

from pbntools.cli.options import ascii_option, format_option, output_option
from pbntools.cli.output import open_output
from pbntools.records.findings import RecordRule
from pbntools.records.rules.catalogue import RULES
from pbntools.views import rules


def rule_named(code: str) -> RecordRule:
    """The rule with this code. Any other code is a usage error, which suggests the nearest."""
    if rule := RULES.get(code.lower()):
        return rule
    near = get_close_matches(code.lower(), RULES, 3)
    advice = f"Did you mean {' or '.join(near)}?" if near else "`pbn explain` lists them."
    raise click.UsageError(f"No rule has the code {code!r}. {advice}")


def _codes_from(ctx: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    return [code for code in RULES if code.startswith(start)]


@click.command()
@click.argument("code", required=False, shell_complete=_codes_from)
@format_option("text", "markdown")
@ascii_option
@output_option
def command(code: str | None, form: str, ascii_only: bool, output: str | None) -> None:
    """Give a rule, why it matters, an example and the mend. With no CODE, list the rules.

    \b
    Examples:
      pbn explain revoke
      pbn explain
    """
    if code and form == "markdown":
        raise click.UsageError("--format markdown is for the list of all rules: give no CODE with it.")
    if code:
        text = rules.explanation(rule_named(code))
    elif form == "markdown":
        text = rules.markdown()
    else:
        text = rules.listing()
    with open_output(output, ascii_only=ascii_only) as out:
        out.write(text)
