"""Limits on a hand, and fair random deals that meet them."""
