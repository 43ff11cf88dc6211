"""The full-screen replayer. A Session holds all of its state and knows no terminal; only `app` imports Textual."""
