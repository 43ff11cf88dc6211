"""Validates whole inputs: each file, its games against each other, and on several cores."""
