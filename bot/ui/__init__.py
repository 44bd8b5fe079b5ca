"""What all cogs share: the lobby, board and panel frames, and their delivery to Discord."""
