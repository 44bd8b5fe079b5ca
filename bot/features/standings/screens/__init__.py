"""The messages of `/leaderboard`, `/stats` and `/admin season`."""
