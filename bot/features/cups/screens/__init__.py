"""A cup's messages."""
