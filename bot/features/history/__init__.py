"""Finished games: listing, replaying and voiding them."""
