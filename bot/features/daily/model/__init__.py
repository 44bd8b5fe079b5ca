"""Days, attempts and their ranking."""
