"""Lobbies, seats, clocks and ratings: the one path that a move takes. No Discord."""
