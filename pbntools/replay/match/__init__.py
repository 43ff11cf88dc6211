"""`pbn play`: a match on the replayer's table. `session` leads from one activity to the next."""
