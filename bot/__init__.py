"""Parlour: Sequence, Rummy 51 and 5211 on Discord."""
