"""The arithmetic of bridge scores. Nothing here knows of files or events."""
