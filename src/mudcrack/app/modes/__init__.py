"""Play, study, the lesson and puzzles. Each is one `Mode`."""
