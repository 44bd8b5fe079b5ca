"""What a person's reviews come to, and their tries at puzzles."""
