"""Rummy 51."""
