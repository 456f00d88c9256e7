"""Which game or study a copy is of, which copy was made from which, and what becomes of two that meet."""
