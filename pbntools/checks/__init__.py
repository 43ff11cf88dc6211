"""One game against the Laws and against itself. `report.py` is the way in: it walks the game, and then settles it."""
