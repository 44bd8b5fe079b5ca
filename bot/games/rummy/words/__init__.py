"""Rummy 51 in its reader's language."""
