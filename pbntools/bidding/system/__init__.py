"""The system book: Standard American, as on the Yellow Card. One module is one chapter."""
