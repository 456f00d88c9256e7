"""Fetching the runtime, and building and serving the static site."""
