"""What a hand is worth, what a rule may ask of it, and sets of the hands that a player may hold."""
