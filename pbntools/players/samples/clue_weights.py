CLUE_WEIGHTS: dict[str, float] = {}
