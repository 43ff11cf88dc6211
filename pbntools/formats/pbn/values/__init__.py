"""The text of a tag or a cell to its typed value. Every format uses these."""
