"""The one walk through a game's calls and cards: its findings, and its outcome."""
