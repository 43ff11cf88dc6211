"""Help from the solver: `answers` calls it, `phrases` words what it finds, and `coach` joins the two."""
