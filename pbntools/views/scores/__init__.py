"""Scores and rankings, for the terminal and as JSON, CSV and HTML."""
