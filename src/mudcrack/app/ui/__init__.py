"""What is on screen, as pure functions of state."""
