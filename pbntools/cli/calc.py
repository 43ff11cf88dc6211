"""pbn calc"""

from __future__ import annotations

import click

from pbntools.cli.options import ascii_option, format_option
from pbntools.cli.output import open_output

# So that -50 is a score, and not an option.
_NEGATIVES = {"ignore_unknown_options": True}
_form_option = format_option("text", "json")


def _show(form: str, data: dict[str, object], lines: list[str], ascii_only: bool = False) -> None:
    with open_output(None, ascii_only=ascii_only) as out:
        if form == "json":
            out.write_json(data)
        else:
            out.write("\n".join(lines) + "\n")


@click.group()
def command() -> None:
    """Work out a score, IMPs, matchpoints or victory points.

    \b
    Examples:
      pbn calc score 4HX 11 --vul
      pbn calc imps 420
      pbn calc matchpoints 420 450 -50
      pbn calc vp 14 --boards 16
    """


@command.command(context_settings=_NEGATIVES)
@click.argument("words", nargs=-1, required=True, metavar="CONTRACT RESULT")
@click.option("--vul", "--vulnerable", "vulnerable", is_flag=True, help="Declarer is vulnerable.")
@_form_option
@ascii_option
def score(words: tuple[str, ...], vulnerable: bool, form: str, ascii_only: bool) -> None:
    """Score a contract, part by part.

    RESULT is the tricks that declarer took, or = or +1 or -2.

    \b
    Examples:
      pbn calc score 4HX 11 --vul
      pbn calc score 4Hx+1
      pbn calc score 3N -2
    """
    from pbntools.scoring.duplicate import duplicate_score
    from pbntools.scoring.notation import parse_result

    try:
        contract, tricks = parse_result(" ".join(words))
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    result = duplicate_score(contract, tricks, vulnerable)
    parts = [{"kind": part.kind.value, "label": part.label, "points": part.points} for part in result.parts]
    heading = f"{contract.symbol}{contract.margin(tricks)}, {'' if vulnerable else 'not '}vulnerable: {result.total}"
    lines = [heading, *(f"{part.points:7}  {part.label}" for part in result.parts)]
    _show(form, {"score": result.total, "parts": parts}, lines, ascii_only)


@command.command(context_settings=_NEGATIVES)
@click.argument("score", type=int)
@click.argument("other", type=int, required=False, default=0)
@_form_option
def imps(score: int, other: int, form: str) -> None:
    """Turn a difference in points into IMPs.

    With OTHER, the difference is SCORE less OTHER: one direction's scores at two tables.

    \b
    Examples:
      pbn calc imps 420
      pbn calc imps 620 -100
    """
    from pbntools.scoring import imps as scale

    won = scale.imps(score - other)
    unit = "IMP" if abs(won) == 1 else "IMPs"
    _show(form, {"imps": won}, [f"{score - other} points: {won} {unit}"])


@command.command(context_settings=_NEGATIVES)
@click.argument("scores", type=int, nargs=-1, required=True)
@click.option("--expected", type=int, metavar="N", help="Scale to a board of N results, by Neuberg's formula.")
@_form_option
def matchpoints(scores: tuple[int, ...], expected: int | None, form: str) -> None:
    """Matchpoint one direction's scores on a board.

    \b
    Examples:
      pbn calc matchpoints 420 450 -50
      pbn calc matchpoints 420 450 -50 --expected 4
    """
    from pbntools.scoring import matchpoints as board
    from pbntools.scoring.exact import ratio, rounded

    try:
        points = board.matchpoints(scores, expected)
    except ValueError as error:
        raise click.UsageError(f"{error}.") from None
    top = board.top(expected or len(scores))
    lines = [f" Score  Matchpoints (top {top})"]
    # Only Neuberg's formula gives fractions.
    places = 0 if top == board.top(len(scores)) else 2
    for made, earned in zip(scores, points, strict=True):
        percent = f"{rounded(ratio(100 * earned, top), 2):8}%" if top else ""
        lines.append(f"{made:6}  {rounded(earned, places):6}{percent}")
    printed = [earned if isinstance(earned, int) else float(rounded(earned, 4)) for earned in points]
    _show(form, {"matchpoints": printed, "top": top}, lines)


@command.command(context_settings=_NEGATIVES)
@click.argument("margin", type=int)
@click.option("--boards", type=int, required=True, metavar="N", help="The length of the match.")
@_form_option
def vp(margin: int, boards: int, form: str) -> None:
    """Turn a margin in IMPs into WBF victory points.

    \b
    Example:
      pbn calc vp 14 --boards 16
    """
    from pbntools.engine.words import counted
    from pbntools.scoring.victory_points import victory_points

    try:
        winner, loser = (float(victory_points(lead, boards)) for lead in (abs(margin), -abs(margin)))
    except ValueError as error:
        raise click.UsageError(f"{error}.") from None
    line = f"Won by {abs(margin)} over {counted(boards, 'board')}: "
    line += f"{winner:.2f} to the winner, {loser:.2f} to the loser"
    _show(form, {"winner": winner, "loser": loser}, [line if margin else "A draw: 10.00 each"])
