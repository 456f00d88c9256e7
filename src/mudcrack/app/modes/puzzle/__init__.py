"""Puzzles: the day's, the collection's, and the wins that the person has missed."""
