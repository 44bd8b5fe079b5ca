"""`/play` and `/help`."""
