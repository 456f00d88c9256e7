"""The ways in: a new game, a link, a file, a return."""
