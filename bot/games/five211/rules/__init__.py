"""The rules of 5211, as pure functions on frozen states."""
