"""Deals of the unseen cards that fit what a player has seen, and what each card makes in them."""
