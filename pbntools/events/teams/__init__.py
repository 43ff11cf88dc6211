"""Matches, their two rooms, and their points."""
