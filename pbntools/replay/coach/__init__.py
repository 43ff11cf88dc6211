"""Help for the user. `fair_hints` and `meanings` are fair, `answers` sees all four hands, and `coach` shows them."""
