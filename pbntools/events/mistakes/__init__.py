"""Mistakes of entry that only the whole event shows, for `pbn validate` and `pbn score` alike."""
