"""Game nights: people drop in, and are seated again as each game ends."""
