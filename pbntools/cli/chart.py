"""pbn chart"""

from __future__ import annotations

import click

from pbntools.cli.options import ascii_option, format_option, output_option


@click.command()
@format_option("table", "html")
@ascii_option
@output_option
def command(form: str, ascii_only: bool, output: str | None) -> None:
    """Print the duplicate score of every contract and result, and the IMP scale.

    An -o file that ends in .html sets the format.

    \b
    Examples:
      pbn chart
      pbn chart -o chart.html
    """
    from pbntools.cli.output import open_output
    from pbntools.views.scores.chart import KEY, chart

    with open_output(output, ascii_only=ascii_only) as out:
        if form == "html":
            from pbntools.views.html.pages import render

            out.write_bytes([render("chart.html", title="Duplicate scoring chart", key=KEY, grids=chart()).encode()])
        else:
            from pbntools.views.scores.terminal import grid_text

            out.write("\n".join([KEY + "\n", *("".join(grid_text(grid)) for grid in chart())]))
