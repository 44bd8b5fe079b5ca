"""Stored reviews, accuracies and puzzles."""
