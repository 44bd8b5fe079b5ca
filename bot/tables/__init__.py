"""The core: lobbies, turns, clocks and results. It knows no feature."""
