"""A game in words and diagrams: what the transcript, the hand-outs and the replayer share."""
