"""The SQL of moderation and blocks."""
