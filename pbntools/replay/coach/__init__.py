"""Help for the user. `counsel` and `meanings` are fair, `answers` sees all four hands, and `coach` shows them."""
