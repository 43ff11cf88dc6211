"""The scoring methods. This module imports almost nothing, so that the command line can list them quickly."""

from enum import StrEnum

SESSION_RULES = ("one", "files", "dates")
LEG_RULES = ("joined", "apart")


class Method(StrEnum):
    """A way to score an event. Its value is the name that `--method` takes."""

    CONTRACT = "contract"
    MATCHPOINTS = "matchpoints"
    BUTLER = "butler"
    CROSS_IMPS = "cross-imps"
    TEAMS = "teams"
    BOARD_A_MATCH = "board-a-match"
    INSTANT = "instant"
    CHICAGO = "chicago"
    CHICAGO_CLASSIC = "chicago-classic"
    RUBBER = "rubber"

    @property
    def is_teams(self) -> bool:
        """Whether the contestants are teams, who meet in matches."""
        return self in (Method.TEAMS, Method.BOARD_A_MATCH)

    @property
    def has_score_sheet(self) -> bool:
        """Whether one table's deals are written on a running score sheet, and not compared."""
        return self in (Method.CHICAGO, Method.CHICAGO_CLASSIC, Method.RUBBER)


class RankBy(StrEnum):
    """What decides a ranking. Its value is the name that `--rank-by` takes."""

    AVERAGE = "average"
    """The percentage, or the IMPs for each board."""
    VPS = "vps"
    IMPS = "imps"
    """A team's IMPs won less its IMPs lost, in all its matches."""
