"""Points for pairs and individuals."""
