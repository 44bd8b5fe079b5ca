"""Sequence in its reader's language."""
