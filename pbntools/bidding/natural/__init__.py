"""Judgement: how to bid where the book stops, from what each player has shown."""
