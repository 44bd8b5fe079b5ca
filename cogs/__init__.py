"""Slash commands and controls: one cog for each game, and one for each feature around them."""
