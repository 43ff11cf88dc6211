"""How an event is to be scored and ranked, from its options, its tags and its shape."""
