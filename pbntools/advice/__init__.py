"""Puts a game to the computer players: it makes the `SeatView`, which is all that they are handed."""
