"""Lists of names that do not have one row for each pair."""

import pytest

from tests.support.events import score, standings, traveller

NAMES = {"1NS": "Ada Wren - Ben Finch", "1EW": "Gus Linnet - Hana Kite"}
PLAYERS = "1,NS,Ada Wren\n1,NS,Ben Finch\n1,EW,Gus Linnet\n1,EW,Hana Kite\n"


@pytest.mark.parametrize(
    "text",
    [
        "Table,North,East,South,West\n1,Ada Wren,Gus Linnet,Ben Finch,Hana Kite\n",
        "Pair,Direction,Name\n" + PLAYERS,
        "Pair,Direction,First name,Surname\n" + PLAYERS.replace(" ", ","),
    ],
)
def test_a_row_for_each_table_or_player(text):
    names = standings(score([traveller(1, "1 1 420|2 2 450"), text]), "name")
    assert {pair: name for pair, name in names.items() if name} == NAMES
