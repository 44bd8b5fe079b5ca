"""The rules of Rummy 51, as pure functions on frozen states."""
