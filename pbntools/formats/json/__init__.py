"""JSON and JSON Lines: the whole of each game, with a way back to PBN. docs/formats.md gives the schema."""

VERSION = 1

MAX_JSON_GAME = 20_000_000
"""The most characters in one game. A traveller takes about ten times as many in JSON as in PBN."""
