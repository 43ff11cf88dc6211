"""What the user is doing: stepping, trying a line, a quiz or practice."""
