"""What the browser keeps: games, preferences and progress."""
