"""Deals made to order for a lesson: within limits, for an auction, or for a contract that makes."""
