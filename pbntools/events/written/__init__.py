"""A scored event put back into its games, and whether those rank the same."""
