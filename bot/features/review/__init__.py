"""The review of a finished game, with its turning points."""
