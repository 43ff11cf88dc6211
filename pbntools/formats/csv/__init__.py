"""Results as a club keeps them in a spreadsheet: a header row, and then a row for each table's result."""
