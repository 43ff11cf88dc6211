"""Whole events: from results to travellers, rankings, matches and score sheets."""
