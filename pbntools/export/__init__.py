"""Checked games to files, in each format."""
