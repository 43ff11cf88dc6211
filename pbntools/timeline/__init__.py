"""A game move by move: positions, a cursor, and other lines. It knows no screen."""
