"""Sums up any number of games: their contracts, leads and hands."""
