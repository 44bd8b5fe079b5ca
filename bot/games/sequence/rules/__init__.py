"""The rules of Sequence, as pure functions on frozen states."""
