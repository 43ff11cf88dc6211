"""A scored pairs event as USEBIO, the XML that federations take. `formats/usebio/` reads it."""
