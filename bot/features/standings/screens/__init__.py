"""The messages of `/leaderboard`, `/stats` and a new season."""
