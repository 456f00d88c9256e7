"""Who chooses a move, and how."""
