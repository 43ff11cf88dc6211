"""USEBIO, the XML in which scoring programs send an event to a federation. `views/usebio/` writes it."""
