"""The replayer's screen, drawn by pure functions from a Scene to a Canvas of Rich styles."""
