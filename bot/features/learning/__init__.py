"""Each game's illustrated rules and its lesson."""
