"""One player's session: their boards, and the cards and calls to learn from."""
