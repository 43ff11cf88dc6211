"""Why an event cannot be scored as asked."""


class ScoringError(ValueError):
    """The method cannot be computed or does not suit the games, or a ruling is wrong."""
