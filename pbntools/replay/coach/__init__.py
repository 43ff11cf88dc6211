"""Help from the solver: `answers` calls it, `wording` words what it finds, and `coach` joins the two."""
