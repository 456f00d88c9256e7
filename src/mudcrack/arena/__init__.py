"""Matches between settings, models and other engines."""
