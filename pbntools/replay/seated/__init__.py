"""The replayer from one chair: a seat without spoilers, and a player with their mistakes."""
