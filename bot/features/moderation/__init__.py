"""Keeping order: a moderator's forfeits, bars and voids, and each person's own blocks."""
