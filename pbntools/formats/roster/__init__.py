"""A sheet that gives the names for the numbers of pairs, players or teams."""
