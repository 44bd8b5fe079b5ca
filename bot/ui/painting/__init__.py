"""Catching Discord's messages up with the database."""
