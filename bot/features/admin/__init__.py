"""`/admin`: a server's channels, defaults and language."""
