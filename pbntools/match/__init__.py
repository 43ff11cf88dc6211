"""A match against the computer, with no screen: its deals, its score, and the file from which it can be resumed."""
