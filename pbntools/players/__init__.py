"""Computer players. They are handed a `SeatView`, and nothing that leads to the deal. `card_player` is the way in."""
