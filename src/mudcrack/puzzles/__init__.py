"""The puzzles that are shipped, and how they are made."""
