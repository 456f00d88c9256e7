"""What `build.py` does in a checkout. Setting up uses the standard library alone."""
