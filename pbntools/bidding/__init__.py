"""Standard American bidding. `advice` has the public functions, and `reading` is the way in for other packages."""
