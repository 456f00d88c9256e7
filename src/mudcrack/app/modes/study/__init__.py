"""Exploring and annotating a game."""
