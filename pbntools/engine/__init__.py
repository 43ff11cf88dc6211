"""The Laws of Duplicate Bridge: seats, cards, deals, the auction and the play. No file format is known here."""
