"""Monte Carlo tree search, and what is read from it."""
