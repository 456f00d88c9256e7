"""What opens over the board, one to a file."""
