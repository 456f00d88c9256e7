"""What the engine tells a person, in any mode."""
