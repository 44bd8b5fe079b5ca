"""The messages of `/play` and `/help`."""
