"""Ginny: what the network sees, the search, and the choices made from it."""
