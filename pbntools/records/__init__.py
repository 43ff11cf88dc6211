"""What a record states, typed and with its places in the source; and the findings made about it."""
