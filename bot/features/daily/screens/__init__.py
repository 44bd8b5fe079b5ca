"""The daily deal's messages."""
