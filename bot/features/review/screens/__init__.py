"""A review's messages."""
