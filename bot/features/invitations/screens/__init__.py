"""The messages of invitations."""
