"""The rules of Y, the record of a game, and its formats."""
