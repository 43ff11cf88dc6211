"""Checked games to boards, contestants and sessions."""
