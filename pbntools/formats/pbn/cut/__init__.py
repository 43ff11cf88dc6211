"""Cuts a stream of text into the text of each game."""
