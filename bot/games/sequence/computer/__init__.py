"""The computer players of Sequence."""
