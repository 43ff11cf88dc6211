"""Makes new games from old, and writes games out."""
