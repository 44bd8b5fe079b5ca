"""A table and what may happen to it, as pure functions with no I/O."""
