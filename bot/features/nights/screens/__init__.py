"""What a game night shows."""
