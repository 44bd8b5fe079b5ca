"""Reading leaderboards and statistics, and beginning a season."""
