"""Storing and running game nights."""
