"""What the user is doing, a file to each. `base` says what an activity may change."""
