"""Challenges, rematches, invitations to a lobby, offers of a seat, and the role of people who want games."""
