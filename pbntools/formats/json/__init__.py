"""JSON and JSON Lines: the whole of each game, with a way back to PBN. docs/formats.md gives the schema."""

VERSION = 1
