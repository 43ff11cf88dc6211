"""What `pbn select` does: picks games, and renumbers, rotates and splits them."""
