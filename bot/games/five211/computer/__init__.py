"""The computer players of 5211."""
