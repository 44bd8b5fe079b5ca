"""Sequence: play a card, cover its square, make five in a row."""
