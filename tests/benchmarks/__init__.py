"""Benchmarks. Each is a ratio, or a level, measured in one run."""
