"""A game in words and diagrams, for the transcript, the hand-outs and the replayer."""
