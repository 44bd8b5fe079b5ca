"""The messages of `Moderate`, and the page for blocks."""
