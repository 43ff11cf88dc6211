"""The scoring methods. This module imports almost nothing, so that the command line can list them quickly."""

from enum import StrEnum


class Method(StrEnum):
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
        return self in (Method.TEAMS, Method.BOARD_A_MATCH)

    @property
    def has_score_sheet(self) -> bool:
        return self in (Method.CHICAGO, Method.CHICAGO_CLASSIC, Method.RUBBER)
