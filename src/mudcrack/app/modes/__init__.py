"""What the board is used for: play, review, study, the course and puzzles. Each is one `Mode`."""
