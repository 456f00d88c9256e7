"""Exact results: wins, their carriers, and the best defence."""
