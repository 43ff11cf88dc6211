"""One game as the export format spells it, and the check of a text against that."""
