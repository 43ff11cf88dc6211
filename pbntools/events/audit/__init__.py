"""A file's published figures against ours."""
