"""Opinions of a position, from the search and the solver together."""
