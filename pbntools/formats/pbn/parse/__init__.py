"""One game's text to a Draft, through the grammar."""
