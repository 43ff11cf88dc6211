"""Standard American bidding. `public_functions` is for users, and `reading` is the way in for other packages."""
