"""What moderators do, and whom people block."""
