"""Running the engines between commands."""
