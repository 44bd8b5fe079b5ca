"""Welcoming a server, setting it up, changing its defaults and counting its use."""
